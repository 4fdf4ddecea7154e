"""Small programs for the simulator's own tests."""

import textwrap

import pytest

from board_sim.bench import SimBench

PRELUDE = """\
import analogio, bitmaptools, board, busio, digitalio, displayio, i2cdisplaybus, keypad
import microcontroller, os, pwmio, supervisor, sys, time
from microcontroller import nvm, pin

def start_display(driver="ssd1306", **options):
    displayio.release_displays()
    i2c = busio.I2C(board.GP5, board.GP4, frequency=400000)
    bus = i2cdisplaybus.I2CDisplayBus(i2c, device_address=0x3C)
    kind = getattr(__import__("adafruit_displayio_" + driver), driver.upper())
    return kind(bus, width=128, height=64, auto_refresh=False, **options)

def show_bitmap(display):
    bitmap = displayio.Bitmap(128, 64, 2)
    palette = displayio.Palette(2)
    palette[1] = 0xFFFFFF
    group = displayio.Group()
    group.append(displayio.TileGrid(bitmap, pixel_shader=palette))
    display.root_group = group
    return bitmap
"""

# Lights a pixel for each press, counts presses of A in nvm, and prints what the cable brings.
TOY = """
import neopixel
display = start_display()
bitmap = show_bitmap(display)
display.refresh()
pins = [getattr(board, "GP%d" % gpio) for gpio in range(10, 16)]
keys = keypad.Keys(pins, value_when_pressed=False)
cable = busio.UART(board.GP0, board.GP1, baudrate=115200, timeout=0)
piezo = pwmio.PWMOut(board.GP18, frequency=880)
led = neopixel.NeoPixel(board.GP16, 1)
print("start", nvm[:].count(b"A"), os.getenv("POCKETFLEET_SEED"))
while True:
    event = keys.events.get()
    if event:
        piezo.duty_cycle = 0x8000 * event.pressed
    if event and event.pressed:
        name = ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")[event.key_number]
        print(name)
        cable.write(name.encode())
        bitmap[event.key_number, 0] = 1
        display.refresh()
        led[0] = (20, 0, 0)
        if name == "A":
            nvm[nvm[:].count(b"A")] = ord("A")
        if name == "B":
            nvm[0:1] = nvm[0:1]
    if cable.in_waiting:
        print("heard", cable.read().decode())
    time.sleep(0.005)
"""


@pytest.fixture
def program(tmp_path):
    """Write a program, after the prelude, and return its path."""

    def write(source):
        path = tmp_path / "program.py"
        path.write_text(PRELUDE + textwrap.dedent(source))
        return path

    return write


@pytest.fixture
def toy(program):
    return program(TOY)


@pytest.fixture
def boot(program):
    """Run a program for a while, and return the first handheld."""
    benches = []

    def start(source, ms=1000, count=1, **options):
        benches.append(SimBench(count, code=program(source), **options))
        benches[-1].wait(ms)
        return benches[-1].handhelds[0]

    yield start
    for bench in benches:
        bench.close()
