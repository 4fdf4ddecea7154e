"""The real game on one emulated Pico."""

import random

import pytest

from board_sim.bench import SimBench
from pocketfleet_tools.bench.chip import heap, picos
from pocketfleet_tools.bench.chip.picos import chips
from pocketfleet_tools.bench.chip.rematches import PICO_KB, SPARE_KB
from pocketfleet_tools.deploy.files import write_game
from pocketfleet_tools.pilot import Pilot, play_out
from pocketfleet_tools.pilot.scenarios import begin_local, power_cycle_and_continue, reach_aim
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.replay import replay
from support.game import peek_and_play_out, play_lines, resign
from support.paper import play_with_a_slip_and_a_cut

pytestmark = pytest.mark.chip
HEAP_KB = PICO_KB - SPARE_KB
FRAGMENTS_KB = 4  # allowed above the figures in docs/performance.md


def assert_console_is_the_record(handheld):
    printed = handheld.console.splitlines()
    assert printed == replay(record_from_nvm(handheld.nvm))
    assert printed[-1].startswith(("winner", "void"))


@pytest.mark.parametrize(
    ("version", "mode", "heap_kb"),
    [
        (10, heap.ADMIRAL, 100 + FRAGMENTS_KB),
        (10, heap.WEAPONS, 108 + FRAGMENTS_KB),
        (10, heap.GRAND, 104 + FRAGMENTS_KB),
        (10, heap.FAMILY, 112 + FRAGMENTS_KB),
    ],
    ids=["admiral-10", "weapons-10", "grand-salvo-10", "family-10"],
)
def test_a_whole_match_plays(version, mode, heap_kb):
    with chips((version,), heap_kb=heap_kb) as pilots:
        pilots[0].start()
        heap.play(mode, pilots)
        assert_console_is_the_record(pilots[0].handheld)


def test_a_match_on_the_hat_plays_in_its_heap():
    with chips(heap_kb=120 + FRAGMENTS_KB, board=heap.HAT) as (pilot,):
        pilot.start()
        begin_local(pilot, heap.ADMIRAL.rules, heap.ADMIRAL.seats[0])
        reach_aim([pilot], pilot)
        peek_and_play_out([pilot])
        assert_console_is_the_record(pilot.handheld)


def test_another_households_rules_play_through_a_power_cut():
    with chips(heap_kb=HEAP_KB) as (pilot,):
        pilot.start()
        begin_local(pilot, "russian", ["Mom", "Admiral"])
        play_lines([pilot], 12)
        power_cycle_and_continue(pilot)
        peek_and_play_out([pilot])
        assert_console_is_the_record(pilot.handheld)


def test_somebody_on_paper_plays_the_admiral():
    with chips((9,), heap_kb=HEAP_KB) as (pilot,):
        rules = "custom 6x6 3-2-2-1"
        _, lines = play_with_a_slip_and_a_cut(pilot, rules, ["Dad on paper", "Admiral"])
        assert lines[-1] == "winner Admiral"


def test_the_pause_menu_and_a_rematch_work_in_a_small_heap():
    with chips(heap_kb=HEAP_KB) as pilots:
        (pilot,) = pilots
        pilot.start()
        begin_local(pilot)
        reach_aim(pilots, pilot)
        pilot.press("B")
        for label, words in (("Calls", "]Back"), ("Rules", "How to play")):
            pilot.await_text("Resume")
            pilot.choose(label)
            pilot.await_text(words)
            pilot.press("B")
        pilot.await_text("Resume")
        pilot.choose("Sound")
        pilot.await_text("off")
        pilot.choose("Hint")
        pilot.agree()
        pilot.await_turn()
        resign(pilot)
        play_out(pilots)
        pilot.bench.wait(1000)
        pilot.press("A")
        pilot.await_text("Ready")
        reach_aim(pilots, pilot)
        assert "winner Cadet" in pilot.handheld.console


@pytest.mark.parametrize("version", [10, 9])
def test_running_out_of_heap_is_told_on_the_screen(version):
    with chips((version,), heap_kb=100) as pilots:
        pilots[0].start()
        with pytest.raises(RuntimeError):
            heap.play(heap.WEAPONS, pilots)
        pilots[0].await_text("MemoryError")
        assert pilots[0].sees("[Continue")


def test_something_that_circuitpython_lacks_fails_the_match(monkeypatch):
    def write_spoiled_game(folder, **form):
        battle_screen = write_game(folder, **form) / "lib/pocketfleet/layout/duel.py"
        source = battle_screen.read_text()
        assert '"Your turn"' in source
        battle_screen.write_text(source.replace('"Your turn"', '"Your turn".ljust(9)'))
        return folder

    monkeypatch.setattr(picos, "write_game", write_spoiled_game)
    with chips(source=True) as pilots:
        pilots[0].start()
        with pytest.raises(RuntimeError):
            heap.play(heap.CLASSIC, pilots)
        pilots[0].await_text("AttributeError")
        assert "ljust" in pilots[0].handheld.console


