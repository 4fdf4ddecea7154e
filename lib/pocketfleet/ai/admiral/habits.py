"""Reading an opponent's habits from the notes on its past fleets.

Each count, and each way of grouping the squares, is compared with what random fleets would give.
A difference is believed only when chance would hardly explain it, so that an opponent with no
habits costs next to nothing. People favour the rim, so that much is believed from the start, and
given up only as fleets speak against it.
"""

from __future__ import annotations

from pocketfleet.ai.admiral.density import NEUTRAL
from pocketfleet.ai.admiral.notebook import (
    CORNERS,
    FLEETS,
    SHIPS_ACROSS,
    SHIPS_DOWN,
    SIDES,
    SQUARES,
    unpack,
)
from pocketfleet.rules.grid import ROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.ruleset import Rules

# Inland, on the rim and in a corner: what a square weighs in a way, as people lay their ships,
# and how much more often than inland it is then taken, beside a random fleet.
_LIKING, _TAKEN = (1, 1.19, 2), (1, 1.5, 2.8)
_DOUBT = 5  # the variances by which a squared difference must stand out to be believed
_TRUST = 2  # the odds that the fleets must give against that belief before it weakens


def read(notes: bytes, rules: Rules) -> bytes:
    """The leanings and the liking, as `Density` takes them, and then any heat of each square."""
    size, counts = rules.size, unpack(notes, rules.size)
    if rules.divers:
        counts = unpack(b"", size)
    fleets = counts[FLEETS]
    half = (counts[SHIPS_ACROSS] + counts[SHIPS_DOWN]) / 2
    # How many pairs touch by chance; the two factors are fitted to 10 by 10.
    lengths, sides, corners = rules.lengths, 0.0, 0.0
    for ship, length in enumerate(lengths):
        for other in lengths[:ship]:
            sides += fleets * 0.66 * (length + 1) * (other + 1) / size**2
            corners += fleets * 2.7 / size**2
    weights = [
        _ratio(counts[which], expected, _DOUBT)
        for which, expected in ((SHIPS_ACROSS, half), (SHIPS_DOWN, half), (SIDES, sides))
    ]
    # Corners touch too seldom to tell much alone, but less will do from one who keeps sides apart.
    weights.append(_ratio(counts[CORNERS], corners, 2 if weights[-1] < 1 else _DOUBT))
    for grid in _squares(counts[SQUARES:], rules, fleets):
        for row in range(size):
            weights += grid[row * size : (row + 1) * size] + [1.0] * (ROW - size)
    return bytes(max(1, min(255, round(NEUTRAL * weight))) for weight in weights)


def _ratio(seen: int, expected: float, doubt: int) -> float:
    surprising = (seen - expected) ** 2 > doubt * max(seen, expected)
    return (seen + 0.3) / (expected + 0.3) if surprising else 1.0


def _squares(seen: list[int], rules: Rules, fleets: int) -> list[list[float]]:
    """The liking for the rim, and after any fleets the heat for what that does not explain."""
    size = rules.size
    ends = [at % (size - 1) == 0 for at in range(size)]
    edges = [row + column for row in ends for column in ends]
    if not fleets:
        return [[_LIKING[edge] for edge in edges]]
    along = [
        sum(min(at + 1, size - at, n, size - n + 1) / (size - n + 1) for n in rules.lengths)
        for at in range(size)
    ]
    places = [(at // size, at % size) for at in range(size * size)]
    shares = [(along[row] + along[column]) / (2 * size) for row, column in places]
    scale = sum(shares) / sum(share * _TAKEN[edge] for share, edge in zip(shares, edges))
    odds = 1.0
    for times, edge in zip(seen, edges):
        odds *= (scale * _TAKEN[edge]) ** (times / 2.3)
    faith = min(1, _TRUST * odds)
    liking = [_LIKING[edge] ** faith for edge in edges]
    expected = [
        fleets * share * (scale * _TAKEN[edge]) ** faith for share, edge in zip(shares, edges)
    ]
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
        if surprise > freedom + 5 * (2 * freedom) ** 0.5:
            belief = 1 - freedom / surprise
            for at, group in enumerate(groups):
                heat[at] *= 1 + belief * (found[group] / due[group] - 1)
    return [liking, heat]
