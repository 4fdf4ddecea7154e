"""The colour screen and the ready-made handhelds' parts, on stock CircuitPython."""

import numpy as np
import pytest

from board_sim.boards import BOARDS
from pocketfleet_tools.bench.chip.picos import chips
from support import scribbles

pytestmark = pytest.mark.chip
SQUARE, WIDE = "waveshare_pico_lcd_1_3", "waveshare_pico_lcd_1_14"


@pytest.mark.parametrize(
    ("version", "board", "settings", "rotation", "turns"),
    [(9, WIDE, "", 0, 0), (10, SQUARE, "POCKETFLEET_ROTATION = 180", 270, 3)],
    ids=["wide-9", "turned-as-a-sprig-and-upside-down-10"],
)
def test_only_what_changed_is_sent_and_the_picture_is_right(
    version, board, settings, rotation, turns
):
    frames = scribbles.frames(version, 3)
    source = scribbles.program(frames, f"canvas.display.driver.rotation = {rotation}")
    with chips((version,), board=board, settings=settings, code=source) as (pilot,):
        pilot.bench.until(lambda: pilot.chip.console.count("shown") == 3, 5000)
        wanted = np.rot90(scribbles.expected(frames, BOARDS[board].wiring.lcd), turns)
        assert np.array_equal(pilot.chip.picture(), wanted)


GROWTH = """
import gc
from pocketfleet.device.assembly import assemble
hardware = assemble(128, 64)
gc.collect()
for _ in range(100):
    bytearray(1000)
print("room" if gc.mem_alloc() > 100_000 else "collected")
"""


@pytest.mark.parametrize(("version", "board"), [(9, "raspberry_pi_pico"), (10, SQUARE)])
def test_the_heap_has_grown_before_the_game_needs_it(version, board):
    with chips((version,), board=board, code=GROWTH) as (pilot,):
        pilot.bench.until(lambda: "Code done" in pilot.chip.console, 3000)
        assert pilot.chip.console.startswith("room")


PARTS = """
import board
from pocketfleet.device import amplifier, pio_tone, rgb_led, sampled
rgb_led.RgbLed({"led_red": "GP2", "led_green": "GP3", "led_blue": "GP4"}).fill(0x102030)
GAIN = {"i2s_gain": "GP12"}
enable = amplifier.Amplifier(board.GP13)
enable.wake(0)
enable.rest(60_000)
for speaker in (
    pio_tone.Speaker({"piezo": "GP7"}),
    sampled.Speaker({"piezo": "GP16"}),
    sampled.Speaker({"i2s_data": "GP9", "i2s_clock": "GP10", "i2s_word": "GP11"} | GAIN),
):
    for hertz in (110, 1760, 0):
        speaker.play(hertz)
print("played")
"""


@pytest.mark.parametrize("version", [9, 10])
def test_circuitpython_accepts_what_the_speakers_and_the_led_ask(version):
    with chips((version,), code=PARTS) as (pilot,):
        pilot.bench.until(lambda: "Code done" in pilot.chip.console, 3000)
        assert pilot.chip.console.startswith("played")
