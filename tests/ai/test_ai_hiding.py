"""The admiral hides where its opponent looks last, from notes that the save keeps."""

import random
from collections import Counter

import pytest

from board_sim.flash import Flash
from pocketfleet.ai.admiral.notebook import note_search, unpack_searches
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.grid import square_name, squares_in
from pocketfleet.rules.placing import fault
from pocketfleet.store.notes import (
    forget_notes,
    keep_notes,
    keep_searches,
    own_notes_on,
    searches_of,
)
from pocketfleet.store.reading import open_save
from pocketfleet.store.settings import LEARNING, Settings
from pocketfleet_tools.bench.ai.series import series
from pocketfleet_tools.bot import Bot
from pocketfleet_tools.opponents import ADMIRAL, hide
from pocketfleet_tools.records.notation import parse_fleet, parse_rules
from support.every_rules import EVERY_RULES, random_custom_rules
from support.saved_play import begin, household, play_on, settle, setup_of

CLASSIC = parse_rules("classic")
TOP_FIRST = bytes((9,)) + bytes(25) + b"\xff" * 25


def share_below(fleets):
    squares = [square for fleet in fleets for square in squares_in(fleet.squares())]
    return sum(square >= 0x50 for square in squares) / len(squares)


def test_the_textbook_pays_for_its_habits():
    late = [series(5, ("classic", "textbook"), number)[2] for number in range(5)]
    assert sum(late) / 5 > 50


@pytest.mark.parametrize("words", ["classic", "russian", "german"])
def test_it_keeps_away_from_early_calls_but_has_no_favourite_fleet(words):
    chance = Chance(b"late")
    fleets = [hide(ADMIRAL, parse_rules(words), chance, TOP_FIRST) for _ in range(100)]
    assert share_below(fleets) > 0.62
    assert max(Counter(fleet.masks[-1] for fleet in fleets).values()) < 15


def test_any_notes_give_a_legal_fleet_under_any_rules():
    rng = random.Random(1)
    for rules in EVERY_RULES + random_custom_rules(25):
        for notes in (b"", b"\1", rng.randbytes(1 + (rules.size**2 + 1) // 2)):
            assert not fault(hide(ADMIRAL, rules, Chance(notes), notes))


def test_a_search_that_is_given_up_early_is_not_noted():
    assert note_search(b"", hide(ADMIRAL, CLASSIC, Chance(b"")), b"\x00\x11\x22") == b""


@pytest.mark.parametrize("learning", [True, False])
def test_a_match_is_noted_and_the_notes_are_used_only_while_learning(learning):
    flash = Flash(household(("Ann", "Ben"), 0, False))
    save = open_save(flash)
    keep_searches(save, 0, 10, TOP_FIRST)
    if not learning:
        Settings(save).step(LEARNING)
    session = begin(flash, setup_of("classic", "Ann", "Admiral"))
    play_on(session)
    assert (share_below([session.fleets[1]]) == 1) == learning
    settle(session)
    assert unpack_searches(searches_of(open_save(flash), 0, 10), 10)[0] == 9 + learning


def test_four_players_have_notes_until_they_are_forgotten():
    save = open_save(Flash())
    for player in range(5):
        keep_searches(save, player, 10, b"own")
    keep_searches(save, 0, 8, b"shared")
    forget_notes(save, 1, with_shared=True)
    assert [bool(searches_of(save, player, 10)) for player in range(5)] == [1, 0, 1, 1, 0]
    assert searches_of(save, 0, 8)
    forget_notes(save, 0, with_shared=True)
    assert not searches_of(save, 0, 8)


def test_shared_notes_are_told_only_to_a_player_who_is_alone_in_them():
    save = open_save(Flash())
    keep_notes(save, 0, 8, b"Al's")
    assert [own_notes_on(save, slot, 8, [0, 1]) for slot in (0, 1)] == [b"Al's", b""]
    keep_notes(save, 1, 8, b"both")
    assert [own_notes_on(save, slot, 8, [0, 1]) for slot in (0, 1)] == [b"", b""]
    forget_notes(save, 1)  # as when that player is removed
    assert own_notes_on(save, 0, 8, [0]) == b""


def test_the_bot_learns_from_searched():
    bot, fleets = Bot(CLASSIC, "admiral", Chance(b"pipe")), []
    with pytest.raises(RuleError, match="ask for one with 'hide'"):
        bot.hear("searched A1")
    for _ in range(12):
        fleets.append(parse_fleet(bot.hear("hide").removeprefix("fleet "), CLASSIC))
        assert bot.hear("searched " + " ".join(map(square_name, squares_in(CLASSIC.grid)))) is None
    assert share_below(fleets[4:]) > 0.8
    bot.hear("hide")
    with pytest.raises(RuleError, match=r"(?i)K11"):
        bot.hear("searched K11")
