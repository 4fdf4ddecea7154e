"""Rules from their words, as in a match record."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import CUSTOM, HOUSE_RULES, RULE_SETS, make_rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.ruleset import Rules


def rules_named(words: list[str]) -> Rules:
    """Undo `Rules.words`, such as `custom 9x9 4-3-2 no-touch`. Raises RuleError."""
    names, name = [row.name for row in RULE_SETS], words[0] if words else ""
    if name not in names:
        raise RuleError(f"'{name[:40]}' is not a rule set; choose from {', '.join(names)}")
    plain, switches, size, lengths = make_rules(names.index(name) << 4), words[1:], 0, b""
    if plain.code == CUSTOM:
        size, lengths = _grid_and_fleet(switches[:2])
        switches = switches[2:]
    code, bits = plain.code, dict(HOUSE_RULES)
    for switch in switches:
        if switch not in bits:
            known = ", ".join(each for each, _ in HOUSE_RULES)
            raise RuleError(f"'{switch[:40]}' is not a house rule; choose from {known}")
        if not bits[switch] & (plain.choices | plain.switches):
            raise RuleError(f"the house rule {switch} is not offered with {name}")
        code |= bits[switch] & plain.choices
    return make_rules(code, size, lengths)


def _grid_and_fleet(words: list[str]) -> tuple[int, bytes]:
    sides, ships = (words[0].split("x"), words[1].split("-")) if len(words) == 2 else ([], [])
    if len(sides) != 2 or any(n.strip("0123456789") or not 0 < len(n) < 3 for n in sides + ships):
        raise RuleError("custom needs a grid and its ships' lengths, as in 'custom 9x9 4-3-3-2'")
    if int(sides[0]) != int(sides[1]) or not int(sides[0]):
        raise RuleError("a grid is square, as in 9x9")
    return int(sides[0]), bytes(map(int, ships))
