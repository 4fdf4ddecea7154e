"""Every level in real matches: it finishes, wastes no call and is hard to predict."""

import random
from collections import Counter

import pytest

from pocketfleet.ai.hiding import hide
from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.grid import square_name, squares_in, with_neighbours
from pocketfleet.rules.layout import fault
from pocketfleet.rules.match import MOST_CALLS, Match
from pocketfleet_tools.opponents import LEVEL_NAMES, Range, finish, make_player
from pocketfleet_tools.records.notation import parse_fleet, parse_rules, parse_square
from support.every_rules import for_rules

for_levels = pytest.mark.parametrize("level", LEVEL_NAMES)


def worth_a_call(match, fleets):
    """Squares that some opponent has yet to answer for; in no-touch, none beside a wreck."""
    worth = 0
    for seat in match.opponents():
        waters = match.waters[seat]
        wrecks = sum(mask for mask in fleets[seat].masks if not mask & ~waters.hits)
        barred = with_neighbours(wrecks) if match.rules.no_touch else 0
        worth |= match.rules.grid & ~waters.answered & ~barred
    return worth


def play_out(rules, levels, seed):
    """Check every volley of a match, and count the squares that were rightly called again."""
    rng = random.Random(seed)
    players = [make_player(level, rules, Chance(rng.randbytes(4))) for level in levels]
    fleets = [hide(player.level, rules, player.chance) for player in players]
    assert not any(fault(fleet) for fleet in fleets)
    match, again = Match(rules, len(levels)), 0
    match.apply(bytes((events.DICE,)) + rng.randbytes(events.DICE_BYTES))
    while not match.over:
        worth = worth_a_call(match, fleets)
        volley = finish(players[match.caller].volley(match))
        assert len(volley) == match.calls_due
        assert sum(worth >> square & 1 for square in volley) == min(len(volley), worth.bit_count())
        again += any(waters.called >> volley[0] & 1 for waters in match.waters)
        for square in volley:
            match.apply(bytes((events.CALL, square)))
        while match.awaits_answers():
            square = match.volley[0]
            answers = [fleets[n].answer(square, match.waters[n]) for n in match.opponents()]
            match.apply(match.pack(answers))
    assert match.calls < MOST_CALLS
    return again


@for_rules()
@for_levels
def test_no_level_wastes_a_call_or_fails_to_finish(rules, level):
    for seed in range(2):
        play_out(rules, [level, level], f"{rules.code} {seed}")


@for_rules(lambda rules: rules.family)
@for_levels
def test_a_family_table_finishes_by_calling_where_earlier_callers_may_hide(rules, level):
    tables = [[level] * seats for seats in range(3, 7)] + [[level, *LEVEL_NAMES]]
    assert sum(play_out(rules, levels, seed) for seed, levels in enumerate(tables)) > 0


@pytest.mark.parametrize("level", ["captain", "admiral"])
@pytest.mark.parametrize("words", ["quick", "quick unnamed"])
def test_a_hit_is_not_forgotten_when_the_ship_beside_it_sinks(level, words):
    rules = parse_rules(words)
    fleet = parse_fleet("battleship A8:D8, cruiser C4:E4, submarine H1:H3, destroyer D3:E3", rules)
    for seed in range(10):
        shooting = Range(make_player(level, rules, Chance(bytes((seed,)))))
        for name in ("D4", "D3", "E3"):
            square = parse_square(name, rules)
            shooting.tell(square, fleet.answer(square, shooting.target))
        assert square_name(shooting.volley()[0]) in ("C4", "E4", "D5")


@for_levels
def test_a_volley_cut_short_by_the_power_is_completed(level):
    match = Match(parse_rules("salvo"), 2)
    for event in (bytes((events.DICE, 5)) + bytes(7), b"\x00\x44", b"\x00\x55"):
        match.apply(event)
    rest = finish(make_player(level, match.rules, Chance(b"")).volley(match))
    assert len(set(rest) - {0x44, 0x55}) == len(rest) == 3


@for_levels
def test_openings_vary(level):
    rules = parse_rules("classic")
    players = [make_player(level, rules, Chance(b"%d" % seed)) for seed in range(200)]
    openings = Counter(Range(player).volley() for player in players)
    assert len(openings) >= 12
    assert max(openings.values()) < 40


def test_the_admiral_hides_all_over_the_grid():
    rules = parse_rules("classic")
    player = make_player("admiral", rules, Chance(b"hide"))
    fleets = [hide(player.level, rules, player.chance) for _ in range(2000)]
    taken = Counter(square for fleet in fleets for square in squares_in(fleet.squares()))
    # In uniform fleets a corner is taken in 8% and the middle in 21%.
    assert len(taken) == 100
    assert 0.11 < min(taken.values()) / len(fleets) < max(taken.values()) / len(fleets) < 0.25
