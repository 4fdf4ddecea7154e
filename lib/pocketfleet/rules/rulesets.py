"""The rule sets, as data, and the house rules that can be switched on over them."""

from __future__ import annotations

from pocketfleet.parts import PARTS, part_named
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.grid import ACROSS, DOWN, ROW, line
from pocketfleet.rules.ruleset import Rules
from pocketfleet.words import say

# The bits of a code. A part that is a house rule has its bit in the table of parts.
DIAGONAL, NO_TOUCH, UNNAMED, SALVO = 1, 2, 4, 8
RULE_SET = 0xF0
SHOOT_AGAIN, NAMED_HITS = 0x100, 0x200
HANDICAPS = 11  # from this bit up, three bits for each of two seats: what a variant withholds
_HANDICAP_BITS = 0o77 << HANDICAPS
# A rule set says which of these it offers. The later house rules suit every game for two.
_FIRST_FOUR = DIAGONAL | NO_TOUCH | UNNAMED | SALVO

_SWITCHES = {
    DIAGONAL: "diagonal",
    NO_TOUCH: "no-touch",
    UNNAMED: "unnamed",
    SHOOT_AGAIN: "shoot-again",
    NAMED_HITS: "named-hits",
}
_VARIANTS = {part.switch: part.name for part in PARTS if part.switch}
HOUSE_RULES = [
    (name, bit) for bit, name in sorted(list(_SWITCHES.items()) + list(_VARIANTS.items()))
]
_CLASHES = (SALVO | SHOOT_AGAIN, UNNAMED | NAMED_HITS)  # and a match has one variant at most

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
SMALLEST_GRID, LARGEST_GRID, MOST_SHIPS, LONGEST_SHIP = 6, 12, 10, 6


class RuleSet:
    """A row of the table. Ships go from the longest, with a length if it is not the usual one."""

    def __init__(
        self,
        name: str,
        size: int,
        ships: str,
        always: int = 0,
        offered: int = _FIRST_FOUR,
        variant: str = "",
    ) -> None:
        self.name, self.size, self.ships = name, size, ships
        self.always, self.offered, self.variant = always, offered & ~always, variant

    def is_here(self) -> bool:
        """Whether this handheld has the part that it needs, if it needs one."""
        return not self.variant or part_named(self.variant) is not None


_CLASSIC = "carrier battleship cruiser submarine destroyer"
_RUSSIAN = "battleship " + "cruiser " * 2 + "destroyer " * 3 + "boat " * 4
_GERMAN = "battleship:5 " + "cruiser:4 " * 2 + "destroyer:3 " * 3 + "submarine:2 " * 4
# Saves and other handhelds know a rule set by its place here, so add new ones at the end.
RULE_SETS = (
    RuleSet("classic", 10, _CLASSIC),
    RuleSet("salvo", 10, _CLASSIC, always=SALVO, variant="salvo"),
    RuleSet("quick", 8, "battleship cruiser submarine destroyer"),
    RuleSet("grand", 12, "dreadnought carrier battleship frigate cruiser submarine destroyer"),
    RuleSet("family", 10, "battleship submarine submarine pt pt", 0, DIAGONAL, "family"),
    RuleSet("russian", 10, _RUSSIAN, NO_TOUCH | SHOOT_AGAIN, DIAGONAL | UNNAMED),
    RuleSet("german", 10, _GERMAN, always=NO_TOUCH),
    RuleSet("custom", 7, "battleship cruiser destroyer destroyer"),
)
CLASSIC, FAMILY, CUSTOM = 0x00, 0x40, 0x70  # codes
FIRST_OF_VERSION_2 = 0x50
_CLASSIC_SALVO = 0x10
_FAMILY_SEATS = 6
_FAMILY_DIVERS = 0b00110  # its submarines


