"""Whole matches on the page, played by the pilot."""

import random

import pytest

from board_sim.bench import SimBench
from pocketfleet_tools.pilot import Pilot, play_out
from pocketfleet_tools.pilot.scenarios import (
    begin_local,
    power_cycle_and_continue,
    reach_aim,
)
from support.browser import KEYS, PHONE, SEED, SEEDED, started
from support.game import peek_and_play_out, recorded, resign

pytestmark = pytest.mark.browser
MONKEY = """(moves) => {
    const screen = document.getElementById("screen"), box = screen.getBoundingClientRect();
    for (const move of moves) {
        if (typeof move === "string") {
            for (const type of ["keydown", "keyup"])
                document.body.dispatchEvent(new KeyboardEvent(type, { key: move, bubbles: true }));
        } else {
            const [clientX, clientY] = [box.x + move[0] * box.width, box.y + move[1] * box.height];
            for (const type of ["pointerdown", "pointerup"])
                screen.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerId: 1 }));
        }
        probe.run(60);
    }
}"""


def calls_in(text):
    return [line for line in text.splitlines() if ": " in line]


def test_a_match_by_keyboard_with_a_reload_in_the_middle(bench):
    tab = bench.open_tab(SEEDED)
    pilot = started(tab)
    begin_local(pilot, "quick")
    reach_aim([pilot], pilot)
    pilot.call("H8")
    reach_aim([pilot], pilot)
    before = tab.nvm
    assert " H8: " in tab.console
    power_cycle_and_continue(pilot)
    reach_aim([pilot], pilot)
    assert tab.nvm == before
    peek_and_play_out([pilot])
    # The PC's Python reads the page's save, and finds the match that the console told of.
    assert calls_in(tab.console) == calls_in("\n".join(recorded(pilot)))
    assert tab.console.splitlines()[-1].startswith("winner ")


def test_a_match_by_the_pad_on_a_phone_with_the_oled(new_bench):
    tab = new_bench("?screen=oled", **PHONE).open_tab(SEEDED)
    pilot = started(tab)
    begin_local(pilot, "quick")
    reach_aim([pilot], pilot)
    column, row = pilot.square()
    tab.press("RIGHT", hold_ms=560)  # the press, and repeats at 350, 440 and 530 ms
    tab.bench.wait(500)
    assert pilot.square() == ((column + 4) % 8, row)
    pilot.call("H8")
    reach_aim([pilot], pilot)
    resign(pilot)
    play_out([pilot])
    assert " H8: " in tab.console and "winner " in tab.console
    assert tab.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def tour(pilot):
    """Stops at each of the main screens."""
    pilot.await_text("[Start")
    yield "title"
    pilot.start()
    yield "menu"
    begin_local(pilot, "quick")
    pilot.await_text("Ready")
    yield "placement"
    reach_aim([pilot], pilot)
    yield "first turn"
    for square in ("D4", "E5"):
        pilot.call(square)
        reach_aim([pilot], pilot)
    yield "battle"
    pilot.press("B")
    pilot.await_text("Resume")
    yield "pause"
    pilot.choose("Resign")
    pilot.agree()
    play_out([pilot])
    yield "result"


def pictures(handheld):
    """All that a screen shows in a second or so, since parts of it may blink or move."""
    seen = set()
    for _ in range(12):
        handheld.bench.wait(80)
        seen.add(handheld.pixels())
    return seen


@pytest.mark.parametrize(
    ("screen", "board"), [("oled", "raspberry_pi_pico"), ("colour", "tinycircuits_thumby_color")]
)
def test_the_pixels_and_the_save_are_the_simulators(new_bench, screen, board):
    tab = new_bench(f"?screen={screen}").open_tab(SEEDED)
    with SimBench(board=board, settings={"POCKETFLEET_SEED": int(SEED)}) as simulator:
        (simulated,) = simulator.handhelds
        for stop, _ in zip(tour(Pilot(tab)), tour(Pilot(simulated)), strict=True):
            assert pictures(tab) & pictures(simulated), stop
        assert tab.nvm == simulated.nvm


@pytest.mark.parametrize("screen", ["oled", "colour"])
def test_random_presses_and_taps_meet_nothing_micropython_lacks(new_bench, screen, pytestconfig):
    tab, chance = new_bench(f"?screen={screen}").open_tab(SEEDED), random.Random(1)
    count = pytestconfig.getoption("presses") // 20
    keys = chance.choices([*KEYS, None], weights=(1, 3, 1, 2, 3, 1, 4), k=count)
    pilot = started(tab)
    begin_local(pilot)
    reach_aim([pilot], pilot)
    before = tab.nvm
    tab.page.evaluate(MONKEY, [key or [chance.random(), chance.random()] for key in keys])
    assert "Traceback" not in tab.console
    assert tab.nvm != before
