"""Where ships may lie: checking a fleet, and drawing a random one."""

from __future__ import annotations

from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import STEPS, line, line_starts, squares_in, with_neighbours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.ruleset import Rules

_STIRS = 2  # how often each ship of a crowded fleet is moved again
_TRIES_A_SHIP = 30


def fault(fleet: Fleet) -> str | None:
    """Why a fleet is illegal, or None when it is legal."""
    rules = fleet.rules
    underneath = 0  # a bit for each submarine that already shares a square
    for ship, mask in enumerate(fleet.masks):
        name = rules.ships[ship]
        if mask & rules.grid != mask:
            return f"the {name} is off the grid"
        if fleet.heading(ship) not in rules.headings:
            return f"the {name} is diagonal, which needs the house rule"
        reach = with_neighbours(mask) if rules.no_touch else mask
        for other in range(ship):
            if not reach & fleet.masks[other]:
                continue
            if not mask & fleet.masks[other]:
                return f"the {name} touches the {rules.ships[other]}"
            divers = rules.divers & (1 << ship | 1 << other)
            if not divers:
                return f"the {name} overlaps the {rules.ships[other]}"
            if fleet.heading(ship) ^ fleet.heading(other) != 2:
                return "a submarine must cross another ship at right angles"
            if divers & underneath:
                return "a submarine may lie under only one ship"
            underneath |= divers
    return None


def random_fleet(rules: Rules, chance: Chance) -> Fleet:
    """Any legal fleet. All are equally likely, or nearly so if the fleet may be a crowded one."""
    if rules.is_crowded:
        return _crowded_fleet(rules, chance)
    # Such fleets are so seldom legal at first draw that redrawing them whole would be a wait.
    tries = _TRIES_A_SHIP if rules.no_touch or len(rules.ships) > 5 else 1
    while True:
        fleet = Fleet(rules)
        barred = 0
        for ship in range(len(rules.ships)):
            for _ in range(tries):
                fleet.put(ship, *_random_spot(rules, rules.lengths[ship], chance))
                if rules.divers or not fleet.masks[ship] & barred:
                    break
            else:
                break
            mask = fleet.masks[ship]
            barred |= with_neighbours(mask) if rules.no_touch else mask
        else:
            if not (rules.divers and fault(fleet)):
                return fleet


def open_water(fleet: Fleet, ship: int) -> int:
    """The squares that the other ships leave for one, if it does not dive."""
    taken = 0
    for other, mask in enumerate(fleet.masks):
        taken |= mask if other != ship else 0
    return fleet.rules.grid & ~(with_neighbours(taken) if fleet.rules.no_touch else taken)


def _crowded_fleet(rules: Rules, chance: Chance) -> Fleet:
    """Lay each ship where it fits. Moving them all again then hides the order that they came in."""
    ships = range(len(rules.ships))
    while True:
        fleet = Fleet(rules)
        if all(_move_anywhere(fleet, ship, chance) for ship in ships):
            break
    for _ in range(_STIRS):
        for ship in ships:
            _move_anywhere(fleet, ship, chance)
    return fleet


def _move_anywhere(fleet: Fleet, ship: int, chance: Chance) -> bool:
    rules, room = fleet.rules, open_water(fleet, ship)
    starts = [squares_in(line_starts(room, STEPS[n], rules.lengths[ship])) for n in rules.headings]
    pick = chance.below(sum(map(len, starts)) or 1)
    for heading, firsts in zip(rules.headings, starts):
        if pick < len(firsts):
            fleet.put(ship, firsts[pick], heading)
            return True
        pick -= len(firsts)
    return False


def _random_spot(rules: Rules, length: int, chance: Chance) -> tuple[int, int]:
    while True:
        first = chance.below(rules.size) << 4 | chance.below(rules.size)
        heading = chance.pick(rules.headings)
        mask = line(first, STEPS[heading], length)
        if mask & rules.grid == mask:
            return first, heading
