"""Whole matches, by buttons."""

from itertools import product

import pytest

from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.notation import parse_rules
from support.game import (
    WIDEST,
    by_turns,
    nearly_won,
    peek_and_play_out,
    printed,
    recorded,
    resume,
    saved_match,
)

# Each rule set, and each pair of switches that go together, at least once.
CHOICES = (
    "classic",
    "salvo diagonal unnamed",
    "quick diagonal no-touch shoot-again named-hits weapons",
    "quick no-touch unnamed salvo",
    "quick unnamed shoot-again weapons",
    "quick salvo named-hits",
    "grand diagonal",
    "family diagonal",
    "russian",
    "german salvo",
    "custom 6x6 3-2-1-1",
    "custom 11x11 6-5-1 no-touch",
)


def test_a_alone_fires_the_first_shot_within_five_presses(switch_on):
    pilot = switch_on()
    for _ in range(5):
        pilot.bench.wait(12000)
        pilot.press("A")
    assert any(line.startswith("Player E5: ") for line in printed(pilot))


@pytest.mark.parametrize(("seed", "words"), list(enumerate(CHOICES)))
def test_a_choice_of_rules_plays_to_its_end(switch_on, seed, words):
    pilot = switch_on(seed=seed)
    pilot.start()
    pilot.choose("New game")
    pilot.set_up(words)
    pilot.choose("Seat 2", ("Cadet", "Captain", "Admiral")[seed % 3], "Start")
    pilot.await_text("Shuffle")
    pilot.press("A")
    pilot.await_turn()
    peek_and_play_out([pilot])
    assert record_from_nvm(pilot.handheld.nvm).startswith(f"rules {words}\n")
    assert printed(pilot) == recorded(pilot)
    assert printed(pilot)[-1].startswith("winner")


def test_six_seats_with_the_widest_names_play_a_family_match(switch_on):
    pilot = switch_on()
    pilot.start()
    pilot.choose("New game")
    pilot.set_up("family", [*WIDEST[:2], "Mom", "Cadet", "Captain", "Admiral"])
    pilot.choose("Start")
    play_out([pilot])
    assert printed(pilot) == recorded(pilot)
    assert record_from_nvm(pilot.handheld.nvm).count("\nplayer ") == 6


@pytest.mark.parametrize(("rules", "seats"), [("grand", 2), ("family", 4), ("family", 6)])
def test_the_widest_names_fit_beside_every_square(switch_on, rules, seats):
    size = parse_rules(rules).size
    squares = [f"{c}{size - n}" for c, n in product("JH", range(2))]
    calls = by_turns(*[" ".join(squares)] * seats)
    pilot = resume(switch_on(saved_match(rules, WIDEST[:seats], calls=calls), size=size))
    pilot.await_turn()
    pilot.press(*pilot.way_to(f"A{size}"))
    for column in range(size):
        assert pilot.square() == (column, size - 1)
        pilot.press("RIGHT")


def test_a_rematch_has_the_same_seats_and_new_fleets(switch_on):
    pilot = resume(switch_on(nearly_won(), size=8))
    pilot.call("C5")
    pilot.await_result()
    assert pilot.selected("Mom won")
    pilot.press("A")
    assert pilot.finished(), "a press that was meant to skip the sinking left the result"
    before = record_from_nvm(pilot.handheld.nvm).splitlines()
    pilot.bench.wait(1000)
    pilot.press("A")
    pilot.await_text("Shuffle")
    pilot.press("A")
    pilot.await_turn()
    after = record_from_nvm(pilot.handheld.nvm).splitlines()
    assert [line.split(":")[0] for line in after[:3]] == [
        "rules quick",
        "player Mom",
        "player Cadet",
    ]
    assert after[1] != before[1] and after[2] != before[2]
