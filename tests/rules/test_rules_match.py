"""The match against the plain referee, and the events that it must refuse."""

import random
from collections import Counter

import pytest

from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.commentary import closing_line, event_line
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.layout import random_fleet
from pocketfleet.rules.match import Match
from pocketfleet.rules.rulesets import Rules
from pocketfleet_tools.records.notation import parse_rules
from support.every_rules import EVERY_RULES, for_rules
from support.plain_referee import Referee, cells_of, ships_from

NAMES = [f"P{seat}" for seat in range(6)]


def dice(*throws):
    digits = sum((throw - 1) * 6**place for place, throw in enumerate(throws))
    return bytes((events.DICE,)) + digits.to_bytes(events.DICE_BYTES, "little")


def begun(words, seats=2, first=0):
    match = Match(parse_rules(words), seats)
    match.apply(dice(*[1] * first, 6))
    return match


def play_both(rules, seed, repeats=0.1, resigning=0.0):
    """Play at random, hold the two referees to each other at every turn, and give the ending."""
    rng, words = random.Random(seed), rules.words
    seats = rng.randint(2, rules.most_players)
    fleets = [random_fleet(rules, Chance(rng.randbytes(4))) for _ in range(seats)]
    plain = Referee(words, [ships_from(words, f.spots) for f in fleets], rng.randrange(seats))
    match, lines = begun(" ".join(words), seats, plain.caller), []
    orders = [rng.sample(sorted(cells_of(words)), rules.size**2) for _ in fleets]

    def apply(event):
        lines.extend(filter(None, [event_line(match, NAMES, event)]))
        match.apply(event)

    while not plain.ending:
        assert match.calls_due == plain.volley_size()
        if rng.random() < resigning:
            seat = rng.choice(plain.playing)
            plain.resign(seat)
            apply(bytes((events.RESIGN | seat,)))
        else:
            order, called = orders[plain.caller], plain.called[plain.caller]
            if rng.random() >= repeats:
                order = [cell for cell in order if cell not in called] or order
            cells = order[: plain.volley_size()]
            plain.turn(cells)
            for row, column in cells:
                apply(bytes((events.CALL, row * 16 + column)))
            original, match = match, Match(match.rules, len(match.waters))
            original.copy_to(match)  # so that a field which it forgets is caught
            while match.awaits_answers():
                square = match.volley[0]
                answers = [fleets[n].answer(square, match.waters[n]) for n in match.opponents()]
                apply(match.pack(answers))
        assert (lines, closing_line(match, NAMES)) == (plain.lines, plain.closing_line())
    assert (match.playing, match.calls, match.liars) == (plain.playing, plain.calls, [])
    return plain


def test_the_mixes_of_rules_are_all_there():
    expected = {"classic": 8, "salvo": 8, "quick": 16, "grand": 16, "family": 2}
    assert Counter(rules.name for rules in EVERY_RULES) == expected


@for_rules()
def test_random_matches_agree_with_the_plain_referee(rules):
    endings = [play_both(rules, f"{rules.code} {n}", resigning=n / 200).ending for n in range(4)]
    assert any(ending.startswith("winner") for ending in endings)


@pytest.mark.parametrize("words", ["family", "family diagonal"])
def test_family_matches_agree_through_resignations_and_voids(words):
    played = [play_both(parse_rules(words), seed, resigning=0.004) for seed in range(60)]
    assert any(plain.ending == "void" and len(plain.playing) > 1 for plain in played)
    assert any("resigns" in line for plain in played for line in plain.lines[:-1])


@pytest.mark.parametrize("words", ["classic", "salvo", "quick", "grand salvo", "family"])
def test_the_640th_call_makes_a_match_void(words):
    plain = play_both(parse_rules(words), 1, repeats=1)
    assert (plain.calls, plain.ending) == (640, "void")


def test_a_win_on_the_640th_call_stands():
    match = begun("family")
    said = {0: events.HIT, 1: events.HIT, 2: events.HIT, 3: events.SUNK}
    for square in [0x99] * 633 + [0, 0x99, 1, 0x99, 2, 0x99, 3]:
        match.apply(bytes((events.CALL, square)))
        match.apply(match.pack([said.get(square, events.MISS)]))
    assert (match.calls, match.winner) == (640, 1)


def test_only_those_tied_for_highest_throw_again():
    rounds, first = events.dice_rounds(dice(5, 2, 5, 5, 3, 4, 4, 1, 2), [0, 1, 2, 3])
    assert rounds == [[(0, 5), (1, 2), (2, 5), (3, 5)], [(0, 3), (2, 4), (3, 4)], [(2, 1), (3, 2)]]
    assert first == 3


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_dice_favour_no_seat(seats):
    chance, firsts = Chance(b"dice"), Counter()
    for _ in range(400 * seats):
        event = bytes((events.DICE,)) + chance.draw(events.DICE_BYTES)
        firsts[events.dice_rounds(event, list(range(seats)))[1]] += 1
    assert all(330 < firsts[seat] < 470 for seat in range(seats))


@pytest.mark.parametrize(
    ("before", "event", "cause"),
    [
        (b"", b"\x00\x0a", "K1 is off the grid"),
        (b"", b"\x00\xff", "off the grid"),
        (b"", b"\x10\x00", "no answer is due"),
        (b"", b"\x22", "already out"),
        (b"", dice(6), "no place here"),
        (b"", b"\x40" + bytes(16), "no place here"),
        (b"\x00\x11", b"\x00\x11", "B2 is in the volley twice"),
        (b"\x00\x11", b"\x10\x00", "no answer is due"),
        (bytes([0, 1, 0, 2, 0, 3, 0, 4, 0, 5]), b"\x00\x06", "no call is due"),
        (b"\x20", b"\x00\x00", "the match is over"),
    ],
)
def test_an_event_out_of_place_is_refused_and_changes_nothing(before, event, cause):
    match = begun("salvo")
    for earlier in events.events_in(before):
        match.apply(earlier)
    state = {**vars(match), "playing": match.playing[:]}
    with pytest.raises(RuleError, match=cause):
        match.apply(event)
    assert vars(match) == state


@pytest.mark.parametrize(
    "answers",
    [
        [(n, events.HIT) for n in [*range(10), *range(16, 23)]],
        [(n // 10 * 16 + n % 10, events.MISS) for n in range(100)],
        [(0, events.MISS), (0, events.HIT)],
        [(0, events.NAMED + 4)],
        [(0, events.HIT), (1, events.SUNK)],
        [(0, events.HIT), (1, events.NAMED + 4), (2, events.HIT), (3, events.NAMED + 4)],
        [(0, 200)],
    ],
    ids=["17 hits", "no hits", "changed", "too soon", "no name", "twice", "no such ship"],
)
def test_an_answer_that_no_fleet_could_give_forfeits(answers):
    match = begun("classic")
    for square, answer in answers:
        assert not match.over
        for event in (bytes((events.CALL, square)), match.pack([answer]), b"\0\0", b"\x10\0"):
            if not match.over:
                match.apply(event)
    assert (match.liars, match.winner) == ([1], 0)


@pytest.mark.parametrize("code", [0x80, 0x42, 0x44, 0x48, 0xFF])
def test_rules_that_do_not_exist_are_refused(code):
    with pytest.raises(RuleError):
        Rules(code)
