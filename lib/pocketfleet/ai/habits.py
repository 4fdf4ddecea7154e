"""Reading an opponent's habits from the notes on its past fleets.

Each count, and each way of grouping the squares, is compared with what random fleets would give.
A difference is believed only when chance would hardly explain it, so that an opponent with no
habits costs next to nothing.
"""

from __future__ import annotations

from pocketfleet.ai.computer import NEUTRAL
from pocketfleet.ai.notes import CORNERS, FLEETS, SHIPS_ACROSS, SHIPS_DOWN, SIDES, SQUARES, unpack
from pocketfleet.rules.grid import ROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.rulesets import Rules


def read(notes: bytes, rules: Rules) -> bytes:
    """Four leanings, as `Density` takes them, and then a weight for each square."""
    size, counts = rules.size, unpack(notes, rules.size)
    fleets = counts[FLEETS]
    if not fleets or rules.diving:
        return b""
    half = (counts[SHIPS_ACROSS] + counts[SHIPS_DOWN]) / 2
    # How many pairs touch in a random fleet; the two factors are fitted to 10 by 10.
    lengths, sides, corners = rules.lengths, 0.0, 0.0
    for ship, length in enumerate(lengths):
        for other in lengths[:ship]:
            sides += fleets * 0.82 * (length + 1) * (other + 1) / size**2
            corners += fleets * 5.2 / size**2
    weights = [
        _ratio(counts[which], expected)
        for which, expected in (
            (SHIPS_ACROSS, half),
            (SHIPS_DOWN, half),
            (SIDES, sides),
            (CORNERS, corners),
        )
    ]
    heat = _heat(counts[SQUARES:], rules, fleets)
    for row in range(size):
        weights += heat[row * size : (row + 1) * size] + [1.0] * (ROW - size)
    return bytes(max(1, min(255, round(NEUTRAL * weight))) for weight in weights)


def _ratio(seen: int, expected: float) -> float:
    return (seen + 0.3) / (expected + 0.3) if (seen - expected) ** 2 > 5 * expected else 1.0


def _heat(seen: list[int], rules: Rules, fleets: int) -> list[float]:
    size = rules.size
    along = [
        sum(min(at + 1, size - at, n, size - n + 1) / (size - n + 1) for n in rules.lengths)
        for at in range(size)
    ]
    places = [(at // size, at % size) for at in range(size * size)]
    expected = [fleets * (along[row] + along[column]) / (2 * size) for row, column in places]
    heat = [1.0] * len(places)
    # Each grouping with how much more than Poisson its counts vary, as ships take several squares.
    for spread, groups in (
        (2.3, [min(row, column, size - 1 - row, size - 1 - column) for row, column in places]),
        (2.0, [row for row, _ in places]),
        (2.0, [column for _, column in places]),
        (2.0, [row * 3 // size * 3 + column * 3 // size for row, column in places]),
        (0.9, list(range(len(places)))),
    ):
        found, due = [0.0] * (max(groups) + 1), [0.0] * (max(groups) + 1)
        for at, group in enumerate(groups):
            found[group] += seen[at]
            due[group] += expected[at] * heat[at]
        surprise = sum((a - b) ** 2 / (b + 0.1) for a, b in zip(found, due)) / spread
        freedom = len(due) - 1
        if surprise > freedom + 4 * (2 * freedom) ** 0.5:
            belief = 1 - freedom / surprise
            for at, group in enumerate(groups):
                heat[at] *= 1 + belief * (found[group] / due[group] - 1)
    return heat
