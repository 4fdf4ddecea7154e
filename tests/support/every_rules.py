"""Every rule set with every mix of the switches that it offers."""

import pytest

from pocketfleet.rules.rulesets import RULE_SETS, Rules

_CODES = {
    Rules(number << 4 | switches).code
    for number, rule_set in enumerate(RULE_SETS[:5])
    for switches in range(16)
    if not switches & ~rule_set[4]
}
EVERY_RULES = [Rules(code) for code in sorted(_CODES)]


def for_rules(condition=lambda rules: True):
    chosen = [rules for rules in EVERY_RULES if condition(rules)]
    return pytest.mark.parametrize("rules", chosen, ids=lambda rules: "+".join(rules.words))
