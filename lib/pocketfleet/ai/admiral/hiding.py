"""Where the admiral puts its fleet.

For each ship it draws a few places at random, and takes the one that would be found last. No place
is thus likelier than chance by more than the number drawn, whatever the notes say.
"""

from __future__ import annotations

from pocketfleet.ai.admiral.notebook import unpack_searches
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import ROW, STEPS, line_starts, squares_in, with_neighbours
from pocketfleet.rules.placing import fault, random_fleet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.ruleset import Rules

_DRAWS_A_SEARCH, _MOST_DRAWS = 4, 20  # it trusts the notes more as they grow
# With no notes, and for the shortest ships alone. More would reward one who expects the rim.
_DRAWS_UNMET = 2
_TRIES = 6  # at a crowded fleet, which can leave its last ships no room


def hide_with_care(rules: Rules, chance: Chance, notes: bytes = b"") -> Fleet:
    """`notes` are on the opponent's searches. Without any, it takes the rim to be searched last."""
    searches, lateness = unpack_searches(notes, rules.size)
    if rules.no_touch and rules.is_crowded and not searches:
        return random_fleet(rules, chance)  # which the crowding has pushed to the rim already
    for square in () if searches else squares_in(rules.grid):
        lateness[square] = sum(at % (rules.size - 1) == 0 for at in divmod(square, ROW))
    draws = min(_MOST_DRAWS, _DRAWS_A_SEARCH * searches)
    for _ in range(_TRIES):
        fleet, barred, ships = Fleet(rules), 0, list(range(len(rules.ships)))
        # The shortest are the hardest to find, so they choose first if there is room for that.
        for ship in ships if rules.is_crowded else reversed(ships):
            unmet = _DRAWS_UNMET if rules.lengths[ship] == rules.lengths[rules.vital - 1] else 1
            free = rules.grid if rules.divers >> ship & 1 else rules.grid & ~barred
            if not _lay(fleet, ship, free, lateness, draws or unmet, chance):
                break
            barred |= with_neighbours(fleet.masks[ship]) if rules.no_touch else fleet.masks[ship]
        else:
            if not (rules.divers and fault(fleet)):
                return fleet
    return random_fleet(rules, chance)


def _lay(
    fleet: Fleet, ship: int, free: int, lateness: bytearray, draws: int, chance: Chance
) -> bool:
    """Put a ship in the best of so many places, and say whether there was any."""
    length, headings, best = fleet.rules.lengths[ship], fleet.rules.headings, (-1, 0, 0)
    starts = [squares_in(line_starts(free, STEPS[heading], length)) for heading in headings]
    places = sum(map(len, starts))
    if not places:
        return False
    for _ in range(draws):
        pick, index = chance.below(places), 0
        while pick >= len(starts[index]):
            pick, index = pick - len(starts[index]), index + 1
        first, step = starts[index][pick], STEPS[headings[index]]
        late = [lateness[square] for square in range(first, first + length * step, step)]
        worth = sum(late) + min(late)  # one early call is enough to find it
        if worth > best[0]:
            best = worth, first, headings[index]
    fleet.put(ship, best[1], best[2])
    return True
