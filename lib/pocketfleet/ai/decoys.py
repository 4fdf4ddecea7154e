"""In family, any hit may be on a ship that sinks in silence. How well do those explain the hits?"""

from __future__ import annotations

from pocketfleet.rules.grid import STEPS, line, line_starts, squares_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.chart import Chart

_WAYS_A_HEADING = 75  # about how many a small ship has on the family's grid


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
