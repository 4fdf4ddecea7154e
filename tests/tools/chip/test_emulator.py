"""The emulated chip itself, with small programs in place of the game."""

import json
import subprocess
from pathlib import Path

import pytest

from pocketfleet_tools.chip import firmware
from pocketfleet_tools.chip.bench import ChipBench
from pocketfleet_tools.chip.emulator import SCRIPTS, EmulatorError
from pocketfleet_tools.deploy.files import write_game

pytestmark = pytest.mark.chip

PARTS = """
print("first line")
import board, busio, displayio, i2cdisplaybus, keypad, microcontroller, pwmio, time
import digitalio, neopixel_write
from adafruit_displayio_ssd1306 import SSD1306
displayio.release_displays()
i2c = busio.I2C(board.GP5, board.GP4, frequency=400000)
bus = i2cdisplaybus.I2CDisplayBus(i2c, device_address=0x3C)
display = SSD1306(bus, width=128, height=64, auto_refresh=False)
bitmap, palette = displayio.Bitmap(128, 64, 2), displayio.Palette(2)
palette[1] = 0xFFFFFF
display.root_group = displayio.Group()
display.root_group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
display.refresh()
keys = keypad.Keys([board.GP14], value_when_pressed=False, interval=0.005)
print("nvm", microcontroller.nvm[0])
while not keys.events.get():
    time.sleep(0.01)
bitmap[0, 0] = bitmap[127, 63] = 1
display.refresh()
led = digitalio.DigitalInOut(board.GP16)
led.switch_to_output()
neopixel_write.neopixel_write(led, bytes((20, 10, 30)))  # green comes first
piezo = pwmio.PWMOut(board.GP18, frequency=440, duty_cycle=0x8000)
print("saving")
microcontroller.nvm[0] = 8
time.sleep(100)
"""

# Button A sends ten bytes on each link. What arrives is printed.
RADIO = """
import board, busio, keypad, pwmio, time
carrier = pwmio.PWMOut(board.GP6, frequency=38000, duty_cycle=0x5555)
cable = busio.UART(board.GP0, board.GP1, baudrate=115200, timeout=0)
ir = busio.UART(board.GP8, board.GP9, baudrate=2400, timeout=0)
keys = keypad.Keys([board.GP14], value_when_pressed=False, interval=0.005)
while True:
    event = keys.events.get()
    for name, uart in (("cable", cable), ("ir", ir)):
        if event and event.pressed:
            uart.write(b"0123456789")
        if uart.in_waiting >= 10:
            print(name if uart.read(10) == b"0123456789" else "noise")
    time.sleep(0.005)
"""

FILL_HEAP = """
def fill():
    chain, size = None, 0
    try:
        while True:
            chain = (chain, bytearray(224))
            size += 256
    except MemoryError:
        return size
print(fill())
"""


def stock(version=10):
    if reason := firmware.why_unavailable(version):
        pytest.skip(reason)
    return firmware.find(version)


@pytest.fixture
def drive(tmp_path):
    def drive(program):
        (write_game(tmp_path) / "code.py").write_text(program)
        return tmp_path

    return drive


