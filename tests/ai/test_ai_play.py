"""Every level in real matches: it finishes, wastes no call and is hard to predict."""

import copy
import random
from collections import Counter

import pytest

from pocketfleet.ai.admiral import habits
from pocketfleet.play.referee import new_match
from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.grid import ROW, square_name, squares_in, with_neighbours
from pocketfleet.rules.match import MOST_CALLS
from pocketfleet.rules.placing import fault
from pocketfleet.variants.missions.tactics import Fogged
from pocketfleet.variants.weapons.reach import SONAR, STRIKE, TORPEDO, weapon_in
from pocketfleet_tools.bench.ai.duels import play_match
from pocketfleet_tools.opponents import (
    ADMIRAL,
    LEVEL_NAMES,
    LEVEL_OF,
    Range,
    finish,
    hide,
    make_player,
    player_at,
)
from pocketfleet_tools.records.notation import parse_fleet, parse_rules, parse_square
from support.every_rules import EVERY_RULES, for_rules, random_custom_rules

for_levels = pytest.mark.parametrize("level", LEVEL_NAMES)


def seated(level, rules, rng, fog=0):
    """As the handheld seats it against a stranger."""
    chance = Chance(rng.randbytes(4))
    player = player_at(LEVEL_OF[level], rules, chance, habits.read(b"", rules))
    return Fogged(player, fog) if fog else player


def proven_water(waters, fleet):
    rules, water = waters.rules, 0
    if rules.no_touch:
        water = with_neighbours(sum(mask for mask in fleet.masks if not mask & ~waters.hits))
        for step in (ROW - 1, ROW + 1) if len(rules.headings) == 2 else ():
            water |= waters.hits << step | waters.hits >> step
    for _, area, _ in waters.counts:
        water |= 0 if area & fleet.squares() & ~waters.hits else area
    return water


def play_out(rules, levels, seed, fog=0):
    """Check every call of a match. Count each weapon, and as CALL the squares called again."""
    rng = random.Random(seed)
    players = [seated(level, rules, rng, fog) for level in levels]
    fleets = [
        hide(LEVEL_OF[level], rules, player.chance)
        for level, player in zip(levels, players, strict=True)
    ]
    assert not any(fault(fleet) for fleet in fleets)
    match, seen = new_match(rules, len(levels)), Counter()
    for event in play_match(match, players, fleets, Chance(rng.randbytes(4))):
        if event[0] == events.CALL:
            worth = 0
            for seat in match.opponents():
                waters = match.waters[seat]
                worth |= rules.grid & ~waters.answered & ~proven_water(waters, fleets[seat])
            left = set(squares_in(worth)) - set(match.volley)
            assert event[1] in left or not left, square_name(event[1])
            seen[events.CALL] += any(waters.called >> event[1] & 1 for waters in match.waters)
        elif events.is_call(event):
            seen[weapon_in(event)] += 1
    assert match.calls < MOST_CALLS
    assert not match.liars
    return seen


@for_rules(among=[*EVERY_RULES, parse_rules("german unnamed salvo"), *random_custom_rules(25)])
def test_no_level_wastes_a_call_or_fails_to_finish(rules):
    for levels in (["cadet", "admiral"], ["captain", "cadet"]):
        play_out(rules, levels, f"{rules.words} {levels}")


@pytest.mark.parametrize("words", ["russian", "german salvo", "quick weapons", "family"])
@for_levels
def test_nor_does_it_in_fog(level, words):
    play_out(parse_rules(words), [level, level], words, fog=50)


@for_levels
def test_every_level_uses_every_weapon(level):
    rules = parse_rules("quick weapons")
    seen = sum((play_out(rules, [level, level], seed) for seed in range(4)), Counter())
    assert set(seen) >= {SONAR, STRIKE, TORPEDO}


def any_answer_that_passes(match, seat, rng, hit_rate):
    """The referee checks counts and not shapes, so most such answers fit no fleet."""
    ships = range(len(match.rules.ships))
    sinkings = [events.SUNK] + [events.NAMED + ship for ship in ships]
    hits = [events.HIT] + [events.NAMED_HIT + ship for ship in ships]
    answers = sorted(hits + sinkings, key=lambda answer: rng.random() + (answer in sinkings) / 4)
    answers.insert(len(answers) if rng.random() < hit_rate else 0, events.MISS)
    waters, square = copy.copy(match.waters[seat]), match.volley[0]
    if match.counted:
        twin = match.copy_to(match.afresh())
        return next(n for n in rng.sample(range(10), 10) if twin.note_answer(seat, square, n))
    return next((answer for answer in answers if waters.take(square, answer)), events.MISS)


