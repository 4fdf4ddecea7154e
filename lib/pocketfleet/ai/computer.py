"""Computer players. They see the public match and nothing else, so they cannot peek.

`turn` and `volley` are generators. Each does a slice of work and yields None, until it yields its
answer.
"""

from __future__ import annotations

from pocketfleet.rules.chart import Chart, chart_for
from pocketfleet.rules.events import calls_for
from pocketfleet.rules.grid import STEPS, lattice, mask_of, squares_in
from pocketfleet.rules.setup import CAPTAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.match import Match
    from pocketfleet.rules.rulesets import Rules

NEUTRAL = 16  # the weight that a habit has when there is none
_CADET_ATTENTION = 30  # the percentage of calls in which the cadet remembers its hits
_CAPTAIN_HUNCHES = 40  # the percentage of searching calls in which the captain ignores parity


class Computer:
    """The cadet and the captain, who go by rules of thumb. One serves one match."""

    def __init__(self, level: int, rules: Rules, chance: Chance) -> None:
        self.level, self.rules, self.chance = level, rules, chance
        self.charts: dict[int, Chart] = {}
        self.fog = 0  # in a mission, the percentage of turns in which it fires blind
        self._parity = lattice(rules.size, 2, chance.below(2), False)

    def turn(self, match: Match) -> Iterator[bytes | None]:
        """The events that are due from the caller."""
        if self.fog and self.chance.below(100) < self.fog:
            blind, unknown = bytearray(), 0
            for seat in match.opponents():
                unknown |= worth_calling(chart_for(self.charts, match, seat))
            for _ in range(match.calls_due):
                blind.append(self.pick([unknown], match, blind))
            yield calls_for(blind)
        for squares in self.volley(match):
            yield squares and calls_for(squares)

    def volley(self, match: Match) -> Iterator[bytes | None]:
        """The squares that are due from the caller."""
        ends = beside = unknown = 0
        fresh = self.rules.grid
        for seat in match.opponents():
            chart = chart_for(self.charts, match, seat)
            worth, hits = worth_calling(chart), chart.waters.hits & ~(chart.sunk | chart.doubtful)
            for heading in self.rules.headings:
                step = STEPS[heading]
                # Hits that name different ships make no line.
                for own in chart.waters.hits_by_kind if self.rules.named_hits else (hits,):
                    pairs = hits & own & (hits & own) << step
                    ends |= (pairs << step | pairs >> 2 * step) & worth
                beside |= (hits << step | hits >> step) & worth
            unknown |= worth
            fresh &= worth
            yield None
        squares = bytearray()
        for _ in range(match.calls_due):
            if self.level == CAPTAIN:
                choices = [ends, beside]
                if self.chance.below(100) >= _CAPTAIN_HUNCHES:
                    choices += [fresh & self._parity, unknown & self._parity]
            else:
                choices = [beside] if self.chance.below(100) < _CADET_ATTENTION else []
            squares.append(self.pick(choices + [fresh, unknown], match, squares))
            yield None
        yield bytes(squares)

    def pick(self, choices: list[int], match: Match, taken: bytearray) -> int:
        """Any square, not yet in the volley, from the first set of squares that has one."""
        barred = mask_of(match.volley + taken)
        # A volley has to be filled even when nothing is left that is worth a call.
        for mask in choices + [
            self.rules.grid ^ match.waters[match.caller].called,
            self.rules.grid,
        ]:
            if mask & ~barred:
                break
        return self.chance.pick(squares_in(mask & ~barred))


def worth_calling(chart: Chart) -> int:
    """The squares that an opponent has yet to answer for, but for those proven to be water."""
    return chart.waters.rules.grid ^ chart.waters.answered ^ chart.water()
