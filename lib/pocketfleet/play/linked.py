"""A session whose other seats are on other handhelds."""

from __future__ import annotations

from pocketfleet.link import frames
from pocketfleet.link.seals import SALT_BYTES, SealedMatch, commitments
from pocketfleet.play.session import Session
from pocketfleet.rules import events
from pocketfleet.rules.match import NOBODY
from pocketfleet.store.retracting import offer_events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocketfleet.link.party import Party
    from pocketfleet.play.port import Port
    from pocketfleet.store.save import Save

_ANSWER_MS = 4000  # four times the longest that an answer takes among six, by infrared
_SILENCE_MS = 15_000


class LinkedSession(Session):
    """`end` is Host or Guest, whichever the save says; `entropy` gives bytes fit for secrets."""

    linked = True
    referee = SealedMatch

    def __init__(
        self, save: Save, port: Port, end: type[Party], entropy: Callable[[int], bytes]
    ) -> None:
        super().__init__(save)
        ticket = self.saved.ticket()
        assert ticket
        self.port, port.talker, self._entropy = port, None, entropy
        self.party = end(self, ticket.match_id, port.wires, self.chance(events.SEAL))
        self.party.tokens = ticket.tokens
        self._in_touch_at = 0

    def restore(self, report: Callable[[str], None]) -> Iterator[None]:
        """Only then, with the saved match folded, does it talk."""
        yield from super().restore(report)
        if self.store.offered:
            self.party.submit(self.store.offered)
        self.port.talker = self.party

    def may_call(self) -> bool:
        """Whether one of our seats has squares to call that it has not yet offered."""
        return super().may_call() and not self.store.offered

    def awaited(self, now: int) -> list[int]:
        """The seats at other handhelds that the match is waiting for."""
        due, caller = self.party.awaited(now), self.match.caller
        if due or caller in self.ours:
            return due
        return [0 if self.party.lost(now) & 1 or caller == NOBODY else caller]

    def held_up(self, now: int) -> bool:
        """People lower a handheld to think, so a silence alone is borne for a good while."""
        party, match = self.party, self.match
        if match.over:
            return False
        if party.differs or party.unknown or party.rematch_id or match.caller == NOBODY:
            return True
        if match.awaits_answers() or party.offering():
            return now - party.moved_at > _ANSWER_MS
        silent = party.lost(now) & (1 | 1 << self.setup.seats[match.caller].handheld)
        if not silent or match.caller in self.ours:
            self._in_touch_at = now
        return now - max(self._in_touch_at, party.moved_at) > _SILENCE_MS

    def weak(self, now: int) -> bool:
        lost = self.party.lost(now)
        for seat in self.match.playing:
            if lost >> self.setup.seats[seat].handheld & 1:
                return True
        return self.handheld > 0 and self.party.cut_off(now)

    def needed(self, now: int) -> bool:
        return self.party.needed(now)

    def droppable(self) -> list[int]:
        return [] if self.handheld else [n for n in self.match.playing if n not in self.ours]

    def next_match_id(self) -> bytes:
        return self.party.rematch_id or frames.rematch_id(self.party.match_id)

    def _salt(self) -> bytes:
        return self._entropy(SALT_BYTES)

    def _adopt(self, seat: int, secret: bytes) -> None:
        super()._adopt(seat, secret)
        self.party.commitments[seat] = commitments(self.party.match_id, seat, secret)

    def _saved_event(self, at: int) -> bytes:
        """A guest's own calls at the very end of the saved events may not have reached the host."""
        log = self.log
        calling = self.handheld and self.match.caller in self.ours
        if calling and all(log[n] & events.KIND == events.CALL for n in range(at, len(log), 2)):
            return b""
        return events.event_at(log, at)

    def submit(self, offer: bytes) -> None:
        if offer:
            if self.handheld and events.is_call(offer):
                offer_events(self.store, offer)
            self.party.submit(offer)
