"""Which fleets are legal, and how random ones are drawn."""

import random
from collections import Counter

from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import line, squares_in
from pocketfleet.rules.layout import fault, random_fleet
from pocketfleet_tools.records.notation import format_fleet, parse_fleet, parse_rules
from support.every_rules import for_rules
from support.plain_referee import is_legal, ships_from


class CountedChance(Chance):
    draws = 0

    def below(self, limit):
        self.draws += 1
        return super().below(limit)


@for_rules(lambda rules: not rules.salvo and (rules.named or rules.family))
def test_legality_agrees_with_the_plain_referee(rules):
    rng, words, verdicts = random.Random(rules.code), rules.words, Counter()
    fleet = random_fleet(rules, Chance(b"walk"))
    for _ in range(4000 if rules.family else 500):
        # Near another ship, where the interesting cases are, or anywhere a byte can point.
        near = rng.choice(squares_in(fleet.squares())) + rng.choice([0, 0, -1, -15, -16, -17, -32])
        moved = Fleet(rules, fleet.spots)
        first = max(0, near) if rng.random() < 0.6 else rng.randrange(256)
        moved.put(rng.randrange(len(rules.ships)), first, rng.randrange(4))
        legal = is_legal(words, ships_from(words, moved.spots))
        assert (fault(moved) is None) == legal, moved.spots
        verdicts[fault(moved)] += 1
        fleet = moved if legal else fleet
    assert verdicts[None] > 5
    assert not rules.family or verdicts["a submarine may lie under only one ship"]


@for_rules()
def test_random_fleets_are_legal_come_at_once_and_survive_being_written(rules):
    for seed in range(20):
        chance = CountedChance(bytes((seed, rules.code)))
        fleet = random_fleet(rules, chance)
        assert is_legal(rules.words, ships_from(rules.words, fleet.spots))
        assert chance.draws < 1500
        assert parse_fleet(format_fleet(fleet), rules).spots == fleet.spots


def test_random_fleets_are_uniform():
    """Against an exact count, on a grid so small that ships crowd each other."""
    rules = parse_rules("quick")
    rules.size, rules.grid = 4, 0xF000F000F000F
    rules.ships, rules.lengths = rules.ships[:2], rules.lengths[:2]
    ways = [
        [
            m
            for first in range(64)
            for step in (1, 16)
            if not (m := line(first, step, n)) & ~rules.grid
        ]
        for n in rules.lengths
    ]
    legal = {(one, other) for one in ways[0] for other in ways[1] if not one & other}
    chance, each = Chance(b"uniform"), 100
    drawn = Counter(tuple(random_fleet(rules, chance).masks) for _ in range(each * len(legal)))
    assert set(drawn) == legal
    chi_square = sum((seen - each) ** 2 / each for seen in drawn.values())
    assert chi_square < len(legal) + 4 * (2 * len(legal)) ** 0.5
