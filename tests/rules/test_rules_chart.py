"""The chart may call a square sunk only when the public answers prove it."""

import random
from itertools import product

from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.chart import Chart
from pocketfleet.rules.grid import STEPS, line, squares_in, with_neighbours
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.waters import Waters
from pocketfleet_tools.records.notation import parse_fleet, parse_rules, parse_square
from support.every_rules import EVERY_RULES, for_rules


def shoot(fleet, squares):
    """The chart after each answer."""
    chart = Chart(Waters(fleet.rules))
    for square in squares:
        if chart.waters.afloat():
            assert chart.waters.take(square, fleet.answer(square, chart.waters))
            yield chart.update()


def hits_first(fleet, rng):
    """Every square, with most of those on ships early, which leaves the most room for doubt."""
    ships = fleet.squares()
    order = squares_in(fleet.rules.grid)
    return sorted(order, key=lambda square: rng.random() * (1 if ships >> square & 1 else 3))


def fits(chart, masks):
    """Whether ships lying so would have given all the answers, in their order."""
    waters, rules = chart.waters, chart.waters.rules
    union = sum(masks)
    if union.bit_count() != sum(rules.lengths) or union & waters.answered != waters.hits:
        return False
    if rules.no_touch and any(with_neighbours(mask) & union != mask for mask in masks):
        return False
    wrecks = [mask for mask in masks if not mask & ~waters.hits]
    return len(wrecks) == len(waters.sinkings) and all(
        any(
            mask >> square & 1 and not mask & ~hits and answer in (events.SUNK, events.NAMED + ship)
            for ship, mask in enumerate(masks)
        )
        for square, answer, hits in waters.sinkings
    )


@for_rules(
    lambda rules: not (rules.variant == "salvo" or rules.variant == "family"), EVERY_RULES
)  # family has no wrecks
def test_the_chart_is_true_of_the_real_fleet(rules):
    rng = random.Random(rules.code)
    for _ in range(15):
        fleet = random_fleet(rules, Chance(rng.randbytes(4)))
        for chart in shoot(fleet, hits_first(fleet, rng)):
            sunk = [n for n in range(rules.vital) if not fleet.masks[n] & ~chart.waters.hits]
            wrecks = sum(fleet.masks[n] for n in sunk)
            assert not chart.sunk & ~wrecks
            assert not wrecks & ~(chart.sunk | chart.doubtful)
            afloat = [rules.lengths[n] for n in range(len(rules.ships)) if n not in sunk]
            listed = [rules.lengths[n] for n in chart.afloat]
            assert all(listed.count(length) >= afloat.count(length) for length in afloat)
        assert not rules.no_touch or chart.sunk == fleet.squares()


@for_rules(lambda rules: rules.name == "quick" and rules.variant != "salvo")
def test_the_chart_is_true_of_every_fleet_that_fits_the_answers(rules):
    """By trying them all, with three ships on a grid of 5, where they are always touching."""
    rules = parse_rules(" ".join(rules.words))
    rules.size, rules.grid = 5, line(0, 16, 5) * 31
    rules.ships, rules.lengths, rules.vital = rules.ships[1:], rules.lengths[1:], 3
    rng, checked = random.Random(rules.code), 0
    for _ in range(25):
        fleet = random_fleet(rules, Chance(rng.randbytes(4)))
        for chart in shoot(fleet, hits_first(fleet, rng)):
            hits = chart.waters.hits
            if hits.bit_count() < 6 or not chart.sunk or rng.random() < 0.6:
                continue
            free = rules.grid ^ chart.waters.answered | hits
            ways = [
                [line(at, STEPS[h], n) for at in squares_in(free) for h in rules.headings]
                for n in rules.lengths
            ]
            ways = [[way for way in each if not way & ~free] for each in ways]
            for masks in product(*ways):
                if sum(masks) & hits == hits and fits(chart, masks):
                    checked += 1
                    assert not chart.sunk & ~sum(mask for mask in masks if not mask & ~hits)
    assert checked > 10


def test_a_doubt_is_kept_until_a_later_answer_settles_it():
    rules = parse_rules("quick")
    ships = "battleship A8:D8, cruiser C1:C3, submarine F5:H5, destroyer A1:B1"
    squares = [parse_square(name, rules) for name in ["A1", "C1", "B1", "C2", "C3"]]
    seen = [(chart.sunk, chart.doubtful) for chart in shoot(parse_fleet(ships, rules), squares)]
    assert seen[2] == (0b010, 0b101)
    assert seen[4] == (0b011 | line(2, 16, 3), 0)
