"""Who comes to an evening of the soak, with what handhelds, and what they play."""

from __future__ import annotations

import random
from contextlib import suppress
from dataclasses import dataclass

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.ruleset import Rules
from pocketfleet.rules.rulesets import (
    CUSTOM,
    FAMILY,
    HOUSE_RULES,
    LARGEST_GRID,
    LONGEST_SHIP,
    MOST_SHIPS,
    RULE_SETS,
    SMALLEST_GRID,
    make_rules,
)
from pocketfleet.rules.setup import Seat
from pocketfleet_tools.opponents import LEVELS

NAMES = ("Mom", "Dad", "Ann", "Bo", "Cecilia", "Dirk")
_NEWEST_VERSIONS = {"0.1": 1, "0.2": 2}  # of the link, in each release
TRAITS = (
    "in version 2",
    "custom",
    "released host",
    "released guests",
    *(f"with release {release}" for release in _NEWEST_VERSIONS),
)
_FULL_NAMES = ("Zoë", "Alexandra", "Alexandre", "Åsa", "Françoise", "Dirk")
_RELEASED_SHARE = 0.3  # of the handhelds


@dataclass
class Party:
    """`lineup` has each handheld's seats, the host's first."""

    rules: Rules
    lineup: list[list[Seat]]
    released: dict[int, str]  # the handhelds that run a release, and which

    def traits(self) -> list[str]:
        """Those of TRAITS that it has."""
        rules, old = self.rules, self.released
        has = [rules.version == 2, rules.is_custom, 0 in old, any(old)]
        has += [release in old.values() for release in _NEWEST_VERSIONS]
        return [trait for trait, present in zip(TRAITS, has, strict=True) if present]


def draw(chance: random.Random, with_released: bool) -> Party:
    """Two in five play family, one another game of version 1, and two a game of version 2."""
    version, family = chance.choices([(1, True), (1, False), (2, False)], (2, 1, 2))[0]
    rules = _draw_rules(chance, version, family)
    handhelds = chance.randint(2, rules.most_players)
    able = [release for release, newest in _NEWEST_VERSIONS.items() if version <= newest]
    old = [n for n in range(handhelds) if chance.random() < _RELEASED_SHARE]
    released = {n: chance.choice(able) for n in old if with_released}
    lineup: list[list[Seat]] = [[] for _ in range(handhelds)]
    for number in range(chance.randint(handhelds, rules.most_players)):
        at = number if number < handhelds else chance.randrange(handhelds)
        if number >= handhelds and chance.random() < 0.3:
            level = chance.randrange(1, len(LEVELS))
            lineup[0].append(Seat(LEVELS[level], level))
        else:
            names = NAMES if released.get(at) == "0.1" else chance.choice((NAMES, _FULL_NAMES))
            lineup[at].append(Seat(names[number]))
    return Party(rules, lineup, released)


def _draw_rules(chance: random.Random, version: int, family: bool) -> Rules:
    while True:
        code = chance.choice([*range(len(RULE_SETS)), CUSTOM >> 4]) << 4
        code = FAMILY if family else code
        code |= (
            sum(bit for _, bit in HOUSE_RULES if chance.random() < 0.4) & make_rules(code).choices
        )
        size = chance.randint(SMALLEST_GRID, LARGEST_GRID)
        longest, ships = chance.randint(1, LONGEST_SHIP), chance.randint(1, MOST_SHIPS)
        lengths = bytes(chance.randint(1, longest) for _ in range(ships))
        with suppress(RuleError):  # switches that clash, or too crowded a fleet
            rules = make_rules(code, size, lengths)
            if (rules.version, rules.variant == "family") == (version, family):
                return rules