def test_the_parts_of_a_handheld(drive):
    with ChipBench(drive(PARTS), firmware=stock(), nvm=[b"\7"]) as bench:
        (board,) = bench.handhelds
        assert 0 <= bench.now_ms - board.started_at_ms < 1
        bench.until(lambda: "nvm 7\n" in board.console, 2000)
        at_ms, line = board.console_lines[0]
        assert line == "first line"
        assert 0 < at_ms - board.started_at_ms < 20

        board.mark()
        awake, asleep = board.awake_ms, board.asleep_ms
        bench.wait(1000)
        assert (board.first_change_ms, board.last_change_ms) == (None, None)
        assert board.asleep_ms - asleep > 850
        assert board.asleep_ms - asleep + board.awake_ms - awake == pytest.approx(1000, abs=0.01)

        board.press("A", rest_ms=300)
        assert [at for at, lit in enumerate(board.pixels()) if lit] == [0, 128 * 64 - 1]
        assert 25 < board.last_change_ms - board.first_change_ms < 75
        assert (board.led, board.contrast) == ((10, 20, 30), 255)
        assert board.tone_hz == pytest.approx(440, rel=0.01)  # the divider is coarse
        assert [kind for _, kind in board.flash_writes] == ["erase", "program"]
        assert (board.flash_erases, board.nvm[:2]) == (1, b"\x08\xff")

        board.set_power(False)
        assert (any(board.pixels()), board.led, board.started_at_ms) == (False, (0, 0, 0), None)
        board.set_power(True)
        bench.until(lambda: "nvm 8\n" in board.console, 3000)

        # A cut between the erase and the write leaves the sector blank.
        board.set_button("A", True)
        bench.until(lambda: board.flash_erases == 2, 1000, step_ms=1)
        board.power_cycle()
        assert board.nvm == b"\xff" * 4096

        with pytest.raises(ValueError, match="no button"):
            board.press("START")
        with pytest.raises(ValueError, match="use a link"):
            bench.connect("radio")
    assert board.console.count("first line") == 2
    with pytest.raises(EmulatorError, match="ended"):
        bench.wait(1)


def test_both_links_between_two_versions(drive):
    with ChipBench(drive(RADIO), 3, firmware=[stock(10), stock(9), stock(10)]) as bench:
        boards = bench.handhelds
        bench.wait(200)

        def heard(*senders):
            before = [len(board.console) for board in boards]
            for down in (True, False):
                for sender in senders:
                    boards[sender].set_button("A", down)
                bench.wait(60)
            return [board.console[at:].split() for board, at in zip(boards, before, strict=True)]

        assert heard(0) == [["ir"], [], []]
        bench.connect("cable")
        assert heard(2) == [["cable"], [], ["ir"]]
        bench.connect("cable", byte_loss=1)
        assert heard(2) == [[], [], []]
        bench.connect("ir")
        assert heard(1) == [["ir"], ["ir"], ["ir"]]
        assert all("noise" in words for words in heard(0, 1))
        bench.connect("cable")
        boards[1].set_power(False)
        assert heard(0) == [["ir"], [], []]


@pytest.mark.parametrize(("version", "heap_kb"), [(10, 24), (10, 120), (9, 72)])
def test_the_heap_limit_is_honest(drive, version, heap_kb):
    with ChipBench(drive(FILL_HEAP), firmware=stock(version), heap_kb=heap_kb) as bench:
        (board,) = bench.handhelds
        bench.until(lambda: board.console_lines, 2000)
        assert int(board.console_lines[0][1]) == pytest.approx(heap_kb * 1024, abs=1024)


def test_more_heap_than_the_chip_has_is_refused(drive):
    with pytest.raises(EmulatorError, match="more than the chip has"):
        ChipBench(drive("pass"), firmware=stock(), heap_kb=300)


def test_the_seed_decides_the_run_and_battery_has_no_console(drive):
    preamble = "import microcontroller, os; microcontroller.nvm[:8] = os.urandom(8); print('x')"

    def run(seed):
        options = {"firmware": stock(), "seed": seed, "usb": False, "preamble": preamble}
        with ChipBench(drive("pass"), **options) as bench:
            (board,) = bench.handhelds
            assert board.console == ""
            return board.nvm, board.started_at_ms

    assert run(1) == run(1) != run(2)


def printed_by(name):
    stock()
    script = Path(__file__).with_name(name)
    command = [firmware.program("node"), script, firmware.emulator_folder(), SCRIPTS]
    return json.loads(subprocess.check_output(command))


def test_traces_match_rp2040js_in_results_and_cycles():
    report = printed_by("compare_traces.mjs")
    assert report["different"] == []
    assert report["compared"] > 10_000


def test_code_in_ram_is_translated_as_it_was_before_a_power_cut():
    assert printed_by("cut_before_compiling.mjs") == 7
