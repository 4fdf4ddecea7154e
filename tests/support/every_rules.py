"""Rules to test under: every mix that version 1 can hold, and a few of all the others."""

import random

import pytest

from pocketfleet.rules.rulesets import RULE_SETS, make_rules
from pocketfleet.rules.wording import rules_named
from support.plain_referee import SWITCHES, is_offered

_CODES = {
    make_rules(number << 4 | switches).code
    for number, rule_set in enumerate(RULE_SETS[:5])
    for switches in range(16)
    if not switches & ~make_rules(number << 4).choices
}
_NEWER = [
    "russian",
    "german salvo unnamed",
    "quick shoot-again named-hits weapons",
    "custom 6x6 3-2-2-1 diagonal no-touch weapons",
    "custom 7x7 4-3-3-2-2-1-1 salvo named-hits",
]
VERSION_1_RULES = [make_rules(code) for code in sorted(_CODES)]
EVERY_RULES = VERSION_1_RULES + [rules_named(words.split()) for words in _NEWER]


def for_rules(condition=lambda rules: True, among=VERSION_1_RULES):
    chosen = [rules for rules in among if condition(rules)]
    return pytest.mark.parametrize("rules", chosen, ids=lambda rules: "+".join(rules.words))


def custom_words(rng, size, ships):
    longest = rng.randint(1, 6)
    return [
        "custom",
        f"{size}x{size}",
        "-".join(str(rng.randint(1, longest)) for _ in range(ships)),
    ]


def random_custom_rules(count, seed=0):
    """Any grid, fleet and switches that go together."""
    rng, found = random.Random(seed), []
    while len(found) < count:
        words = custom_words(rng, rng.randint(6, 12), rng.randint(1, 10))
        words += [switch for switch in SWITCHES if rng.random() < 0.5]
        found += [rules_named(words)] if is_offered(words) else []
    return found
