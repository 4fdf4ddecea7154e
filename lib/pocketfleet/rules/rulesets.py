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
    """A rule set with its house rules, from its code: `rule set << 4 | switches`."""

    def __init__(self, code: int = 0) -> None:
        """Raises RuleError."""
        if code >> 4 >= len(RULE_SETS):
            raise RuleError("unknown rule set")
        if code & SALVO and not code >> 4:
            code += (1 << 4) - SALVO  # classic with salvo is the rule set salvo
        self.name, self.size, self.most_players, always, self.offered, ships = RULE_SETS[code >> 4]
        if code & _ANY & ~self.offered:
            raise RuleError(f"{self.name} does not offer that house rule")
        self.code = code
        self.words = [self.name] + [name for bit, name in enumerate(SWITCHES) if code >> bit & 1]
        self.ships = ships.split()
        self.lengths = bytes(LENGTHS[ship] for ship in self.ships)
        self.grid = whole_grid(self.size)
        self.headings = (0, 1, 2, 3) if code & DIAGONAL else (ACROSS, DOWN)
        self.no_touch = bool(code & NO_TOUCH)
        self.salvo = bool((code | always) & SALVO)
        self.family = self.most_players > 2
        self.shared_sheet = self.family  # one call strikes every opponent
        self.diving = self.family  # a submarine may lie under another ship
        self.decoys = self.family  # all ships but the first sink in silence
        self.named = not (code & UNNAMED or self.decoys)
        # The first so many ships are announced when sunk; without them a seat is out.
        self.vital = 1 if self.decoys else len(self.ships)


rules_for = Rules


def whole_grid(size: int) -> int:
    """Every square of a grid."""
    return line(0, ROW, size) * ((1 << size) - 1)
