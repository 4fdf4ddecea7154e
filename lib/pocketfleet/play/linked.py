"""A session whose other seats are on other handhelds."""

from __future__ import annotations

from pocketfleet.link import frames
from pocketfleet.link.seals import SALT_BYTES, SealedMatch, commitments
from pocketfleet.play.session import Session
from pocketfleet.rules import events
from pocketfleet.rules.match import NOBODY
from pocketfleet.store.save import LINK, Save

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocketfleet.link.party import Party
    from pocketfleet.play.port import Port


class LinkedSession(Session):
    """`end` is Host or Guest, whichever the save says; `entropy` gives bytes fit for secrets."""

    linked = True
    referee = SealedMatch

    def __init__(
        self, save: Save, port: Port, end: type[Party], entropy: Callable[[int], bytes]
    ) -> None:
        link = save.get(LINK)
        super().__init__(save, link[frames.ID_BYTES])
        self.port, port.talker, self._entropy = port, None, entropy
        self.party = end(self, link[: frames.ID_BYTES], port.wires, self.chance(events.SEAL))
        self.party.tokens = link[frames.ID_BYTES + 1 :]

    def restore(self, report: Callable[[str], None]) -> Iterator[None]:
        """Only then, with the saved match folded, does it talk."""
        yield from super().restore(report)
        if self.store.offered:
            self.party.submit(self.store.offered)
        self.port.talker = self.party

    def may_call(self) -> bool:
        """Whether one of our seats has squares to call that it has not yet offered."""
        return super().may_call() and not self.store.offered

    def awaited(self, now: int) -> int:
        """A seat that the match needs and whose handheld has fallen silent, or NOBODY."""
        lost = self.party.lost(now)
        if lost & 1:
            return 0
        for seat in self.match.playing:
            if lost >> self.setup.seats[seat].handheld & 1:
                return seat
        return NOBODY

    def held_up(self, now: int) -> bool:
        if self.match.over:
            return False
        if self.party.differs or self.party.rematch_heard:
            return True
        return self.match.caller == NOBODY or self.awaited(now) != NOBODY

    def needed(self, now: int) -> bool:
        return self.party.needed(now)

    def droppable(self) -> list[int]:
        return [] if self.handheld else [n for n in self.match.playing if n not in self.ours]

    def _next_link(self) -> bytes:
        return frames.rematch_id(self.party.match_id) + self.store.get(LINK)[frames.ID_BYTES :]

    def _salt(self) -> bytes:
        return self._entropy(SALT_BYTES)

    def _adopt(self, seat: int, secret: bytes) -> None:
        super()._adopt(seat, secret)
        self.party.commitments[seat] = commitments(self.party.match_id, seat, secret)

    def _saved_event(self, at: int) -> bytes:
        """A guest's own calls at the very end of the saved events may not have reached the host."""
        log = self.log
        calling = self.handheld and self.match.caller in self.ours
        if calling and all(log[n] == events.CALL for n in range(at, len(log), 2)):
            return b""
        return events.event_at(log, at)

    def _submit(self, offer: bytes) -> None:
        if offer:
            if self.handheld and offer[0] == events.CALL:
                self.store.offer(offer)
            self.party.submit(offer)
