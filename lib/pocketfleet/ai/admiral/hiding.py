"""Where the admiral puts its fleet."""

from __future__ import annotations

from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import ROW, STEPS, with_neighbours
from pocketfleet.rules.placing import fault, random_fleet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.ruleset import Rules


def hide_with_care(rules: Rules, chance: Chance) -> Fleet:
    """It leans to the edges, where shooters look last, and seldom bunches its ships."""
    if rules.no_touch and rules.is_crowded:  # no room to choose
        return random_fleet(rules, chance)
    fleet = Fleet(rules)
    while True:
        taken = 0
        for ship, length in enumerate(rules.lengths):
            # Always trying again to get clear would be a habit that a learner could use.
            for _ in range(20 if rules.no_touch else 1 + chance.below(2)):
                heading = chance.pick(rules.headings)
                row = _slide(rules, length if heading else 1, chance)
                column = _slide(rules, 1 if STEPS[heading] == ROW else length, chance)
                if STEPS[heading] == ROW - 1:  # it runs leftwards from its first square
                    column += length - 1
                fleet.put(ship, row * ROW + column, heading)
                if not with_neighbours(fleet.masks[ship]) & taken:
                    break
            taken |= fleet.masks[ship]
        if not fault(fleet):
            return fleet


def _slide(rules: Rules, length: int, chance: Chance) -> int:
    """Where a ship starts along one axis; the two spots at the edges come twice as often."""
    last = rules.size - length
    return max(0, min(last, chance.below(last + 3) - 1))
