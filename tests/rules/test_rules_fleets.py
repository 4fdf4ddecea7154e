"""Which fleets are legal, and how random ones are drawn."""

import random
from collections import Counter
from itertools import product
from statistics import mean

import pytest

from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import line, squares_in, with_neighbours
from pocketfleet.rules.placing import fault, random_fleet
from pocketfleet_tools.records.notation import format_fleet, parse_fleet, parse_rules
from support.every_rules import EVERY_RULES, for_rules
from support.plain_referee import is_legal, is_offered, ships_from


class CountedChance(Chance):
    draws = 0

    def below(self, limit):
        self.draws += 1
        return super().below(limit)


@for_rules(
    lambda rules: rules.variant != "salvo" and (rules.named or rules.variant == "family"),
    EVERY_RULES,
)
def test_legality_agrees_with_the_plain_referee(rules):
    rng, words, verdicts = random.Random(rules.code), rules.words, Counter()
    fleet = random_fleet(rules, Chance(b"walk"))
    for _ in range(4000 if rules.variant == "family" else 500):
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
    assert rules.variant != "family" or verdicts["a submarine may lie under only one ship"]


@for_rules(among=EVERY_RULES)
def test_random_fleets_are_legal_come_at_once_and_survive_being_written(rules):
    for seed in range(20):
        chance = CountedChance(f"{seed} {rules.code}".encode())
        fleet = random_fleet(rules, chance)
        assert is_legal(rules.words, ships_from(rules.words, fleet.spots))
        assert chance.draws < 1500
        assert parse_fleet(format_fleet(fleet), rules).masks == fleet.masks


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


def crowded(rng):
    """A custom fleet to which no square can be added."""
    size, switches = rng.randint(6, 12), rng.choice([[], ["no-touch"], ["no-touch", "diagonal"]])
    lengths, words = [1], []
    for _ in range(150):
        grown = lengths + [0] * (rng.random() < 0.3)
        grown[rng.choice([-1, rng.randrange(len(grown))]) if grown[-1] else -1] += 1
        trial = ["custom", f"{size}x{size}", "-".join(map(str, grown)), *switches]
        if max(grown) <= 6 and is_offered(trial):
            lengths, words = grown, trial
    return " ".join(words)


def test_the_most_crowded_fleets_are_dealt_in_a_few_tries():
    rng = random.Random("crowded")
    for words in ["german"] * 20 + [crowded(rng) for _ in range(60)]:
        rules, chance = parse_rules(words), CountedChance(rng.randbytes(4))
        fleet = random_fleet(rules, chance)
        assert is_legal(rules.words, ships_from(rules.words, fleet.spots))
        assert chance.draws <= 7 * len(rules.ships), words


@pytest.mark.parametrize("words", ["custom 6x6 4-3-3-2", "custom 6x6 3-2-2-1 no-touch"])
def test_crowded_fleets_lie_as_uniform_ones_do(words):
    """Laid one after another and left there, the longest ship would shun the rim."""
    rules, rng, chance = parse_rules(words), random.Random(words), Chance(b"crowded")
    runs = [[line(at, step, n) for at in range(96) for step in (1, 16)] for n in rules.lengths]
    ways = [[way for way in each if not way & ~rules.grid] for each in runs]
    uniform = []
    while len(uniform) < 1200:
        masks = [rng.choice(each) for each in ways]
        reach = [with_neighbours(mask) if rules.no_touch else mask for mask in masks]
        if not any(reach[one] & masks[other] for one in range(4) for other in range(one)):
            uniform.append(masks)
    dealt = [random_fleet(rules, chance).masks for _ in uniform]
    middle, top = line(17, 16, 4) * 15, line(0, 16, 3) * 63
    for ship, region in product(range(4), (middle, top, line(0, 16, 6) * 7)):
        shares = [
            mean((masks[ship] & region).bit_count() for masks in fleets) / rules.lengths[ship]
            for fleets in (uniform, dealt)
        ]
        assert shares[0] == pytest.approx(shares[1], abs=0.055)
