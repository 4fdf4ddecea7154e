"""What every computer player is. It sees the public match and nothing else, so it cannot peek.

Its methods are generators, so that the loop keeps running while it thinks. Each does a slice of
work and yields None, until it yields its answer.
"""

from __future__ import annotations

from pocketfleet.rules.chart import Chart, chart_for
from pocketfleet.rules.events import calls_for
from pocketfleet.rules.grid import mask_of, squares_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.match import Match
    from pocketfleet.rules.ruleset import Rules


class Computer:
    """One serves one match. A player overrides `volley`; this one calls at random."""

    is_careless = False  # whether it uses what a variant gives it on a whim

    def __init__(self, rules: Rules, chance: Chance, study: object = None) -> None:
        """`study` is what its own `opening` hook has made, if it has one."""
        self.rules, self.chance = rules, chance
        self.toss = chance.below(2)  # for a choice that has to last the whole match
        self.odds: list[int] = []  # a score for each square, if it has a `weigh` that gives one
        self.charts: dict[int, Chart] = {}

    def turn(self, match: Match) -> Iterator[bytes | None]:
        """The events that are due from the caller."""
        for squares in self.volley(match):
            yield squares and calls_for(squares)

    def volley(self, match: Match) -> Iterator[bytes | None]:
        """The `match.calls_due` squares that are due from the caller."""
        unknown, squares = 0, bytearray()
        for chart in self.charts_of(match):
            unknown |= chart.worth_calling()
        for _ in range(match.calls_due):
            squares.append(self.pick([unknown], match, squares))
        yield bytes(squares)

    def weigh(self, match: Match) -> Iterator[None]:
        """Bring `odds` up to date, if it has any."""
        yield

    def charts_of(self, match: Match) -> list[Chart]:
        """What is known of each opponent's waters."""
        return [chart_for(self.charts, match, seat) for seat in match.opponents()]

    def pick(self, choices: list[int], match: Match, taken: bytearray) -> int:
        """Any square, not yet in the volley, from the first set of squares that has one."""
        barred = mask_of(match.volley + taken)
        # A volley has to be filled even when nothing is left that is worth a call.
        uncalled = self.rules.grid ^ match.waters[match.caller].called
        for mask in choices + [uncalled, self.rules.grid]:
            if mask & ~barred:
                break
        return self.chance.pick(squares_in(mask & ~barred))
