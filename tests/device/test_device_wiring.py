"""Boards, settings.toml, wiring mistakes and the self-test."""

from dataclasses import replace

import pytest

from board_sim.boards import BOARDS, Wiring
from support.game import nearly_won, printed, resume

EVERY_BUTTON = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")


def wins(pilot):
    pilot.size = 8
    pilot.call("C5")
    return printed(pilot)[-1] == "winner Mom"


@pytest.mark.parametrize("board", BOARDS)
def test_every_board_plays_with_what_light_and_sound_it_has(switch_on, board):
    pilot = resume(switch_on(nearly_won(), board=board))
    assert wins(pilot) and len(printed(pilot)) == 2
    wiring, handheld = BOARDS[board].wiring, pilot.handheld
    assert bool(handheld.tone_log) == bool(wiring.piezo or wiring.i2s)
    assert any(handheld.led) == bool(wiring.neopixel or wiring.rgb_led)
    assert all(map(any, handheld.parts.neopixels)) == bool(wiring.neopixel)


@pytest.mark.parametrize("spelling", ["GP2", "gp2", "board.GP2", "2", 2])
def test_every_spelling_of_a_pin_means_the_same(switch_on, spelling):
    pilot = switch_on(nearly_won(), wiring=replace(Wiring(), a=2), settings={"A": spelling})
    assert wins(resume(pilot))


@pytest.mark.parametrize(
    ("settings", "message", "on_screen"),
    [
        ({"A": "GP99"}, "POCKETFLEET_A is GP99, an unknown pin.", "GP99"),
        ({"PIEZO": "GP10"}, "GP10 is used twice: for UP and PIEZO.", "used twice"),
        ({"PIEZO": "GP7"}, "PIEZO on GP7 and IR_CARRIER on GP6 share a PWM slice.", "PWM"),
        ({"PEIZO": 19}, "POCKETFLEET_PEIZO is not a setting.", "PEIZO"),
        ({"ROTATION": 90}, "must be 0 or 180.", "180"),
        ({"DISPLAY_ADDRESS": "x"}, "must be a number from 8 to 119.", "119"),
        ({"B": "off"}, "is a button, which the game needs.", "button"),
        ({"BATTERY": "GP2"}, "The battery cannot be used", "battery"),
        ({"NEOPIXEL": "{@$|*&~}"}, "an unknown pin.", "unknown"),
    ],
)
def test_a_mistake_is_named_and_the_game_goes_on(switch_on, proof, settings, message, on_screen):
    pilot = switch_on(nearly_won(), settings=settings)
    pilot.await_text("Check the wiring")
    assert message in pilot.handheld.console and pilot.sees(on_screen)
    proof.faults = {fault for fault in proof.faults if "{@$" not in fault}  # drawn as boxes
    pilot.press("A")
    pilot.choose("Continue")
    assert wins(pilot)


def test_pins_that_no_uart_has_are_named_on_linking(switch_on):
    pilot = switch_on(settings={"CABLE_TX": "GP2"})
    pilot.start()
    pilot.choose("Link handhelds")
    assert pilot.sees("Check the wiring") and "CABLE_TX and CABLE_RX" in pilot.handheld.console
    pilot.press("A")
    assert pilot.sees("Host a match")


@pytest.mark.parametrize(
    ("wiring", "settings", "blinks", "advice"),
    [
        ({"display": None}, {}, 2, "Check its power and ground, SDA on GP4 and SCL on GP5"),
        ({"display_address": 0x27}, {}, 3, "Nothing answers at 0x3c"),
        ({}, {"SDA": "GP3"}, 4, "This chip cannot have SDA on GP3"),
        ({}, {"DISPLAY": "builtin"}, 4, "Set POCKETFLEET_DISPLAY"),
    ],
)
def test_no_display_is_a_blink_code_and_a_console_line(switch_on, wiring, settings, blinks, advice):
    pilot = switch_on(wiring=replace(Wiring(), **wiring), settings=settings)
    pilot.bench.until(lambda: len(printed(pilot)) == 2, 10_000)
    assert printed(pilot)[0].startswith("No display.") and advice in printed(pilot)[0]
    second_line_ms = pilot.bench.now_ms - 100
    times = [at for at, _ in pilot.handheld.status_led_log if at < second_line_ms]
    # CircuitPython's own codes have no long glow, and flashes of 100 ms.
    lit_ms = [off - on for on, off in zip(times[::2], times[1::2], strict=True)]
    assert lit_ms == pytest.approx([2000] + [300] * blinks, abs=1)


