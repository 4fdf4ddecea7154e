"""The match against the plain referee, and the events that it must refuse."""

import random
from collections import Counter
from itertools import product

import pytest

from pocketfleet.rules import codec, events, rulesets, wording
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.codec import decode_setup, encode_setup
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import (
    DIAGONAL,
    HOUSE_RULES,
    NO_TOUCH,
    RULE_SETS,
    RuleSet,
    make_rules,
)
from pocketfleet.rules.setup import Seat, Setup
from pocketfleet.rules.wording import rules_named
from pocketfleet_tools.records.notation import parse_rules
from support.every_rules import EVERY_RULES, custom_words, for_rules, random_custom_rules
from support.plain_referee import ALWAYS, FLEETS, SIZES, SWITCHES, is_offered
from support.two_referees import begun, dice, play_both


def test_the_rules_under_test_have_every_rule_set_and_switch():
    assert {rules.name for rules in EVERY_RULES} == {row.name for row in RULE_SETS}
    assert {word for rules in EVERY_RULES for word in rules.words} >= set(dict(HOUSE_RULES))


def test_rules_are_refused_just_when_the_plain_referee_refuses_them():
    rng, verdicts = random.Random("offered"), Counter()
    starts = [[row.name] for row in RULE_SETS if row.name != "custom"]
    starts += [custom_words(rng, rng.randint(5, 13), rng.randint(1, 11)) for _ in range(30)]
    for start, mix in product(starts, range(1 << len(SWITCHES))):
        words = start + [switch for bit, switch in enumerate(SWITCHES) if mix >> bit & 1]
        try:
            again = rules_named(rules_named(words).words)
        except RuleError:
            again = None
        assert bool(again) == is_offered(words), words
        verdicts[bool(again)] += 1
    assert min(verdicts.values()) > 500


@pytest.mark.parametrize("fleet", ["7", "0", "3--2", "\xb2", "3-x", "300"])
def test_a_custom_fleet_must_be_lengths_from_1_to_6(fleet):
    with pytest.raises(RuleError):
        rules_named(["custom", "9x9", fleet])


def test_random_custom_matches_agree_with_the_plain_referee():
    played = [play_both(rules, seed) for seed, rules in enumerate(random_custom_rules(60))]
    fired = [Counter(tuple(line.split()[:2]) for line in plain.lines) for plain in played]
    for weapon in ("sonar", "torpedo", "strike"):
        assert max(each["P0", weapon] for each in fired) > 1, "nobody was rearmed"


def test_a_new_rule_set_is_one_row_of_data(monkeypatch):
    row = RuleSet("nine", 9, "carrier corvette:3 corvette:3 boat", NO_TOUCH, DIAGONAL)
    for module in (rulesets, wording, codec):
        monkeypatch.setattr(module, "RULE_SETS", (*RULE_SETS, row))
    monkeypatch.setitem(FLEETS, "nine", [("carrier", 5), *[("corvette", 3)] * 2, ("boat", 1)])
    monkeypatch.setitem(SIZES, "nine", 9)
    monkeypatch.setitem(ALWAYS, "nine", ["no-touch"])
    rules = parse_rules("nine diagonal weapons")
    assert play_both(rules, 1).ending.startswith("winner")
    sent = encode_setup(Setup(rules, [Seat("Ann"), Seat("Ben")]))
    assert decode_setup(sent).rules.words == rules.words
    monkeypatch.undo()  # a release that lacks the row plays it as a custom one
    assert (
        " ".join(decode_setup(sent).rules.words) == "custom 9x9 5-3-3-1 diagonal no-touch weapons"
    )


@for_rules(among=EVERY_RULES)
def test_random_matches_agree_with_the_plain_referee(rules):
    endings = [play_both(rules, f"{rules.code} {n}", resigning=n / 200).ending for n in range(3)]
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
        make_rules(code)
