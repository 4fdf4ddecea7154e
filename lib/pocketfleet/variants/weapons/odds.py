"""For the admiral: a ship is likelier where a sonar has heard more than has been hit."""

from __future__ import annotations

from pocketfleet.ai.admiral.density import Density, by_count
from pocketfleet.rules.grid import count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.chart import Chart

_BY_SONAR = (1, 6, 20, 40)  # what a way counts for, by its squares that would explain an echo


class EchoDensity(Density):
    """It splits the ways again for each sonar."""

    def split(self, chart: Chart, ways: int, step: int, length: int) -> list[tuple[int, int]]:
        waters, parts = chart.waters, super().split(chart, ways, step, length)
        for _, area, found in waters.counts:
            unfound, unknown = found - count(area & waters.hits), area & ~waters.answered
            if unfound > 0:
                parts = [
                    (group, weight * factor)
                    for some, weight in parts
                    for group, factor in zip(
                        by_count(some, step, length, unknown), _BY_SONAR[: unfound + 1]
                    )
                    if group
                ]
        return parts


DENSITY = EchoDensity