def make_rules(code: int = CLASSIC, size: int = 0, lengths: bytes = b"") -> Rules:
    """The rules that a code stands for. A size and lengths are for custom. Raises RuleError."""
    if code & SALVO and code & RULE_SET == CLASSIC:
        code += _CLASSIC_SALVO - SALVO
    rules = Rules()
    rules.code, rules.rule_set = code, (code & RULE_SET) >> 4
    if rules.rule_set >= len(RULE_SETS):
        raise RuleError("unknown rule set")
    row, is_family = RULE_SETS[rules.rule_set], code & RULE_SET == FAMILY
    if not row.is_here():
        raise RuleError(say("this handheld lacks {part}", part=row.variant))
    rules.name, rules.words = row.name, [row.name]
    rules.version = 1 if code < FIRST_OF_VERSION_2 else 2
    rules.most_players = _FAMILY_SEATS if is_family else 2
    _set_switches(rules, row)
    _set_fleet(rules, row, size, lengths)
    rules.words += house_rules_in(code)
    rules.grid = whole_grid(rules.size)
    rules.divers, rules.decoys = _FAMILY_DIVERS if is_family else 0, is_family
    rules.vital = 1 if is_family else len(rules.ships)
    rules.named = not (rules.switches & UNNAMED or rules.decoys)
    return rules


def house_rules_in(switches: int) -> list[str]:
    """The names of the house rules whose bits are set."""
    return [name for name, switch in HOUSE_RULES if switches & switch]


def whole_grid(size: int) -> int:
    """Every square of a grid."""
    return line(0, ROW, size) * ((1 << size) - 1)


def _set_switches(rules: Rules, row: RuleSet) -> None:
    known, asked = sum(bit for _, bit in HOUSE_RULES), rules.code & ~(RULE_SET | _HANDICAP_BITS)
    later = 0 if rules.most_players > 2 else ~(_FIRST_FOUR | row.always)
    rules.choices, rules.switches = (row.offered | later) & known, asked | row.always
    if asked & ~known:
        raise RuleError("unknown house rule")
    if asked & ~rules.choices:
        raise RuleError(f"{row.name} does not offer that house rule")
    variants = [bit for bit in sorted(_VARIANTS) if rules.switches & bit]
    for pair in _CLASHES + ((sum(variants[:2]),) if len(variants) > 1 else ()):
        if rules.switches & pair == pair:
            first, second = house_rules_in(pair)
            why = say("{one} does not go with {other}", one=say(second), other=say(first))
            raise RuleError(why)
    rules.variant = _VARIANTS[variants[0]] if variants else row.variant
    rules.part = part_named(rules.variant)
    rules.house_rules = house_rules_in(rules.switches)
    rules.headings = (0, 1, 2, 3) if rules.switches & DIAGONAL else (ACROSS, DOWN)
    rules.no_touch = bool(rules.switches & NO_TOUCH)
    rules.shoot_again = bool(rules.switches & SHOOT_AGAIN)
    rules.named_hits = bool(rules.switches & NAMED_HITS)


def _set_fleet(rules: Rules, row: RuleSet, size: int, lengths: bytes) -> None:
    rules.size, rules.ships = row.size, [ship.split(":")[0] for ship in row.ships.split()]
    rules.lengths = bytes(LENGTHS.get(ship) or int(ship[-1]) for ship in row.ships.split())
    rules.is_custom = rules.code & RULE_SET == CUSTOM
    rules.is_crowded = rules.code & RULE_SET >= FIRST_OF_VERSION_2
    if not rules.is_custom:
        return
    size, lengths = size or rules.size, lengths or rules.lengths
    if not SMALLEST_GRID <= size <= LARGEST_GRID:
        why = say("a grid is from {least} to {most} squares wide")
        raise RuleError(why.format(least=SMALLEST_GRID, most=LARGEST_GRID))
    if len(lengths) > MOST_SHIPS or not 0 < min(lengths) <= max(lengths) <= LONGEST_SHIP:
        why = say("a fleet is 1 to {ships} ships of 1 to {longest} squares")
        raise RuleError(why.format(ships=MOST_SHIPS, longest=LONGEST_SHIP))
    if 3 * sum(lengths) > size * size:
        why = say("too crowded: {taken} squares are more than a third of {all}")
        raise RuleError(why.format(taken=sum(lengths), all=size * size))
    if rules.no_touch and 3 * (sum(lengths) + len(lengths)) > (size + 1) ** 2:
        raise RuleError(say("too crowded for no-touch"))
    rules.size, rules.lengths = size, bytes(sorted(lengths, reverse=True))
    rules.ships = [_BY_LENGTH[length] for length in rules.lengths]
    rules.words += [f"{size}x{size}", "-".join(map(str, rules.lengths))]
