"""The host's side of finding each other: it sends beacons, and seats the guests that ask.

A guest joins under a token of its own choosing. A beacon lists the tokens that are seated and
names one to answer, so each end learns of the other's state by listening.
"""

from __future__ import annotations

from pocketfleet.link import frames
from pocketfleet.link.frames import TOKEN_BYTES
from pocketfleet.rules.codec import decode_seats, encode_rules, encode_seats
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.names import LONGEST_NAME, LONGEST_PLAIN_NAME
from pocketfleet.rules.setup import Seat, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.wire import Wire
    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.ruleset import Rules

BEACON_MS = 800
_MOST_MISSES = 8
_MISSES_OF_THE_OLD = 4  # one that has never answered in version 2 is taken not to know it
_REFUSAL_MS = 4000  # for how long somebody who was refused counts as still asking
_FAREWELLS = 6  # how often a guest that is too old for the rules is told to go
_MISSES_OF_A_GHOST = 3  # a ghost is the seat that a guest has left behind by restarting
_MOST_REMEMBERED = 16  # tokens, of each kind
_UNNAMED = "Player"


class _Party:
    """The people at one guest handheld."""

    def __init__(self, token: bytes, people: list[Seat], version: int) -> None:
        self.token, self.people, self.version, self.misses = token, people, version, 0
        self.is_doubted = False  # it may have come again under a new token, as after a restart

    def names(self) -> list[str]:
        return [seat.name for seat in self.people]


