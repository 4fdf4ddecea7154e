"""The rule sets, as data, and the house rules that can be switched on over them."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.grid import ACROSS, DOWN, ROW, line

DIAGONAL, NO_TOUCH, UNNAMED, SALVO = 1, 2, 4, 8
SWITCHES = ("diagonal", "no-touch", "unnamed", "salvo")  # those of version 1, by their bits
_ANY = DIAGONAL | NO_TOUCH | UNNAMED | SALVO
SHOOT_AGAIN, NAMED_HITS, WEAPONS = 0x100, 0x200, 0x400  # offered with every game for two
HOUSE_RULES = tuple(
    zip(
        SWITCHES + ("shoot-again", "named-hits", "weapons"),
        (DIAGONAL, NO_TOUCH, UNNAMED, SALVO, SHOOT_AGAIN, NAMED_HITS, WEAPONS),
    )
)
CLASHES = (SALVO | SHOOT_AGAIN, SALVO | WEAPONS, UNNAMED | NAMED_HITS)
WITHHELD = 11  # from this bit up, three bits for each of two seats: the weapons that it lacks
_RULE_SET = 0xF0

LENGTHS = {
    "dreadnought": 6,
    "carrier": 5,
    "battleship": 4,
    "frigate": 4,
    "cruiser": 3,
    "submarine": 3,
    "destroyer": 2,
    "pt": 2,
    "boat": 1,
}
_BY_LENGTH = ("", "boat", "destroyer", "cruiser", "battleship", "carrier", "dreadnought")
_CLASSIC = "carrier battleship cruiser submarine destroyer"
_RUSSIAN = "battleship " + "cruiser " * 2 + "destroyer " * 3 + "boat " * 4
_GERMAN = "battleship:5 " + "cruiser:4 " * 2 + "destroyer:3 " * 3 + "submarine:2 " * 4

# Name, grid size, most players, switches always on, switches offered, ships from the longest.
# Saves and the link name a rule set by its place here, so add new ones at the end.
RULE_SETS = (
    ("classic", 10, 2, 0, _ANY, _CLASSIC),
    ("salvo", 10, 2, SALVO, _ANY - SALVO, _CLASSIC),
    ("quick", 8, 2, 0, _ANY, "battleship cruiser submarine destroyer"),
    ("grand", 12, 2, 0, _ANY, "dreadnought carrier battleship frigate cruiser submarine destroyer"),
    ("family", 10, 6, 0, DIAGONAL, "battleship submarine submarine pt pt"),
    ("russian", 10, 2, NO_TOUCH | SHOOT_AGAIN, DIAGONAL | UNNAMED, _RUSSIAN),
    ("german", 10, 2, NO_TOUCH, _ANY - NO_TOUCH, _GERMAN),
    ("custom", 7, 2, 0, _ANY, "battleship cruiser destroyer destroyer"),
)
FAMILY = 4 << 4  # the code of the rule set that has room for more than two
CUSTOM = 7 << 4  # and of the one that takes any grid and fleet
SMALLEST_GRID, LARGEST_GRID, MOST_SHIPS, LONGEST_SHIP = 6, 12, 10, 6


class Rules:
    """A rule set with its house rules, from its code: `rule set << 4 | switches`."""

    def __init__(self, code: int = 0, size: int = 0, lengths: bytes = b"") -> None:
        """A size and lengths are for the custom rule set. Raises RuleError."""
        if code & SALVO and not code & _RULE_SET:
            code += (1 << 4) - SALVO  # classic with salvo is the rule set salvo
        self.code, self.rule_set = code, (code & _RULE_SET) >> 4
        if self.rule_set >= len(RULE_SETS):
            raise RuleError("unknown rule set")
        row = RULE_SETS[self.rule_set]
        self.name, self.size, self.most_players, always, self.offered, ships = row
        self.version = 1 if code < FAMILY + 16 else 2  # the oldest format that can hold them
        self.family = self.most_players > 2
        self.choices = self.offered  # every switch that is offered, the newer ones too
        if not self.family:
            self.choices |= (SHOOT_AGAIN | NAMED_HITS | WEAPONS) & ~always
        self.switches = on = code & ~_RULE_SET & (1 << WITHHELD) - 1 | always
        self.ships = [ship.split(":")[0] for ship in ships.split()]
        self.lengths = bytes(LENGTHS.get(ship) or int(ship[-1]) for ship in ships.split())
        self.words = [self.name]
        self.no_touch = bool(on & NO_TOUCH)
        if code & _RULE_SET == CUSTOM:
            self._customise(size or self.size, lengths or self.lengths)
        self.words += house_rules_in(code)
        self._refuse_odd_switches()
        self.grid = whole_grid(self.size)
        self.headings = (0, 1, 2, 3) if on & DIAGONAL else (ACROSS, DOWN)
        self.salvo = bool(on & SALVO)
        self.shoot_again = bool(on & SHOOT_AGAIN)
        self.named_hits = bool(on & NAMED_HITS)
        self.weapons = bool(on & WEAPONS)
        self.shared_sheet = self.family  # one call strikes every opponent
        self.diving = self.family  # a submarine may lie under another ship
        self.decoys = self.family  # all ships but the first sink in silence
        self.named = not (on & UNNAMED or self.decoys)
        # The first so many ships are announced when sunk; without them a seat is out.
        self.vital = 1 if self.decoys else len(self.ships)

    @staticmethod
    def decode(data: bytes) -> tuple[Rules, bytes]:
        """The rules at the start of some bytes, and what follows them. Raises RuleError.

        Version 2 spells out the grid and the fleet, so a rule set from a later release is played
        as a custom one.
        """
        if not data:
            raise RuleError("no rules")
        if data[0] < FAMILY + 16:
            return Rules(data[0]), data[1:]
        end = 5 + data[0] - 0x80
        if not 5 < end <= len(data):
            raise RuleError("unknown rule set")
        code, size, lengths = int.from_bytes(data[1:4], "little"), data[4], data[5:end]
        for row in ((code & _RULE_SET) >> 4, CUSTOM >> 4):
            if row < len(RULE_SETS):
                rules = Rules(code & ~(_RULE_SET | RULE_SETS[row][3]) | row << 4, size, lengths)
                if (rules.size, rules.lengths) == (size, lengths):
                    return rules, data[end:]
        raise RuleError("unknown rule set")

    def encode(self, version: int) -> bytes:
        """The code; or in version 2, `0x80 + ships`, code and all switches (3), size, lengths."""
        if version == 1:
            return bytes((self.code,))
        code = (self.code | self.switches).to_bytes(3, "little")
        return bytes((0x80 + len(self.lengths),)) + code + bytes((self.size,)) + self.lengths

    def kind_of(self, ship: int) -> int:
        """The first ship that has the same name."""
        return self.ships.index(self.ships[ship])

    def _customise(self, size: int, lengths: bytes) -> None:
        if not SMALLEST_GRID <= size <= LARGEST_GRID:
            raise RuleError(f"a grid is from {SMALLEST_GRID} to {LARGEST_GRID} squares wide")
        if len(lengths) > MOST_SHIPS or not 0 < min(lengths) <= max(lengths) <= LONGEST_SHIP:
            raise RuleError(f"a fleet is 1 to {MOST_SHIPS} ships of 1 to {LONGEST_SHIP} squares")
        if 3 * sum(lengths) > size * size:
            raise RuleError(
                f"too crowded: {sum(lengths)} squares are more than a third of {size * size}"
            )
        if self.no_touch and 3 * (sum(lengths) + len(lengths)) > (size + 1) ** 2:
            raise RuleError("too crowded for no-touch")
        self.size, self.lengths = size, bytes(sorted(lengths, reverse=True))
        self.ships = [_BY_LENGTH[length] for length in self.lengths]
        self.words += [f"{size}x{size}", "-".join(map(str, self.lengths))]

    def _refuse_odd_switches(self) -> None:
        if self.code >> WITHHELD + 6:
            raise RuleError("unknown house rule")
        if self.code & self.switches & ~self.choices:
            raise RuleError(f"{self.name} does not offer that house rule")
        for pair in CLASHES:
            if self.switches & pair == pair:
                first, second = house_rules_in(pair)
                raise RuleError(f"{second} does not go with {first}")


rules_for = Rules


def house_rules_in(switches: int) -> list[str]:
    """Their names."""
    return [name for name, switch in HOUSE_RULES if switches & switch]


def whole_grid(size: int) -> int:
    """Every square of a grid."""
    return line(0, ROW, size) * ((1 << size) - 1)
