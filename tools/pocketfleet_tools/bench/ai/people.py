"""Fleets as people lay them.

In 59,708 online games (cliambrown/battleship-data, MIT) people put 39% of their ship squares on
the rim, against 28% by chance, and took each corner in 17% of fleets, against 7%. The two weights
here give a classic fleet those shares. The data has no whole fleets, so nothing else is modelled.
"""

from __future__ import annotations

import functools

from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import ROW, STEPS, line, squares_in, with_neighbours
from pocketfleet.rules.placing import fault
from pocketfleet.rules.ruleset import Rules

_WEIGHTS = (1, 1.135, 2.25)  # of a square inland, on the rim and in a corner
_FINE = 10_000


def people_fleet(rules: Rules, chance: Chance) -> Fleet:
    """A legal fleet, in which each way to lay a ship weighs the product of its squares' weights."""
    # As in `random_fleet`, a crowded fleet is seldom legal when it is drawn whole.
    tries = 30 if rules.no_touch or len(rules.ships) > 5 else 1
    while True:
        fleet, barred = Fleet(rules), 0
        for ship, length in enumerate(rules.lengths):
            for _ in range(tries):
                fleet.put(ship, *_spot(rules, length, chance))
                if rules.divers or not fleet.masks[ship] & barred:
                    break
            else:
                break
            barred |= with_neighbours(fleet.masks[ship]) if rules.no_touch else fleet.masks[ship]
        else:
            if not fault(fleet):
                return fleet


def _spot(rules: Rules, length: int, chance: Chance) -> tuple[int, int]:
    ways = _ways(rules.size, rules.grid, rules.headings, length)
    while True:
        first, heading, share = ways[chance.below(len(ways))]
        if chance.below(_FINE) < share * _FINE:
            return first, heading


@functools.cache
def _ways(
    size: int, grid: int, headings: tuple[int, ...], length: int
) -> list[tuple[int, int, float]]:
    """Each way's first square, its heading, and its weight as a share of the heaviest."""
    weights = {}
    for first in squares_in(grid):
        for heading in headings:
            mask = line(first, STEPS[heading], length)
            if mask & grid == mask:
                weight = 1.0
                for square in squares_in(mask):
                    weight *= _WEIGHTS[sum(at in (0, size - 1) for at in divmod(square, ROW))]
                weights[first, heading] = weight
    heaviest = max(weights.values())
    return [(first, heading, weight / heaviest) for (first, heading), weight in weights.items()]
