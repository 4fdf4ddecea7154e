"""A guest's side of finding each other: it lists the matches that it hears, and joins one.

When the beacons give way to LOG frames, it joins once more and is sent the seats in a START frame.
"""

from __future__ import annotations

from pocketfleet.link import frames
from pocketfleet.link.frames import ID_BYTES, TOKEN_BYTES
from pocketfleet.link.lobby import BEACON_MS
from pocketfleet.rules.codec import decode_rules, decode_seats, decode_setup, encode_seats
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.setup import Seat, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.wire import Wire
    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.ruleset import Rules

_SILENT_MS = 3500  # three beacons missed
_FORGET_MS = 6000
_MOST_LISTED = 5
# The least waits before asking for a seat. A random wait is added, so that guests do not collide.
_AFTER_LOG_MS, _AFTER_BEACON_MS = 20, 150


class Listing:
    """A match on offer, read from the body of its beacon. Raises RuleError if that is garbled."""

    def __init__(self, body: bytes, version: int, now: int) -> None:
        self.match_id, self.version, self.heard_at = body[:ID_BYTES], version, now
        at = ID_BYTES + (2 if version == 1 else 1)
        guests = body[at - 1] if len(body) >= at else 0
        self.free, end = guests >> 4, at + TOKEN_BYTES * (guests & 15)
        self.tokens = [body[n : n + TOKEN_BYTES] for n in range(at, end, TOKEN_BYTES)]
        rules_at = len(body) if version == 1 else end + 2 + (body[end + 1 :] or b"\0")[0]
        hosts = decode_seats(body[end:rules_at], version)
        if len(hosts) != 1:
            raise RuleError("a beacon is garbled")
        self.host = hosts[0].name
        self.rules: Rules | None = None
        self.problem = ""  # why this handheld cannot play it
        try:
            self.rules = decode_rules(body[ID_BYTES : at - 1] or body[rules_at:])[0]
        except RuleError as error:
            self.problem = str(error)


class Finder:
    """If the chosen host falls silent and one of the same name speaks up, it follows."""

    def __init__(self, token: bytes, wires: list[Wire], chance: Chance) -> None:
        self.listings: list[Listing] = []
        self.other_version = 0  # a later one, if that has been heard lately
        self.chosen: Listing | None = None
        self.turned_away = False  # whether the host has told us that we have no seat
        self.is_unwanted = False  # if so, whether by its choice, and not because we came late
        self.setup: Setup | None = None  # once it has begun with us
        self.handheld = 0
        self._token, self._wires, self._chance = token, wires, chance
        self.people: list[Seat] = []
        self._join_at, self._other_at = -1, 0

    def join(self, listing: Listing, people: list[Seat], now: int) -> None:
        """Ask for seats in a match, or with no people give them up."""
        self.chosen, self.turned_away, self._join_at = listing if people else None, False, -1
        self.people = people
        self._request(listing, now)

    def seated(self) -> bool:
        """Whether the chosen match's beacon lists us."""
        return self.chosen is not None and self._token in self.chosen.tokens

    def silent(self, now: int) -> bool:
        """Whether the chosen host is no longer heard."""
        return self.chosen is not None and now - self.chosen.heard_at > _SILENT_MS

    def hear(self, wire: Wire, frame: bytes, now: int) -> bool:
        """Take a frame, and say whether it was from a host that we care about."""
        kind, body = frames.parse(frames.PUBLIC, frame)
        if kind == frames.OTHER_VERSION:
            self.other_version, self._other_at = frame[0] >> 4, now
        elif kind == frames.BEACON:
            try:
                return self._note(Listing(body, frame[0] >> 4, now))
            except RuleError:
                return False
        if not self.chosen:
            return False
        kind, body = frames.parse(self.chosen.match_id, frame)
        if kind == frames.LOG:
            self.chosen.heard_at = now
            self._join_soon(now + _AFTER_LOG_MS + self._chance.below(BEACON_MS // 2))
        elif kind == frames.START and body[:TOKEN_BYTES] == self._token:
            self._start(self.chosen, body[TOKEN_BYTES:], frame[0] >> 4)
        return kind in (frames.LOG, frames.START)

    def speak(self, now: int) -> None:
        """Forget matches that are no longer heard, and repeat our request when it is due."""
        for each in self.listings:
            if now - each.heard_at > _FORGET_MS:
                self.listings.remove(each)  # which skips the next one, until the next pass
        if now - self._other_at > _FORGET_MS:
            self.other_version = 0
        if self.chosen and 0 <= self._join_at <= now:
            self._join_at = -1
            self._request(self.chosen, now)

    def _request(self, listing: Listing, now: int) -> None:
        """Send JOIN on both media, since a broken ring may bring beacons and take nothing back."""
        is_far = self._wires[0].medium.is_far
        body = self._token + encode_seats(self.people, listing.version, is_far)
        for wire in self._wires:
            wire.send(frames.build(listing.match_id, frames.JOIN, body, listing.version), now)

    def _note(self, listing: Listing) -> bool:
        ids, now = [each.match_id for each in self.listings], listing.heard_at
        if listing.match_id in ids:
            self.listings[ids.index(listing.match_id)] = listing
        elif len(ids) < _MOST_LISTED:
            self.listings.append(listing)
        chosen = self.chosen
        if not chosen:
            return True
        is_restarted = self.silent(now) and chosen.host == listing.host
        if chosen.match_id == listing.match_id or is_restarted:
            self.chosen = listing
            if not (self.seated() or listing.problem):
                self._join_soon(now + _AFTER_BEACON_MS + self._chance.below(BEACON_MS // 2))
            elif listing.rules and listing.tokens[0] == self._token:
                self._join_soon(now)
        return self.chosen is listing

    def _join_soon(self, when: int) -> None:
        if self._join_at < 0:
            self._join_at = when

    def _start(self, chosen: Listing, body: bytes, version: int) -> None:
        if body[:1] == b"\0":
            self.is_unwanted = body[1:2] == b"\1"
            # A refusal in an older version is meant for a guest that knows no newer one.
            self.turned_away = version >= (chosen.rules or chosen).version
            return
        try:
            setup = decode_setup(body[1:])
        except RuleError as error:
            chosen.problem = str(error)
            return
        if any(seat.handheld == body[0] and not seat.level for seat in setup.seats):
            if any(seat.paper for seat in setup.seats):
                chosen.problem = "a seat on paper"
            else:
                self.setup, self.handheld = setup, body[0]