class Lobby:
    """`seats` are the host's own, people and computer players."""

    def __init__(
        self,
        match_id: bytes,
        rules: Rules,
        seats: list[Seat],
        wires: list[Wire],
        chance: Chance,
    ) -> None:
        self.match_id, self._wires, self._chance = match_id, wires, chance
        self._parties: list[_Party] = []  # in the order of joining
        self._known: list[bytes] = []  # the tokens that have asked for a seat
        self._unwanted: list[bytes] = []
        self._turn = self._refused_at = self._farewell_at = self._farewells = 0
        self.change(rules, seats)

    def change(self, rules: Rules, seats: list[Seat]) -> None:
        """Offer another match to the same guests, or to as many as it has room for."""
        self.rules, self.seats, self._beacon_at = rules, seats, 0
        self.refused = ""  # the name of somebody for whom there is no room
        self.outdated: _Party | None = None  # a guest that cannot play these rules
        while self._free() < 0:
            self._parties.pop()

    def tokens(self) -> list[bytes]:
        """Those of the guests that are seated."""
        return [party.token for party in self._parties]

    def guests(self) -> list[tuple[bytes, str]]:
        """Each one's token, and the name in its first seat as the match would have it."""
        seats = self.all_seats()
        firsts = {seat.handheld: seat.name for seat in reversed(seats)}
        return [(token, firsts[number + 1]) for number, token in enumerate(self.tokens())]

    def turn_away(self, token: bytes) -> None:
        """Unseat a guest, and refuse it for as long as this lobby is open."""
        self._unwanted = self._unwanted[1 - _MOST_REMEMBERED :] + [token]
        self._parties = [party for party in self._parties if party.token != token]
        self._beacon_at = 0

    def all_seats(self, longest: int = LONGEST_NAME) -> list[Seat]:
        """Everybody, with the handheld that each is at, and namesakes numbered."""
        seats = self._seats()
        unnamed = [seat for seat in seats if seat.name == _UNNAMED]
        if len(unnamed) > 1:  # or each would take "Player won" for their own win
            for number, seat in enumerate(unnamed):
                seat.name += str(number + 1)
        if len(seats) > 1:
            seats = Setup(self.rules, seats, longest).seats
        return seats

    def _seats(self) -> list[Seat]:
        seats = [Seat(seat.name, seat.level, player=seat.player) for seat in self.seats]
        for number, party in enumerate(self._parties):
            seats += [Seat(seat.name, handheld=number + 1) for seat in party.people]
        return seats

    def setup(self) -> Setup | None:
        """The match as it would begin now, if its guests are all there and know its rules."""
        version, parties = self._version(), self._parties
        if not parties or any(p.version < self.rules.version or p.is_doubted for p in parties):
            return None
        longest = LONGEST_PLAIN_NAME if version == 1 else LONGEST_NAME
        sent = encode_seats(self.all_seats(longest), version, self._is_far())
        seats = decode_seats(sent, version)
        for seat, ours in zip(seats, self.seats):
            seat.level = ours.level  # a frame has no room for that of an added player
        return Setup(self.rules, seats, longest)

    def hear(self, wire: Wire, frame: bytes, now: int) -> bool:
        """Seat a guest if there is room. One that joins with nobody is leaving."""
        kind, body = frames.parse(self.match_id, frame)
        if kind != frames.JOIN or len(body) < TOKEN_BYTES:
            return False
        try:
            version = frame[0] >> 4
            party = _Party(body[:TOKEN_BYTES], decode_seats(body[TOKEN_BYTES:], version), version)
        except RuleError:
            return False
        if party.token in self._unwanted:
            if party.people:
                refusal = party.token + b"\0\1"
                wire.send(frames.build(self.match_id, frames.START, refusal, party.version), now)
            return True
        if party.token not in self._known:
            self._known = self._known[1 - _MOST_REMEMBERED :] + [party.token]
            self._doubt_namesakes(party)
        tokens = self.tokens()
        place = tokens.index(party.token) if party.token in tokens else len(tokens)
        del self._parties[place : place + 1]
        if len(party.people) > self._free() + self._doubted():
            self.refused, self._refused_at = party.people[0].name, now
        elif 0 < len(party.people) <= self._free():
            self._parties.insert(place, party)
            if party.token not in tokens and self.refused == party.people[0].name:
                self.refused = ""
            self.outdated = self.outdated if party.version < self.rules.version else None
        if self.tokens() != tokens:
            self._beacon_at = now
        return True

    def speak(self, now: int) -> None:
        """Send a beacon when one is due."""
        if now - self._refused_at > _REFUSAL_MS:
            self.refused = ""
        if now >= self._beacon_at:
            self._beacon_at = now + BEACON_MS + self._chance.below(BEACON_MS // 2)
            self._farewell_at = now + BEACON_MS * 2 // 3
            self._unseat_the_silent()
            beacon = frames.build(frames.PUBLIC, frames.BEACON, self._beacon(), self._version())
            self._send(beacon, now)
        elif self.outdated and self._farewells and now >= self._farewell_at:
            # This sends a guest of release 0.1 back to its list, which says that we are newer.
            self._farewells, self._farewell_at = self._farewells - 1, self._beacon_at
            self._send(frames.build(self.match_id, frames.START, self.outdated.token + b"\0"), now)

    def _free(self) -> int:
        return self.rules.most_players - len(self._seats())

    def _doubted(self) -> int:
        """How many seats may be free in a moment, so that nobody is told that there is no room."""
        return sum(len(party.people) for party in self._parties if party.is_doubted)

    def _is_far(self) -> bool:
        return self._wires[0].medium.is_far

    def _version(self) -> int:
        """The version to speak. In a room it is the newest, since no older release can be there."""
        return frames.VERSION if self._is_far() else self.rules.version

    def _doubt_namesakes(self, newcomer: _Party) -> None:
        """Have each guest that the newcomer may be answer the next beacons, as a ghost cannot."""
        for party in self._parties:
            if party.names() == newcomer.names() or _UNNAMED in party.names():
                party.is_doubted, party.misses = True, _MOST_MISSES - _MISSES_OF_A_GHOST

    def _unseat_the_silent(self) -> None:
        for party in self._parties[:]:
            old = party.version < self.rules.version
            if party.misses >= (_MISSES_OF_THE_OLD if old else _MOST_MISSES):
                self._parties.remove(party)
                if old:
                    self.outdated, self._farewells = party, _FAREWELLS

    def _beacon(self) -> bytes:
        self._turn = (self._turn + 1) % max(1, len(self._parties))
        for number, party in enumerate(self._parties):
            self._turn = number if party.is_doubted else self._turn
        parties = self._parties[self._turn :] + self._parties[: self._turn]
        if parties:
            parties[0].misses += 1  # the first is to answer
        guests = bytes(((self._free() + self._doubted()) << 4 | len(parties),))
        guests += b"".join(party.token for party in parties)
        version = self._version()
        rules = encode_rules(self.rules, version)
        host = encode_seats(self.seats[:1], version, self._is_far())
        return self.match_id + (rules + guests + host if version == 1 else guests + host + rules)

    def _send(self, frame: bytes, now: int) -> None:
        for wire in self._wires:
            wire.send(frame, now)
