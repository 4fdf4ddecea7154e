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
_FAREWELLS = 6


class _Party:
    """The people at one guest handheld."""

    def __init__(self, token: bytes, people: list[Seat], version: int) -> None:
        self.token, self.people, self.version, self.misses = token, people, version, 0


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

    def all_seats(self) -> list[Seat]:
        """Everybody, with the handheld that each is at."""
        seats = self.seats[:]
        for number, party in enumerate(self._parties):
            seats += [Seat(seat.name, handheld=number + 1) for seat in party.people]
        return seats

    def setup(self) -> Setup | None:
        """The match as it would begin now, if it has guests and they all know its rules."""
        version = self.rules.version
        if not self._parties or any(party.version < version for party in self._parties):
            return None
        seats = decode_seats(encode_seats(self.all_seats(), version), version)
        return Setup(self.rules, seats, LONGEST_PLAIN_NAME if version == 1 else LONGEST_NAME)

    def hear(self, wire: Wire, frame: bytes, now: int) -> bool:
        """Seat a guest if there is room. One that joins with nobody is leaving."""
        kind, body = frames.parse(self.match_id, frame)
        if kind != frames.JOIN or len(body) < TOKEN_BYTES:
            return False
        try:
            party = _Party(body[:TOKEN_BYTES], decode_seats(body[3:], frame[0] >> 4), frame[0] >> 4)
        except RuleError:
            return False
        tokens = self.tokens()
        place = tokens.index(party.token) if party.token in tokens else len(tokens)
        del self._parties[place : place + 1]
        if len(party.people) > self._free():
            self.refused, self._refused_at = party.people[0].name, now
        elif party.people:
            self._parties.insert(place, party)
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
            self._send(
                frames.build(frames.PUBLIC, frames.BEACON, self._beacon(), self.rules.version), now
            )
        elif self.outdated and self._farewells and now >= self._farewell_at:
            # This sends a released guest back to its list, which says that we are newer.
            self._farewells, self._farewell_at = self._farewells - 1, self._beacon_at
            self._send(frames.build(self.match_id, frames.START, self.outdated.token + b"\0"), now)

    def _free(self) -> int:
        return self.rules.most_players - len(self.all_seats())

    def _unseat_the_silent(self) -> None:
        for party in self._parties[:]:
            old = party.version < self.rules.version
            if party.misses >= (_MISSES_OF_THE_OLD if old else _MOST_MISSES):
                self._parties.remove(party)
                if old:
                    self.outdated, self._farewells = party, _FAREWELLS

    def _beacon(self) -> bytes:
        self._turn = (self._turn + 1) % max(1, len(self._parties))
        parties = self._parties[self._turn :] + self._parties[: self._turn]
        if parties:
            parties[0].misses += 1  # the first is to answer
        guests = bytes((self._free() << 4 | len(parties),))
        guests += b"".join(party.token for party in parties)
        version = self.rules.version
        rules, host = encode_rules(self.rules, version), encode_seats(self.seats[:1], version)
        return self.match_id + (rules + guests + host if version == 1 else guests + host + rules)

    def _send(self, frame: bytes, now: int) -> None:
        for wire in self._wires:
            wire.send(frame, now)
