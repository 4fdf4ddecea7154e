"""The search for a fleet that fits a paper seat's answers, and the squares that it suspects."""

import random
from collections import Counter

import pytest

from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.chart import Chart
from pocketfleet.rules.doubt import Search, suspects
from pocketfleet.rules.grid import ROW, squares_in
from pocketfleet.rules.placing import fault, random_fleet
from pocketfleet.rules.waters import Waters
from pocketfleet.variants.weapons.reach import sounded
from pocketfleet_tools.records.notation import parse_rules
from support.every_rules import EVERY_RULES, random_custom_rules


def searched(waters):
    search = Search(waters)
    for _ in search.run():
        pass
    return search


def calls(waters, rng):
    """As a person makes them: beside a hit that is in no wreck, or else anywhere."""
    chart = Chart(waters)
    while waters.afloat():
        free, hits = waters.rules.grid ^ waters.answered, waters.hits & ~chart.update().sunk
        beside = hits << 1 | hits >> 1 | hits << ROW | hits >> ROW
        yield rng.choice(squares_in(beside & free or free))


def test_true_answers_are_never_impossible_and_the_fleet_found_gives_them():
    rng, found = random.Random("true"), Counter()
    for rules in [each for each in EVERY_RULES if each.variant != "salvo"] + random_custom_rules(
        30
    ):
        fleet, waters, said = random_fleet(rules, Chance(rng.randbytes(4))), Waters(rules), []
        for square in calls(waters, rng):
            if rules.variant == "weapons" and rng.random() < 0.1:
                area = sounded(square, rules.grid)
                waters.counts += ((square, area, (fleet.squares() & area).bit_count()),)
            said.append((square, fleet.answer(square, waters)))
            assert waters.take(*said[-1])
            if waters.afloat() and rng.random() < 0.9:
                continue
            search, again = searched(waters), Waters(rules)
            assert not search.impossible, rules.words
            found[bool(search.fleet)] += 1
            if search.fleet:
                assert rules.divers or not fault(search.fleet)
                assert all(
                    (search.fleet.squares() & area).bit_count() == n for _, area, n in waters.counts
                )
                for at, answer in said:
                    assert search.fleet.answer(at, again) == answer and again.take(at, answer)
    assert found[True] > 20 * found[False]


def slip_is_suspected(rules, true, false, rng):
    """Play on after one slip until it is caught. None if the match had no place for it."""
    fleet = random_fleet(rules, Chance(rng.randbytes(4)))
    honest, waters, slip, after = Waters(rules), Waters(rules), None, rng.randrange(30)
    for number, square in enumerate(calls(waters, rng)):
        answer = fleet.answer(square, honest)
        honest.take(square, answer)
        if slip is None and number >= after and events.verdict_of(answer) == true:
            slip, answer = square, false
        if not waters.take(square, answer) or (slip is not None and searched(waters).impossible):
            return slip == square or slip in suspects(waters, square)[:5]
    assert slip is None, "the match ended with the slip unseen"
    return None


@pytest.mark.parametrize("words", ["quick", "russian"])
@pytest.mark.parametrize(
    ("true", "false", "least"),
    [(events.HIT, events.MISS, 6), (events.MISS, events.HIT, 9), (events.SUNK, events.HIT, 9)],
    ids=["a hit denied", "a hit invented", "a sinking not said"],
)
def test_a_slip_is_caught_and_is_mostly_among_the_first_suspects(words, true, false, least):
    rules, rng = parse_rules(words), random.Random(words)
    assert sum(bool(slip_is_suspected(rules, true, false, rng)) for _ in range(12)) >= least
