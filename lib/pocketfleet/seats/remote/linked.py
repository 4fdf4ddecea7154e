"""A session whose other seats are at other handhelds."""

from __future__ import annotations

from pocketfleet.link import frames
from pocketfleet.link.seals import SALT_BYTES, commitments
from pocketfleet.play.session import Session
from pocketfleet.rules import events
from pocketfleet.rules.match import NOBODY
from pocketfleet.seats.occupant import Occupant
from pocketfleet.store.retracting import offer_events
from pocketfleet.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.link.party import Party
    from pocketfleet.link.port import Port
    from pocketfleet.play.plan import Plan
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.match import Match
    from pocketfleet.store.save import Save

# Added to a medium's `lost_ms`, it makes 4 s: four times the slowest answer among six by infrared.
_LATE_MS = 500
_THE_HOST = 1  # its bit among the handhelds that are lost
_SILENCE_MS = 15_000


class Remote(Occupant):
    """Somebody at another handheld. All such seats are in touch, or not, through one session."""

    is_here = hides_here = False

    def __init__(self, held_up: Callable[[int], bool], is_weak: Callable[[int], bool]) -> None:
        self._held_up, self._is_weak = held_up, is_weak

    def answer(self, match: Match, seat: int, fleet: Fleet | None) -> int | None:
        return None  # it comes through the host

    def holds_up(self, match: Match, seat: int, now: int) -> bool:
        return self._held_up(now)

    def warning(self, now: int) -> str:
        return say("No link") if self._is_weak(now) else ""


class LinkedSession(Session):
    """The host puts events in order, so ours go to the party and not straight into the log."""

    is_shared, answer_ms = True, 1500

    def __init__(
        self, save: Save, plan: Plan, port: Port, end: type[Party], entropy: Callable[[int], bytes]
    ) -> None:
        """`end` is Host or Guest, as the plan says; `entropy` gives bytes fit for secrets."""
        super().__init__(save, plan)
        assert plan.ticket
        self.port, port.talker, self._entropy = port, None, entropy
        port.epilogue = None
        self.party = end(self, plan.ticket.match_id, port.wires, self.chance(events.SEAL))
        self.party.tokens, self.party.start = plan.ticket.tokens, plan.ticket.start
        self._in_touch_at = 0
        self._put_out = 0  # a bit for each seat that this handheld has resigned or dropped
        remote = Remote(self.held_up, self._is_weak)
        for seat in range(len(self.occupants)):
            if seat not in self.ours:
                self.occupants[seat] = remote

    def begin(self) -> None:
        """Start talking, now that the saved match has been folded."""
        if self.store.offered:
            self.party.submit(self.store.offered)
        self.port.talker = self.party

    def throw_dice(self) -> None:
        """Nothing to do: the host takes the dice from the seals."""

    def adopt(self, seat: int, secret: bytes) -> None:
        super().adopt(seat, secret)
        self.party.commitments[seat] = commitments(self.party.match_id, seat, secret)

    def secret_for(self, fleet: Fleet) -> bytes:
        """A salt goes first, which keeps the fleet's seal from being guessed."""
        return self._entropy(SALT_BYTES) + fleet.spots

    def is_unconfirmed(self, at: int) -> bool:
        """A guest's own calls at the very end of the saved events may not have reached the host."""
        is_calling, log = self.handheld > 0 and self.match.caller in self.ours, self.log
        starts = range(at, len(log), 2)
        return is_calling and all(log[start] & events.KIND == events.CALL for start in starts)

    def answers(self) -> bytes:
        """Always nothing, since only the host's party puts answers in the log.

        A call that a resignation has cut short must stay unanswered.
        """
        return b""

    def submit(self, offer: bytes) -> None:
        if offer:
            if self.handheld and events.is_call(offer):
                offer_events(self.store, offer)
            self.party.submit(offer)

    def resign(self, seat: int) -> None:
        self._put_out |= 1 << seat
        super().resign(seat)

    def why_out(self, seat: int) -> str:
        """The log has one event for resigning and for being dropped.

        The host and the seat's own handheld know which it was. Any other can only tell that a
        handheld which has fallen silent must have been dropped.
        """
        theirs = self.setup.seats[seat].handheld
        if not theirs:
            return phrase("Resigned")
        if self.handheld in (0, theirs):
            by_us, is_ours = self._put_out >> seat & 1, self.handheld > 0
            return phrase("Resigned") if by_us == is_ours else phrase("Dropped")
        is_silent = self.party.lost(self.party.moved_at) >> theirs & 1
        return phrase("Dropped") if is_silent else phrase("Player out")

    def held_up(self, now: int) -> bool:
        """Whether the match cannot go on for want of another handheld.

        People lower a handheld to think, so a silence alone is borne for a good while.
        """
        party, match = self.party, self.match
        if match.over:
            return False
        if party.differs or party.unknown or party.rematch_id or match.caller == NOBODY:
            return True
        if match.awaits_answers() or party.offering():
            return now - party.moved_at > party.pace.lost_ms + _LATE_MS
        silent = party.lost(now) & (_THE_HOST | 1 << self.setup.seats[match.caller].handheld)
        if not silent or match.caller in self.ours:
            self._in_touch_at = now
        return now - max(self._in_touch_at, party.moved_at) > _SILENCE_MS

    def awaited(self, now: int) -> list[int]:
        """The seats at other handhelds that the match is waiting for."""
        due, caller = self.party.awaited(now), self.match.caller
        if due or caller in self.ours:
            return due
        return [0 if self.party.lost(now) & _THE_HOST or caller == NOBODY else caller]

    def droppable(self) -> list[int]:
        """The seats at other handhelds that this one may put out."""
        return [] if self.handheld else [n for n in self.match.playing if n not in self.ours]

    def next_match_id(self) -> bytes:
        return self.party.rematch_id or frames.rematch_id(self.party.match_id)

    def _is_weak(self, now: int) -> bool:
        lost = self.party.lost(now)
        for seat in self.match.playing:
            if lost >> self.setup.seats[seat].handheld & 1:
                return True
        return self.handheld > 0 and self.party.cut_off(now)


def as_linked(session: Session) -> LinkedSession:
    """The session, which is linked wherever this part's other hooks are called."""
    assert isinstance(session, LinkedSession)
    return session
