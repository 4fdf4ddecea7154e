"""Made-up owners, each with one habit in laying out a classic fleet."""

from __future__ import annotations

from collections.abc import Callable

from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import ROW, with_neighbours
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.rulesets import make_rules, whole_grid
from pocketfleet_tools.bench.ai.people import people_fleet
from pocketfleet_tools.opponents import LEVEL_OF, hide

CLASSIC = make_rules(0)
_INLAND = whole_grid(CLASSIC.size - 2) << ROW + 1
_CORNER = whole_grid(6)


def _beside(mask: int) -> int:
    return mask | mask << 1 | mask >> 1 | mask << ROW | mask >> ROW


def _liking(likes: Callable[[int, int], object]) -> Callable[[Chance], Fleet]:
    """An owner who picks evenly among the fleets where `likes(ship, earlier ships)` holds."""

    def lay_out(chance: Chance) -> Fleet:
        while True:
            fleet = Fleet(CLASSIC)
            for ship in range(len(CLASSIC.ships)):
                earlier = fleet.squares()
                mask = 0
                while not (mask and mask & CLASSIC.grid == mask and likes(mask, 0)):
                    first = chance.below(CLASSIC.size) * ROW + chance.below(CLASSIC.size)
                    fleet.put(ship, first, chance.pick(CLASSIC.headings))
                    mask = fleet.masks[ship]
                if mask & earlier or not likes(mask, earlier):
                    break
            else:
                return fleet

    return lay_out


def _is_across(ship: int) -> bool:
    return bool(ship & ship >> 1)


OWNERS: dict[str, Callable[[Chance], Fleet]] = {
    "no habit": lambda chance: random_fleet(CLASSIC, chance),
    "lines the edges": _liking(lambda ship, _: not ship & _INLAND),
    "never touches, even at a corner": _liking(lambda ship, rest: not with_neighbours(ship) & rest),
    "never touches by a side": _liking(lambda ship, rest: not _beside(ship) & rest),
    "avoids the edges": _liking(lambda ship, _: ship & _INLAND == ship),
    "keeps to one corner": _liking(lambda ship, _: ship & _CORNER == ship),
    "lays all across": _liking(lambda ship, _: _is_across(ship)),
    "bunches up": _liking(lambda ship, rest: not rest or _beside(ship) & rest),
}
SAME_FLEET, PEOPLE = "repeats one fleet", "people"


def fleets_of(owner: str, count: int, chance: Chance) -> list[Fleet]:
    """The next fleets of one of `OWNERS`, of `SAME_FLEET`, of `PEOPLE` or of a level."""
    if owner == SAME_FLEET:
        return [random_fleet(CLASSIC, chance)] * count
    if owner == PEOPLE:
        return [people_fleet(CLASSIC, chance) for _ in range(count)]
    if owner in OWNERS:
        return [OWNERS[owner](chance) for _ in range(count)]
    return [hide(LEVEL_OF[owner], CLASSIC, chance) for _ in range(count)]
