"""The rule sets, as data, and the house rules that can be switched on over them."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.grid import ACROSS, DOWN, ROW, line

DIAGONAL, NO_TOUCH, UNNAMED, SALVO = 1, 2, 4, 8
SWITCHES = ("diagonal", "no-touch", "unnamed", "salvo")  # in the order of their bits
_ANY = DIAGONAL | NO_TOUCH | UNNAMED | SALVO

LENGTHS = {
    "dreadnought": 6,
    "carrier": 5,
    "battleship": 4,
    "frigate": 4,
    "cruiser": 3,
    "submarine": 3,
    "destroyer": 2,
    "pt": 2,
}
_CLASSIC = "carrier battleship cruiser submarine destroyer"

# Name, grid size, most players, switches always on, switches offered, ships from the longest.
# Saves and the link name a rule set by its place here, so add new ones at the end.
RULE_SETS = (
    ("classic", 10, 2, 0, _ANY, _CLASSIC),
    ("salvo", 10, 2, SALVO, _ANY - SALVO, _CLASSIC),
    ("quick", 8, 2, 0, _ANY, "battleship cruiser submarine destroyer"),
    ("grand", 12, 2, 0, _ANY, "dreadnought carrier battleship frigate cruiser submarine destroyer"),
    ("family", 10, 6, 0, DIAGONAL, "battleship submarine submarine pt pt"),
)
FAMILY = 4 << 4  # the code of the rule set that has room for more than two


class Rules:
    """A rule set with its house rules. It has no methods, so it keeps no code in the heap."""

    code: int
    name: str
    words: list[str]  # the name, and those of the switches that are on
    size: int
    grid: int
    most_players: int
    offered: int  # the switches that may be on
    ships: list[str]
    lengths: bytes
    vital: int  # the first so many ships are announced when sunk; without them a seat is out
    headings: tuple[int, ...]
    no_touch: bool
    salvo: bool
    family: bool
    named: bool


def rules_for(code: int) -> Rules:
    """The rules that one byte stands for: `rule set << 4 | switches`."""
    if code >> 4 >= len(RULE_SETS):
        raise RuleError("unknown rule set")
    if code & SALVO and not code >> 4:
        code += (1 << 4) - SALVO  # classic with salvo is the rule set salvo
    rules = Rules()
    rules.name, rules.size, rules.most_players, always, rules.offered, ships = RULE_SETS[code >> 4]
    if code & _ANY & ~rules.offered:
        raise RuleError(f"{rules.name} does not offer that house rule")
    rules.code = code
    rules.words = [rules.name] + [name for bit, name in enumerate(SWITCHES) if code >> bit & 1]
    rules.ships = ships.split()
    rules.lengths = bytes(LENGTHS[ship] for ship in rules.ships)
    rules.grid = whole_grid(rules.size)
    rules.headings = (0, 1, 2, 3) if code & DIAGONAL else (ACROSS, DOWN)
    rules.no_touch = bool(code & NO_TOUCH)
    rules.salvo = bool((code | always) & SALVO)
    rules.family = rules.most_players > 2
    rules.named = not (code & UNNAMED or rules.family)
    rules.vital = 1 if rules.family else len(rules.ships)
    return rules


def whole_grid(size: int) -> int:
    """Every square of a grid."""
    return line(0, ROW, size) * ((1 << size) - 1)
