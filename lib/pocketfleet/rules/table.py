"""A match as one handheld holds it: the log, the state that it folds to, and our own fleets."""

from __future__ import annotations

from pocketfleet.rules.commentary import forfeit_line, winner_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.match import Match
    from pocketfleet.rules.setup import Setup


class Table:
    """Events go in through `append`; whoever shows or sends them reads `log` at its own pace."""

    def __init__(self, setup: Setup, match: Match, handheld: int = 0) -> None:
        self.setup, self.match, self.handheld = setup, match, handheld
        self.ours = [n for n, seat in enumerate(setup.seats) if seat.handheld == handheld]
        self.fleets: dict[int, Fleet] = {}
        self.log = bytearray()
        self.referee: Callable[[bytes], None] = match.apply  # something stricter may stand in
        self.report: Callable[[str], None] | None = None  # gets the console's lines

    def append(self, event: bytes) -> None:
        """Referee an event, save it, and only then let it be seen. Raises RuleError."""
        match, names = self.match, self.setup.names
        line, liars = self.report and match.line_for(event, names), len(match.liars)
        self.referee(event)
        self.keep(event)
        if self.report and line:
            self.report(line)
            for seat in match.liars[liars:]:
                self.report(forfeit_line(names[seat]))
            if match.over:
                self.report(winner_line(match.winner, names))

    def answer(self, seat: int) -> int:
        """What one of our fleets says to the open call."""
        return self.match.true_answer(seat, self.fleets[seat])

    def keep(self, event: bytes) -> None:
        """Add an event that has been refereed to the log."""
        self.log.extend(event)
