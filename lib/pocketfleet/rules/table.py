"""A match as one handheld holds it: the log, the state that it folds to, and our own fleets."""

from __future__ import annotations

from pocketfleet.rules.commentary import closing_line, event_line
from pocketfleet.rules.match import MOST_CALLS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.match import Match
    from pocketfleet.rules.setup import Setup

_CALL_BYTES = 4  # a call with its answers
_PROMISE_BYTES = 65  # for each seat of a linked match
_OTHER_BYTES = 15  # the dice, and resignations


class Table:
    """Events go in through `append`; whoever shows or sends them reads `log` at its own pace."""

    def __init__(self, setup: Setup, match: Match, handheld: int = 0) -> None:
        self.setup = setup
        self.match = match
        self.handheld = handheld
        self.ours = [n for n, seat in enumerate(setup.seats) if seat.handheld == handheld]
        self.fleets: dict[int, Fleet] = {}
        seats = len(setup.seats)
        calls = min(MOST_CALLS, seats * setup.rules.size**2)
        promises = _PROMISE_BYTES * seats * (len(self.ours) < seats)
        # Emptied, it keeps its room: growing at every call would soon fail in a fragmented heap.
        self.log = bytearray(calls * _CALL_BYTES + promises + _OTHER_BYTES)
        self.log[:] = b""
        # Left unset while a saved match is folded again.
        self.save: Callable[[bytes], None] | None = None
        self.report: Callable[[str], None] | None = None

    def append(self, event: bytes) -> None:
        """Referee an event, save it, and only then let it be seen. Raises RuleError."""
        match, names = self.match, self.setup.names
        line = self.report and event_line(match, names, event)
        match.apply(event)
        if self.save:
            self.save(event)
        self.log.extend(event)
        if self.report and line:
            self.report(line)
            if match.over:
                self.report(closing_line(match, names))

    def answer(self, seat: int) -> int:
        """What one of our seats says to the open call."""
        return self.fleets[seat].answer(self.match.volley[0], self.match.waters[seat])
