"""Finding each other. The host sends beacons; a guest joins under a token of its own choosing.

A beacon lists the tokens that are seated and names one to answer, so each end learns of the
other's state by listening. When the beacons give way to LOG frames, a guest joins once more and
is sent the seats in a START frame.
"""

from __future__ import annotations

from pocketfleet.link import frames
from pocketfleet.link.frames import ID_BYTES, TOKEN_BYTES
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import Rules
from pocketfleet.rules.setup import Seat, Setup, decode_seats, encode_seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.wire import Wire
    from pocketfleet.rules.chance import Chance

_BEACON_MS = 800
_MOST_MISSES = 8
_FORGET_MS = 6000
_MOST_LISTED = 5


class Lobby:
    """The host's side. `seats` are its own, people and computer players."""

    def __init__(
        self,
        match_id: bytes,
        rules: Rules,
        seats: list[Seat],
        wires: tuple[Wire, Wire],
        chance: Chance,
    ) -> None:
        self.match_id, self.rules, self.seats = match_id, rules, seats
        self.tokens: list[bytes] = []  # in the order of joining
        self._people: dict[bytes, list[Seat]] = {}
        self._misses: dict[bytes, int] = {}
        self._wires, self._chance = wires, chance
        self._beacon_at = self._turn = 0

    def all_seats(self) -> list[Seat]:
        """Everybody, with the handheld that each is at."""
        seats = self.seats[:]
        for number, token in enumerate(self.tokens):
            seats += [Seat(seat.name, handheld=number + 1) for seat in self._people[token]]
        return seats

    def hear(self, wire: Wire, frame: bytes, now: int) -> bool:
        """Seat a guest if there is room. One that joins with nobody is leaving."""
        kind, body = frames.parse(self.match_id, frame)
        if kind != frames.JOIN or len(body) < TOKEN_BYTES:
            return False
        token = body[:TOKEN_BYTES]
        try:
            people = decode_seats(body[TOKEN_BYTES:])
        except RuleError:
            return False
        if token in self.tokens and encode_seats(self._people[token]) != body[TOKEN_BYTES:]:
            self._unseat(token)
        if token in self.tokens:
            self._misses[token] = 0
        elif 0 < len(people) <= self.rules.most_players - len(self.all_seats()):
            self.tokens.append(token)
            self._people[token], self._misses[token] = people, 0
            self._beacon_at = now
        return True

    def speak(self, now: int) -> None:
        """Send a beacon when one is due."""
        if now < self._beacon_at:
            return
        self._beacon_at = now + _BEACON_MS + self._chance.below(_BEACON_MS // 2)
        for token in self.tokens[:]:
            if self._misses[token] >= _MOST_MISSES:
                self._unseat(token)
        self._turn = (self._turn + 1) % max(1, len(self.tokens))
        tokens = self.tokens[self._turn :] + self.tokens[: self._turn]  # the first is to answer
        if tokens:
            self._misses[tokens[0]] += 1
        free = self.rules.most_players - len(self.all_seats())
        body = self.match_id + bytes((self.rules.code, free << 4 | len(tokens))) + b"".join(tokens)
        frame = frames.build(frames.PUBLIC, frames.BEACON, body + encode_seats(self.seats[:1]))
        for wire in self._wires:
            wire.send(frame, now)

    def _unseat(self, token: bytes) -> None:
        self.tokens.remove(token)
        del self._people[token], self._misses[token]


class Listing:
    """A match on offer, read from the body of its beacon. Raises RuleError."""

    def __init__(self, body: bytes, now: int) -> None:
        at = ID_BYTES + 2
        end = at + TOKEN_BYTES * (body[at - 1] & 15) if len(body) > at else len(body)
        hosts = decode_seats(body[end:])
        if len(hosts) != 1:
            raise RuleError("a beacon is garbled")
        self.match_id, self.rules = body[:ID_BYTES], Rules(body[ID_BYTES])
        self.free = body[at - 1] >> 4
        self.tokens = [body[n : n + TOKEN_BYTES] for n in range(at, end, TOKEN_BYTES)]
        self.host, self.heard_at = hosts[0].name, now


class Finder:
    """A guest's side: it lists the matches that it hears, and joins one."""

    def __init__(self, token: bytes, wires: tuple[Wire, Wire], chance: Chance) -> None:
        self.listings: list[Listing] = []
        self.other_version = False
        self.chosen: Listing | None = None
        self.turned_away = False  # the match began without us
        self.setup: Setup | None = None  # once it has begun with us
        self.handheld = 0
        self._token, self._wires, self._chance = token, wires, chance
        self._join = b""
        self._join_at = -1
        self._wire = wires[0]

    def join(self, listing: Listing, people: list[Seat], now: int) -> None:
        """Ask for seats in a match, or with no people give them up."""
        self.chosen, self.turned_away, self._join_at = listing if people else None, False, -1
        self._join = frames.build(listing.match_id, frames.JOIN, self._token + encode_seats(people))
        for wire in self._wires:
            wire.send(self._join, now)

    def seated(self) -> bool:
        """Whether the chosen match's beacon lists us."""
        return self.chosen is not None and self._token in self.chosen.tokens

    def hear(self, wire: Wire, frame: bytes, now: int) -> bool:
        """Take a frame, and say whether it was from a host that we care about."""
        kind, body = frames.parse(frames.PUBLIC, frame)
        self.other_version |= kind == frames.OTHER_VERSION
        try:
            if kind == frames.BEACON:
                return self._note(Listing(body, now), wire)
            kind, body = frames.parse(self.chosen.match_id, frame) if self.chosen else (-1, b"")
            if kind == frames.LOG:
                self._join_soon(wire, now + 20 + self._chance.below(_BEACON_MS // 2))
            elif kind == frames.START and body[:TOKEN_BYTES] == self._token:
                self._start(body[TOKEN_BYTES:])
        except RuleError:
            return False
        return kind in (frames.LOG, frames.START)

    def speak(self, now: int) -> None:
        """Forget matches that are no longer heard, and repeat our request when it is due."""
        for each in self.listings:
            if now - each.heard_at > _FORGET_MS:
                self.listings.remove(each)  # which skips the next one, until the next pass
        if 0 <= self._join_at <= now:
            self._join_at = -1
            self._wire.send(self._join, now)

    def _note(self, listing: Listing, wire: Wire) -> bool:
        ids = [each.match_id for each in self.listings]
        if listing.match_id in ids:
            self.listings[ids.index(listing.match_id)] = listing
        elif len(ids) < _MOST_LISTED:
            self.listings.append(listing)
        if self.chosen and self.chosen.match_id == listing.match_id:
            self.chosen = listing
            if not self.seated():
                self._join_soon(wire, listing.heard_at + 150 + self._chance.below(_BEACON_MS // 2))
            elif listing.tokens[0] == self._token:
                self._join_soon(wire, listing.heard_at)
        return not self.chosen or self.chosen is listing

    def _join_soon(self, wire: Wire, when: int) -> None:
        if self._join_at < 0:
            self._wire, self._join_at = wire, when

    def _start(self, body: bytes) -> None:
        if body[:1] == b"\0":
            self.turned_away = True
            return
        setup = Setup.decode(body[1:])
        if any(seat.handheld == body[0] and not seat.level for seat in setup.seats):
            self.setup, self.handheld = setup, body[0]
