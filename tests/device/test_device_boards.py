"""The ready-made handhelds, and chips other than the RP2040."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from board_sim import importer
from board_sim.boards import BOARDS, Board, Wiring
from board_sim.firmware import display
from board_sim.flash import Flash
from board_sim.game_files import package_folder
from pocketfleet.device.copied_nvm import CopiedNvm
from pocketfleet.store import journal
from pocketfleet.store.reading import open_save
from pocketfleet.store.save import INTACT
from pocketfleet_tools.deploy.boards import IDS
from pocketfleet_tools.pilot.scenarios import begin_linked, begin_local, reach_aim
from support import scribbles

COLOUR = [name for name in BOARDS if BOARDS[name].wiring.lcd]
HAT = "waveshare_pico_lcd_1_3"
ASSEMBLE = "from pocketfleet.device.assembly import assemble\nhardware = assemble(128, 64)\n"
SHOW = """
from pocketfleet import assets
from pocketfleet.gfx import canvas, colour_canvas
kind = colour_canvas.ColourCanvas if hardware.display.is_colour else canvas.Canvas
kind(hardware.display, assets.FOLDER).show_first()
"""


@pytest.fixture
def assembled(boot):
    """Fit the parts as the game does, run some lines, and stay on."""

    def run(lines="", **options):
        start = ASSEMBLE + SHOW
        handheld = boot(f"{start}{lines}\ntime.sleep(99)", 2000, **options)
        assert handheld.crash is None
        return handheld

    return run


def test_the_game_the_simulator_deploy_and_the_manual_have_the_same_boards():
    rows = re.findall(r"\[(\w+)\]", (package_folder() / "device/boards.txt").read_text())
    manual = (Path(__file__).parents[2] / "docs/boards.md").read_text(encoding="utf-8")
    assert sorted(rows) == sorted(BOARDS) == sorted(IDS)
    assert [name for name in rows if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("board", "rotation"), [(b, 0) for b in COLOUR] + [(b, 180) for b in COLOUR[2:]]
)
def test_a_colour_screen_shows_each_frame_enlarged_and_centred(boot, board, rotation):
    frames = scribbles.frames(board, 6)
    settings = {"POCKETFLEET_ROTATION": rotation} if rotation else ""
    handheld = boot(scribbles.program(frames), 0, board=board, settings=settings)
    panel = BOARDS[board].wiring.lcd
    for count in range(1, len(frames) + 1):
        handheld.bench.until(lambda: handheld.console.count("shown") == count, 3000)  # noqa: B023
        wanted = scribbles.expected(frames[:count], panel)
        if rotation:  # an odd row of margin stays below
            wanted = np.roll(wanted[::-1, ::-1], -(panel.height % 2), axis=0)
        assert np.array_equal(handheld.picture(), wanted)


@pytest.mark.parametrize("board", [name for name in COLOUR if "1_14" not in name])
def test_the_picture_fills_the_screen(assembled, board):
    picture = np.array(assembled(board=board).picture())
    assert picture.any(axis=2).all()


def test_the_simulators_quick_tiles_are_blinkas(boot, monkeypatch):
    source = scribbles.program(scribbles.frames(1, 1))
    quick = boot(source, 2000, board="hack_club_sprig").picture()
    monkeypatch.setattr(display, "render_tiles", lambda *_: None)
    assert boot(source, 2000, board="hack_club_sprig").picture() == quick


@pytest.mark.parametrize("board", BOARDS)
def test_every_part_that_a_board_has_works(assembled, board):
    wiring = BOARDS[board].wiring
    handheld = assembled(
        "hardware.light(0x102030); hardware.tone(1319)\n"
        "print(round(hardware.battery_mv(), -2), bool(hardware.open_links(9600, 2400)[0]))\n"
        "for _ in range(999):\n"
        "    time.sleep(0.01); hardware.now(); button = hardware.button()\n"
        "    if button >= 0: print(button)",
        board=board,
    )
    for button in ("UP", "DOWN", "LEFT", "RIGHT", "A", "B"):
        handheld.press(button)
    battery = 4000 if wiring.battery and "feather" not in board else 0
    assert handheld.console.split() == [str(battery), str(wiring.cable_tx is not None), *"012345"]
    assert handheld.led == ((16, 32, 48) if wiring.neopixel or wiring.rgb_led else (0, 0, 0))
    assert handheld.tone_hz == pytest.approx(1319 if wiring.piezo or wiring.i2s else 0, 0.006)


@pytest.mark.parametrize(
    "board", ["hack_club_sprig", "tinycircuits_thumby_color", "adafruit_macropad_rp2040"]
)
def test_a_speaker_is_in_tune_and_stops(assembled, board):
    notes = [65, 110, 399, 400, 880, 1760, 3136]
    handheld = assembled(f"for note in {[*notes, 0]}: hardware.tone(note)", board=board)
    heard = [hertz for _, hertz in handheld.tone_log if hertz]
    assert heard == pytest.approx(notes, 0.007) and handheld.tone_hz == 0


def test_the_macropads_amplifier_is_not_given_the_full_swing(assembled):
    assert 0 < assembled("hardware.tone(880)", board="adafruit_macropad_rp2040").parts.swing < 0.3


@pytest.mark.parametrize("board", ["adafruit_macropad_rp2040", "tinycircuits_thumby_color"])
def test_an_amplifier_stays_on_between_clicks_and_rests_after_them(switch_on, board):
    pilot = switch_on(board=board)
    pilot.start()
    parts, drive, levels = pilot.handheld.parts, pilot.handheld.parts.drive, []

    def watched(gpio, high):
        if gpio == parts.wiring.piezo_enable and levels[-1:] != [high]:
            levels.append(high)
        drive(gpio, high)

    parts.drive = watched
    for _ in range(3):
        pilot.press("DOWN")
        pilot.bench.wait(5000)
    assert levels == [True]
    pilot.bench.wait(30_000)
    assert levels == [True, False]


def test_the_ugames_gain_pin_is_pulled_up(assembled):
    handheld = assembled("print(hardware.piezo.gain.pull.name, hardware.problems)", board="ugame22")
    assert handheld.console == "UP []\n"


def test_a_thumbys_cell_is_low_at_3200_mv(assembled):
    handheld = assembled(
        "print(hardware.wiring['battery_low_mv'])", board="tinycircuits_thumby_color"
    )
    assert handheld.console == "3200\n"


@pytest.mark.parametrize("board", COLOUR)
def test_a_colour_screen_dims_sleeps_and_wakes(assembled, board):
    handheld = assembled(
        "screen = hardware.display; screen.set_brightness(0); time.sleep(3)\n"
        "screen.sleep(); screen.set_brightness(0.5); time.sleep(2); screen.wake()",
        board=board,
    )
    dims = BOARDS[board].wiring.lcd.backlight is not None
    assert not handheld.display_asleep and (handheld.display_brightness < 0.1) == dims
    handheld.bench.wait(2500)
    assert handheld.display_asleep
    handheld.bench.wait(2500)
    assert not handheld.display_asleep
    assert handheld.display_brightness == pytest.approx(0.5 if dims else 1, 0.1)


def test_a_hat_starts_again_after_a_reload(boot):
    handheld = boot(ASSEMBLE + "time.sleep(0.5); supervisor.reload()", 2000, board=HAT)
    assert handheld.starts > 2 and handheld.console == ""


def test_a_hat_links_with_the_oled_handheld_by_cable(table):
    pilots = table(None, None, link="cable", board=[HAT, "raspberry_pi_pico"])
    for pilot in pilots:
        pilot.start()
    begin_linked(pilots, "quick", (("Mom",), ("Dad",)))
    reach_aim(pilots, pilots[0])
    assert pilots[0].aiming()


def test_the_oled_handheld_loads_nothing_for_the_others(boot, on_load):
    loaded = set()
    on_load.append(lambda module: loaded.add(module.__name__))
    boot(ASSEMBLE)
    ours = {name.rpartition(".")[2] for name in loaded if ".device." in name}
    assert ours == {"assembly", "display", "hardware", "pixels", "profiles"}


def test_the_board_is_chosen_first_wherever_its_line_is(assembled):
    settings = f'POCKETFLEET_A = 19\npocketfleet_board = "{HAT.upper()}"'
    wiring = replace(BOARDS[HAT].wiring, a=19)
    handheld = assembled(
        "time.sleep(3); print(hardware.button())", settings=settings, wiring=wiring
    )
    handheld.press("A", 30, 2000)
    assert handheld.console == "4\n" and not handheld.display_asleep


def test_a_hat_without_its_setting_says_which_it_needs(boot):
    assert "set POCKETFLEET_BOARD" in boot(ASSEMBLE, wiring=BOARDS[HAT].wiring).console


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ('POCKETFLEET_BOARD = "waveshare"', "POCKETFLEET_BOARD is waveshare, an unknown board."),
        ('POCKETFLEET_BOARD = ""', "POCKETFLEET_BOARD is empty, an unknown board."),
        ('\tPOCKETFLEET_A\t= "\x1b[2J\x07"', "POCKETFLEET_A is ?[2J?, an unknown pin."),
        ('POCKETFLEET_A = "STEMMA_I2C"', "POCKETFLEET_A is STEMMA_I2C, an unknown pin."),
        (
            "POCKETFLEET_NEOPIXEL = off\nPOCKETFLEET_LED_RED = 2",
            "The LED needs a pin for LED_GREEN.",
        ),
    ],
)
def test_a_mistake_about_a_board_is_named(assembled, settings, message):
    assert assembled(settings=settings).console.endswith(message + "\n")


@pytest.fixture
def other_chip(monkeypatch):
    def fit(mcu):
        pins = {f"D{number}": number for number in range(20)} | {"SDA": 4, "SCL": 5, "LED": 25}
        monkeypatch.setitem(BOARDS, "other", Board("Other", mcu, pins, wiring=Wiring()))
        buttons = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")
        return {name: f"d{10 + n}" for n, name in enumerate(buttons)} | {"SDA": "SDA", "SCL": "SCL"}

    return fit


@pytest.mark.parametrize("mcu", ["samd51j19", "ESP32S2"])
def test_another_chip_plays_with_pins_by_name(switch_on, other_chip, mcu):
    pilot = switch_on(
        bytes(4096) if "ESP" in mcu else None, board="other", settings=other_chip(mcu)
    )
    pilot.start()
    begin_local(pilot)
    reach_aim([pilot], pilot)
    assert pilot.handheld.nvm.startswith(b"PFJ") and pilot.handheld.nvm.endswith(b"\xff")


def test_a_chip_without_gpio_numbers_still_catches_mistakes(assembled, other_chip):
    keys = other_chip("samd51j19") | {"PIEZO": "D4", "NEOPIXEL": 16}
    console = assembled(board="other", settings={f"POCKETFLEET_{k}": keys[k] for k in keys}).console
    assert "is 16, an unknown pin" in console and "D4 is used twice: for SDA and PIEZO" in console


def test_a_slow_nvm_is_read_once_and_keeps_what_is_written():
    class Counted(Flash):
        reads = 0

        def __getitem__(self, index):
            self.reads += 1
            return super().__getitem__(index)

    flash = Counted(bytes(4096))
    for before in (b"", b"abc"):
        save = open_save(CopiedNvm(flash))
        assert (save.log, save.health) == (before, INTACT)
        save.append(journal.EVENT, b"abc")
    assert flash.reads == 2


def test_auto_reload_is_off_only_while_the_game_runs(switch_on):
    pilot = switch_on()
    pilot.start()
    assert not pilot.handheld.autoreload
    pilot.handheld.ctrl_c()
    pilot.bench.wait(100)
    assert pilot.handheld.autoreload and not pilot.handheld.running


@pytest.mark.parametrize(
    ("driver", "advice"),
    [
        (None, "A driver is missing (no module named 'adafruit_displayio_ssd1306')"),
        ("raise ValueError('incompatible .mpy file')", "A driver is for another CircuitPython"),
        ("def SSD1306(*_, **__): raise ValueError('odd')", "Its driver failed (ValueError: odd)"),
    ],
)
def test_a_bad_driver_is_not_blamed_on_the_wiring(boot, monkeypatch, tmp_path, driver, advice):
    (tmp_path / "driver.py").write_text(driver or "")
    monkeypatch.setattr(importer, "_library_file", lambda name: driver and tmp_path / "driver.py")
    handheld = boot(ASSEMBLE, 8000)
    first, second = handheld.console.splitlines()
    assert advice in first and second == first and handheld.autoreload