@pytest.mark.parametrize(
    ("wiring", "settings", "step"),
    [
        ({"display": "sh1106"}, {"DISPLAY": "SH1106"}, 1),
        ({"display_address": 0x3D}, {}, 1),
        ({"display_address": 0x27}, {"DISPLAY_ADDRESS": "0x27"}, 1),
        ({"sda": 20, "scl": 21}, {"SDA": 20, "SCL": 21}, 1),
        ({}, {"ROTATION": 180}, -1),
        ({"display": "sh1106"}, {"DISPLAY": "sh1106", "ROTATION": 180}, -1),
    ],
)
def test_other_displays_show_the_same_picture(switch_on, wiring, settings, step):
    pictures = []
    for options in ({}, {"wiring": replace(Wiring(), **wiring), "settings": settings}):
        handheld = switch_on(nearly_won(), **options).handheld
        for button in ("A", "A", "LEFT", "UP", "LEFT"):
            handheld.bench.wait(1500)
            handheld.press(button, 30, 300)
        pictures.append(handheld.pixels())
    assert pictures[0] == pictures[1][::step]


@pytest.mark.parametrize("stuck", ["UP", "DOWN", "LEFT", "B"])
def test_a_stuck_button_does_not_lock_the_menu(switch_on, stuck):
    pilot = switch_on()
    pilot.handheld.set_button(stuck, True)
    pilot.start()
    pilot.bench.wait(1000)
    assert pilot.selected("Play classic")
    pilot.press("A")
    assert pilot.sees("Shuffle")


def self_test(pilot, buttons=EVERY_BUTTON):
    """As far as the page of links."""
    pilot.start()
    pilot.choose("Self-test")
    pilot.press(*buttons)
    pilot.await_text("Pixels", 20_000)
    pilot.press("A")
    assert all(pilot.handheld.pixels())
    pilot.press("A")
    pilot.bench.wait(2500)
    pilot.press("A")
    pilot.bench.wait(5000)


def test_the_self_test_tries_every_part(switch_on):
    pilot = switch_on(link="ir")
    self_test(pilot)
    pilot.press("A")
    assert pilot.sees("Self-test done") and pilot.sees("CircuitPython 10")
    for finding in ("Buttons: ok", "Infrared echo: ok", "Cable loop: none", "Other handheld: none"):
        assert f"self-test: {finding}" in printed(pilot)
    assert {colour for _, colour in pilot.handheld.led_log} >= {(64, 0, 0), (0, 64, 0), (0, 0, 64)}
    assert len({hertz for _, hertz in pilot.handheld.tone_log if hertz}) >= 3


def test_the_self_test_names_a_dead_button_and_missing_parts(switch_on):
    pilot = switch_on(wiring=replace(Wiring(), left=None), settings={"INFRARED": "off"})
    self_test(pilot)
    assert pilot.sees("Infrared echo: not fitted")
    pilot.press("A")
    assert pilot.sees("Buttons: no Left")


@pytest.mark.parametrize("link", ["cable", "ir"])
def test_the_self_test_measures_the_link_to_another_handheld(table, link):
    pilots = table(None, None, link=link)
    for pilot in pilots:
        self_test(pilot)
    for pilot in pilots:
        assert any(pilot.sees(f"Other handheld: {share}%") for share in range(70, 101))
