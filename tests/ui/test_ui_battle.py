"""Aiming, firing, the cues and the pause menu."""

from dataclasses import replace

import pytest

from board_sim.boards import Wiring
from support.game import (
    QUICK,
    nearly_won,
    printed,
    resume,
    saved_match,
)

PEOPLE = ("Mom", "Dad")


@pytest.fixture
def battle(switch_on):
    def begin(rules="quick", names=PEOPLE, calls="H8 H8", **options):
        pilot = resume(switch_on(saved_match(rules, names, [QUICK] * 2, calls), size=8, **options))
        pilot.await_turn()
        return pilot

    return begin


def test_the_cursor_wraps_and_leaves_no_trail(battle):
    pilot = battle()
    before, visited = pilot.handheld.pixels(), []
    for arrow in ("RIGHT", "DOWN", "LEFT", "UP"):
        pilot.press(arrow)
        visited.append(pilot.square())
    assert visited == [(0, 7), (0, 0), (7, 0), (7, 7)]
    assert pilot.handheld.pixels() == before


def test_a_held_arrow_repeats_after_a_pause_and_stops_when_let_go(battle):
    pilot = battle()
    pilot.handheld.press("RIGHT", 300, 300)
    assert pilot.square() == (0, 7)
    pilot.handheld.press("RIGHT", 650, 100)
    stopped = pilot.square()
    pilot.bench.wait(500)
    assert pilot.square() == stopped and stopped[0] >= 4


def test_a_held_a_fires_once(battle):
    pilot = battle(calls="H8 A1")
    pilot.press("UP")
    pilot.handheld.press("A", 6000)
    assert printed(pilot) == ["Mom H7: miss"] and pilot.aiming()


def test_a_repeat_shot_asks_and_a_second_slip_says_no(battle):
    pilot = battle()
    pilot.press("A")
    assert pilot.sees("H8 again?")
    pilot.press("A")
    assert pilot.aiming() and not printed(pilot)
    pilot.press("A")
    pilot.agree()
    assert printed(pilot) == ["Mom H8: miss"]


def test_a_volley_is_marked_and_unmarked_before_any_answer(battle):
    pilot = battle("quick salvo", calls="")
    pilot.call("A7", "H1", "H1")
    assert pilot.sees("3 to mark")
    pilot.call("B7", "G1", "G2")
    pilot.press("B")
    assert pilot.sees("1 to mark")
    pilot.call("G3")
    assert not printed(pilot)
    pilot.press("A")
    pilot.await_text("Mom: 2 of 4")
    assert pilot.sees("SUNK!", "large") and pilot.sees("Destroyer")
    pilot.await_text("3 to mark")
    assert printed(pilot)[1] == "Mom B7: sunk Dad destroyer"


def test_a_alone_lays_a_volley_on_fresh_squares(battle):
    pilot = battle("quick salvo", calls="")
    for _ in range(3):
        pilot.await_turn()
        pilot.press(*["A"] * 5)
    ours = [line.split()[1] for line in printed(pilot) if line.startswith("Mom")]
    assert len(ours) == len(set(ours)) >= 7


@pytest.mark.parametrize("declared", [False, True])
def test_the_game_is_complete_without_led_piezo_or_infrared(switch_on, declared):
    bare = replace(Wiring(), neopixel=None, piezo=None, ir_tx=None, ir_rx=None, ir_carrier=None)
    settings = dict.fromkeys(("NEOPIXEL", "PIEZO", "INFRARED"), "off") if declared else None
    pilot = resume(switch_on(nearly_won(), size=8, wiring=bare, settings=settings))
    pilot.call("C5")
    pilot.await_result()
    assert printed(pilot) == ["Mom C5: sunk Cadet submarine", "winner Mom"]


@pytest.mark.parametrize("button", ["UP", "A", "B"])
def test_any_button_skips_an_animation_and_does_nothing_else(battle, button):
    pilot = battle()
    pilot.call("A1")
    pilot.press(button)
    assert pilot.sees("HIT!", "large")
    pilot.press(button)
    assert pilot.sees("Dad", "names") and len(printed(pilot)) == 1


def test_resigning_asks_first(battle):
    pilot = battle(names=("Mom", "Cadet"))
    pilot.press("B")
    pilot.choose("Resign")
    pilot.press("A")
    assert not printed(pilot)
    pilot.press("B")
    pilot.choose("Resign")
    pilot.agree()
    assert printed(pilot) == ["Mom resigns", "winner Cadet"]


def test_the_pause_menu_has_the_calls_the_rules_and_the_sound(battle):
    pilot = battle(calls="A7 H8 B7 G8")
    pilot.press("B")
    pilot.choose("Calls")
    pilot.await_text("Destroyer")
    pilot.press("B")
    pilot.choose("Rules")
    assert pilot.sees("How to play quick")
    pilot.press("B")
    pilot.choose("Sound", "Resume")
    notes = len(pilot.handheld.tone_log)
    pilot.call("A1")
    assert len(pilot.handheld.tone_log) == notes and any(pilot.handheld.led)


def test_a_hint_shades_the_grid_and_sets_no_record(switch_on):
    pilot = resume(switch_on(nearly_won(), size=8))
    pilot.await_turn()
    pilot.press(*pilot.way_to("H1"))
    before = pilot.handheld.pixels()
    pilot.press("B")
    pilot.choose("Hint")
    pilot.agree()
    pilot.await_turn()
    assert pilot.handheld.pixels() != before
    pilot.call("C5")
    pilot.await_result()
    pilot.bench.wait(1000)
    pilot.press("B")
    pilot.choose("Records")
    assert pilot.sees("None yet")