@for_rules(among=EVERY_RULES[::3] + random_custom_rules(25, seed=1))
def test_answers_that_contradict_each_other_stop_no_level(rules):
    rng = random.Random(str(rules.words))
    for levels in (["admiral", "cadet"], ["captain", "admiral"]):
        players, match = [seated(level, rules, rng) for level in levels], new_match(rules, 2)
        hit_rate = rng.choice((0.05, 0.3, 0.9))
        match.apply(bytes((events.DICE,)) + rng.randbytes(events.DICE_BYTES))
        while not match.over:
            for event in events.events_in(finish(players[match.caller].turn(match))):
                match.apply(event)
            assert match.awaits_answers()
            while match.awaits_answers():
                answer = any_answer_that_passes(match, 1 - match.caller, rng, hit_rate)
                match.apply(match.pack([answer]))
        assert match.calls < MOST_CALLS


def next_calls(level, words, fleet, told, tries=30):
    """The squares that a level calls next, over many seeds, once it has heard these answered."""
    rules, calls = parse_rules(words), Counter()
    fleet = parse_fleet(fleet, rules)
    for seed in range(tries):
        shooting = Range(make_player(level, rules, Chance(bytes((seed,)))))
        for name in told.split():
            square = parse_square(name, rules)
            assert shooting.tell(square, fleet.answer(square, shooting.target))
        calls[square_name(shooting.volley()[0])] += 1
    return calls


@pytest.mark.parametrize("level", ["captain", "admiral"])
def test_hits_that_name_different_ships_are_not_taken_for_a_line(level):
    fleet = "battleship D3:D6, cruiser E3:E5, submarine H1:H3, destroyer A8:B8"
    assert set(next_calls(level, "quick", fleet, "D4 E4")) <= {"C4", "F4"}
    assert set(next_calls(level, "quick named-hits", fleet, "D4 E4")) & {"D3", "D5", "E3", "E5"}


def opening_odds(words):
    match = new_match(parse_rules(words), 2)
    match.apply(bytes((events.DICE, 5)) + bytes(7))
    admiral, weighings = make_player("admiral", match.rules, Chance(b"")), []
    for _ in range(2):
        list(admiral.weigh(match))
        weighings.append(list(admiral.odds))
    assert weighings[0] == weighings[1], "the first weighing left something behind"
    return admiral.odds


def test_with_diagonals_a_square_loses_a_share_of_all_eight_neighbours():
    # Salvo has the same ways for ships to lie, and no time for overlap.
    plain, sharpened = map(opening_odds, ("salvo diagonal", "classic diagonal"))
    for square in (0x00, 0x09, 0x44, 0x90, 0x99):
        around = with_neighbours(1 << square) & parse_rules("classic").grid ^ 1 << square
        lost = sum(plain[each] for each in squares_in(around)) / 20
        assert plain[square] - sharpened[square] == pytest.approx(lost, abs=8)


def test_names_tell_even_the_cadet_which_hit_is_left_beside_a_wreck():
    fleet = "battleship A8:D8, cruiser E3:E5, submarine H1:H3, destroyer C4:D4"
    plain, named = (
        next_calls("cadet", words, fleet, "C4 E4 D4", 200)
        for words in ("quick", "quick named-hits")
    )
    assert sum(named[name] for name in ("E3", "E5", "F4")) > 45
    assert sum(plain[name] for name in ("E3", "E5", "F4")) < 45


@for_rules(lambda rules: rules.variant == "family")
@for_levels
def test_a_family_table_finishes_by_calling_where_earlier_callers_may_hide(rules, level):
    tables = [[level] * seats for seats in (3, 6)] + [[level, *LEVEL_NAMES]]
    assert sum(play_out(rules, levels, n)[events.CALL] for n, levels in enumerate(tables)) > 0


@pytest.mark.parametrize("level", ["captain", "admiral"])
@pytest.mark.parametrize("words", ["quick", "quick unnamed"])
def test_a_hit_is_not_forgotten_when_the_ship_beside_it_sinks(level, words):
    fleet = "battleship A8:D8, cruiser C4:E4, submarine H1:H3, destroyer D3:E3"
    assert set(next_calls(level, words, fleet, "D4 D3 E3", 10)) <= {"C4", "E4", "D5"}


@for_levels
def test_a_volley_cut_short_by_the_power_is_completed(level):
    match = new_match(parse_rules("salvo"), 2)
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
    fleets = [hide(ADMIRAL, rules, player.chance) for _ in range(2000)]
    taken = Counter(square for fleet in fleets for square in squares_in(fleet.squares()))
    # In uniform fleets a corner is taken in 8% and the middle in 21%.
    assert len(taken) == 100
    assert 0.06 < min(taken.values()) / len(fleets) < max(taken.values()) / len(fleets) < 0.25