RELOAD_WHEN_IDLE = """
import supervisor
from pocketfleet.device.hardware import Hardware
print("started")
Hardware.nap = lambda self, seconds: supervisor.reload()
"""


@pytest.mark.parametrize("version", [10, 9])
def test_the_game_starts_again_after_a_soft_reload(version):
    """As after Ctrl-C and Ctrl-D. The game has taken the display, which outlives it."""
    with chips((version,), probe=RELOAD_WHEN_IDLE) as (pilot,):
        pilot.bench.until(lambda: pilot.handheld.console.count("started") == 3, 10_000)


def test_a_match_survives_twenty_power_cuts():
    moments, cuts = random.Random(5), []

    with chips() as (pilot,):
        pilot.start()
        begin_local(pilot)
        while len(cuts) < 20:
            reach_aim([pilot], pilot)
            pilot.press(*pilot.way_to(f"{'ABCDEFGHIJ'[len(cuts) % 10]}{1 + len(cuts) // 10}"))
            pilot.handheld.set_button("A", True)
            pilot.bench.wait(moments.uniform(0, 1500) * moments.choice((0.02, 0.2, 1)))
            pilot.handheld.set_button("A", False)
            cuts.append(pilot.chip.flash_erases)
            power_cycle_and_continue(pilot)
        reach_aim([pilot], pilot)
        resign(pilot)
        play_out([pilot])
        assert cuts == [0] * 20
        # All that was told is in the record. A cut may fall between a call's saving and its line.
        told, record = pilot.handheld.console.splitlines(), replay(record_from_nvm(pilot.chip.nvm))
        lines = iter(record)
        assert all(line in lines for line in told) and len(told) >= len(record) - 2
        assert told[-1].startswith("winner")


def screens_of_a_tour(pilot):
    """The picture at each still moment, through menus, placement and two kinds of battle."""

    def look(*buttons):
        for button in buttons:
            pilot.press(button)
            pilot.bench.wait(100)
            yield pilot.handheld.pixels()

    pilot.await_text("[Start")
    yield pilot.handheld.pixels()
    yield from look("A", "UP", "UP", "A", "B")
    for rules, seats in (("grand diagonal", ["Mom", "Admiral"]), ("family", ["Dad", "Captain"])):
        begin_local(pilot, rules, seats)
        yield from look("DOWN", "A", "DOWN", "DOWN", "A", "LEFT", "B", "DOWN", "A", "B", "UP")
        if pilot.sees("Leave?"):
            yield from look("B")
        pilot.choose("Ready")
        for _ in range(3):
            pilot.await_turn()
            yield from look("RIGHT", "DOWN")
            pilot.press("A")
        pilot.await_turn()
        yield from look("B")
        pilot.choose("Rules")
        yield from look("A", "B")
        pilot.choose("Resign")
        pilot.agree()
        pilot.await_result()
        pilot.bench.wait(1000)
        yield from look("RIGHT", "B")


def test_the_simulator_draws_the_same_pixels():
    settings = "POCKETFLEET_SEED = 11\n"
    with SimBench(settings=settings) as bench:
        simulated = list(screens_of_a_tour(Pilot(bench.handhelds[0])))
    with chips((9,), settings=settings) as (pilot,):
        for step, pair in enumerate(zip(screens_of_a_tour(pilot), simulated, strict=True)):
            assert pair[0] == pair[1], f"they differ at step {step}"
    assert len(set(simulated)) > 30


def test_the_self_test_passes():
    with chips((10, 9), link="cable") as pilots:
        for pilot in pilots:
            pilot.start()
            pilot.choose("Self-test")
            pilot.press("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "A")
            assert set(pilot.handheld.pixels()) == {1}
            pilot.press("A")
            assert any(pilot.chip.led) and pilot.chip.tone_hz
            pilot.press("A")
        pilot.bench.wait(3000)
        for pilot in pilots:
            pilot.handheld.set_button("A", True)
        pilot.bench.wait(600)
        for pilot, version in zip(pilots, (10, 9), strict=True):
            for finding in ("Buttons: ok", "Cable loop: ok", "Infrared echo: ok", "handheld: 100%"):
                assert finding in pilot.handheld.console
            assert pilot.sees(f"CircuitPython {version}.")


def test_a_wiring_mistake_is_named_and_the_game_plays_on():
    settings = 'POCKETFLEET_PIEZO = "gp7"\r\nPOCKETFLEET_A = "board.GP14"\nPOCKETFLEET_UP = 99\n'
    with chips((9,), settings=settings) as pilots:
        (pilot,) = pilots
        for words in ("unknown", "PWM"):
            pilot.await_text(words)
            assert words in pilot.handheld.console
            pilot.press("A")
        begin_local(pilot)
        reach_aim(pilots, pilot)
