"""The colour screen and the ready-made handhelds' parts, on stock CircuitPython."""

import numpy as np
import pytest

from board_sim.boards import BOARDS
from pocketfleet_tools.bench.chip.picos import chips
from pocketfleet_tools.pilot.scenarios import begin_local, reach_aim
from support import scribbles

pytestmark = pytest.mark.chip
SQUARE, WIDE = "waveshare_pico_lcd_1_3", "waveshare_pico_lcd_1_14"


def test_the_game_reaches_a_battle_on_the_hat():
    # `pocketfleet bench chip hat` plays a whole match, which takes a minute.
    with chips(board=SQUARE) as pilots:
        (pilot,) = pilots
        pilot.start()
        begin_local(pilot)
        reach_aim(pilots, pilot)
        assert pilot.aiming() and pilot.chip.picture().size == (240, 240)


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


PARTS = """
from pocketfleet.device import pio_tone, rgb_led, sampled
rgb_led.RgbLed({"led_red": "GP2", "led_green": "GP3", "led_blue": "GP4"}).fill(0x102030)
for speaker in (
    pio_tone.Speaker({"piezo": "GP7"}),
    sampled.Speaker({"piezo": "GP16"}),
    sampled.Speaker({"i2s_data": "GP9", "i2s_clock": "GP10", "i2s_word": "GP11"}),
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
