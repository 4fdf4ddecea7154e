"""Playing by rules of thumb: follow up a hit, and otherwise search."""

from __future__ import annotations

from pocketfleet.ai.computer import Computer
from pocketfleet.rules.grid import STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.chart import Chart
    from pocketfleet.rules.match import Match


class Leads:
    """Sets of squares that are worth a call."""

    def __init__(self, grid: int) -> None:
        self.ends = 0  # those that carry on a line of hits
        self.beside = 0  # those next to a hit
        self.unknown = 0  # those that some opponent has yet to answer for
        self.fresh = grid  # those that every opponent has yet to answer for

    def add(self, chart: Chart) -> None:
        """Take in one opponent's waters."""
        waters, worth = chart.waters, chart.worth_calling()
        hits = waters.hits & ~(chart.sunk | chart.doubtful)
        for heading in waters.rules.headings:
            step = STEPS[heading]
            # Hits that name different ships make no line.
            for own in waters.hits_by_kind if waters.rules.named_hits else (hits,):
                pairs = hits & own & (hits & own) << step
                self.ends |= (pairs << step | pairs >> 2 * step) & worth
            self.beside |= (hits << step | hits >> step) & worth
        self.unknown |= worth
        self.fresh &= worth


class Hunter(Computer):
    """A player that only has to say which leads it would follow."""

    def prefers(self, leads: Leads) -> list[int]:
        """Sets of squares for one call, the best first."""
        raise NotImplementedError

    def volley(self, match: Match) -> Iterator[bytes | None]:
        leads, squares = Leads(self.rules.grid), bytearray()
        for chart in self.charts_of(match):
            leads.add(chart)
            yield None
        for _ in range(match.calls_due):
            choices = self.prefers(leads) + [leads.fresh, leads.unknown]
            squares.append(self.pick(choices, match, squares))
            yield None
        yield bytes(squares)
