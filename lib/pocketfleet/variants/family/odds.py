"""For the admiral: any hit may be on a ship that sinks in silence, and so be no lead at all."""

from __future__ import annotations

from pocketfleet.ai.admiral.density import NEUTRAL, Density
from pocketfleet.rules.grid import STEPS, line, line_starts, squares_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.chart import Chart

_WAYS_A_HEADING = 75  # about how many a small ship has on the family's grid
_SUREST = 300  # the most that a way counts for, so that scores stay small ints


class DecoyDensity(Density):
    """A battleship's way counts for as much as it makes the hits easier to explain."""

    by_hits = (1,)

    def weight_for(self, share: int) -> int:
        return NEUTRAL

    def prepare(self, chart: Chart, free: int) -> Iterator[None]:
        self._decoys: dict[int, float] = {}
        return weigh_decoys(chart, free, self._decoys)

    def add(
        self, chart: Chart, ways: int, step: int, length: int, weight: int, hits: int
    ) -> Iterator[None]:
        yield from super().add(chart, ways, step, length, weight, hits)
        if self._decoys:
            without = explained(hits, self._decoys) or 1
            for some, firsts in through(ways, step, length, hits):
                yield
                gain = min(_SUREST, explained(hits ^ some, self._decoys) / without)
                self.spread(firsts, step, length, int(weight * gain))
            yield


def through(ways: int, step: int, length: int, hits: int) -> list[tuple[int, bytearray]]:
    """The first squares of the ways that cover any hits, grouped by which hits."""
    groups: dict[int, bytearray] = {}
    shape, near = line(0, step, length), 0
    for along in range(length):
        near |= hits >> along * step
    for first in squares_in(ways & near):
        groups.setdefault(shape << first & hits, bytearray()).append(first)
    return list(groups.items())


def weigh_decoys(chart: Chart, free: int, chances: dict[int, float]) -> Iterator[None]:
    """For each set of hits, the chance that one ship that sinks in silence covers just those."""
    rules, hits = chart.waters.rules, chart.waters.hits
    lengths = list(rules.lengths[rules.vital :])
    for length in set(lengths):
        for heading in rules.headings if hits else ():
            step = STEPS[heading]
            each = lengths.count(length) / (_WAYS_A_HEADING * len(rules.headings))
            for some, firsts in through(line_starts(free, step, length), step, length, hits):
                chances[some] = chances.get(some, 0) + each * len(firsts)
            yield


def explained(hits: int, decoys: dict[int, float]) -> float:
    """The chance that decoys cover all these hits, as if none were in another's way."""
    left = {hits: 1.0}  # by the hits that are still to be explained
    for square in squares_in(hits):
        bit = 1 << square
        for rest in [rest for rest in left if rest & bit]:
            so_far = left.pop(rest)
            for some, chance in decoys.items():
                if some & bit:
                    left[rest & ~some] = left.get(rest & ~some, 0) + so_far * chance
    return left.get(0, 0)


DENSITY = DecoyDensity
