"""From a board's profile and `settings.toml` to working parts, with a word for each that fails.

CircuitPython never frees a name that it has loaded. So all that the plain OLED handheld does not
need, from a colour screen to the words for a fault, is a module that is loaded only if wanted.
"""

from __future__ import annotations

import errno
import gc
import sys

import analogio
import board
import busio
import displayio
import keypad
import pwmio
import supervisor

from pocketfleet.device.display import Display
from pocketfleet.device.hardware import Hardware, gpio
from pocketfleet.device.profiles import BUTTONS, profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pocketfleet.device.profiles import Wiring

_MOST_SETTINGS_BYTES = 8192
_SCAN_SECONDS = 0.002
_ENOUGH_HEAP = 200_000  # bytes; more would only take longer to sweep
_QUEUED_EVENTS = 24  # a dozen presses, made while something loads


def assemble(width: int, height: int) -> Hardware:
    """The handheld's parts. Without a display it blinks, and looks again, until there is one."""
    foothold = _claim_heap()
    wiring = profile(board.board_id)
    problems = _read_settings(wiring)
    missing = [button for button in BUTTONS if button not in wiring]
    if missing:
        names = ", ".join(missing).upper()
        problems.append(f"No pin for the buttons {names}. Set them in settings.toml.")
    for problem in problems:
        print(problem)
    hardware = Hardware(_wait_for_display(wiring, width, height), wiring, problems)
    if sys.platform == "Espressif":
        hardware.nvm = load("pocketfleet.device.copied_nvm").CopiedNvm(hardware.nvm)
    for part, fit in (
        ("buttons", _fit_buttons),
        ("neopixel", _fit_neopixel),
        ("LED", _fit_LED),
        ("piezo", _fit_piezo),
        ("speaker", _fit_speaker),
        ("battery", _fit_battery),
    ):
        try:
            fit(hardware, wiring)
        except KeyError as error:
            hardware.complain(f"The {part} needs a pin for {error.args[0].upper()}.")
        except (ValueError, RuntimeError, ImportError) as error:
            hardware.complain(f"The {part} cannot be used: {error}.")
    later = ("seed", "language", "battery", "cable", "ir")  # the rest has done its work
    hardware.wiring = {name: wiring[name] for name in wiring if name.split("_")[0] in later}
    # A PC that touches the drive must not restart a match. Until now, a mended file could restart.
    supervisor.runtime.autoreload = False
    hardware.foothold = foothold
    return hardware


def load(name: str) -> Any:  # noqa: ANN401
    """The driver for a part that this board has, by its module's full name."""
    return __import__(name, None, None, ["*"])


def _claim_heap() -> list[int]:
    """Have the heap grow now, in one piece, and return what keeps it from shrinking again.

    CircuitPython adds to it only when a collection frees too little. So a game that just fits
    in what it has so far collects in the middle of every press, for 20 ms each time.
    """
    words = min(gc.mem_free(), _ENOUGH_HEAP) // 4  # type: ignore[attr-defined]
    for percent in range(94, 40, -6):  # not all that is free lies together
        try:
            foothold = [0] * 64 * (words * percent // 6400)  # quicker than one by one
        except MemoryError:
            continue
        foothold.clear()  # it shrinks where it is
        foothold.extend(range(8))  # a piece with only its first block in use counts as empty
        return foothold
    return []


def _read_settings(wiring: Wiring) -> list[str]:
    try:
        with open("/settings.toml", "rb") as file:
            text = file.read(_MOST_SETTINGS_BYTES)
            if file.read(1):
                return ["settings.toml is over 8 KB, so it was not read."]
    except OSError:
        return []
    # A new drive comes with an empty one.
    return load("pocketfleet.device.overrides").override(wiring, text) if text else []


def _wait_for_display(wiring: Wiring, width: int, height: int) -> Display:
    while True:
        i2c = None
        try:
            if wiring["display"] not in ("ssd1306", "sh1106"):
                module = load("pocketfleet.device." + wiring["display"])
                display: Display = module.start(wiring, width, height)
                return display
            displayio.release_displays()
            i2c = busio.I2C(gpio(wiring["scl"]), gpio(wiring["sda"]), frequency=400_000)
            return _start_oled(i2c, wiring, width, height)
        except Exception as error:
            if i2c:
                displayio.release_displays()
                i2c.deinit()
            load("pocketfleet.device.faults").report(error, wiring, i2c is not None)


def _start_oled(i2c: busio.I2C, wiring: Wiring, width: int, height: int) -> Display:
    # Modules come strapped to either of two addresses, so try the other one too.
    for address in (wiring["display_address"], wiring["display_address"] ^ 1):
        try:
            bus = load("i2cdisplaybus").I2CDisplayBus(i2c, device_address=address)
            break
        except ValueError:
            pass
    else:
        raise OSError(errno.ENODEV)
    name = wiring["display"]
    driver = getattr(load("adafruit_displayio_" + name), name.upper())(
        bus,
        width=width,
        height=height,
        rotation=wiring["rotation"],
        auto_refresh=False,
        # An SH1106's memory is 132 wide, with the visible columns in the middle.
        **({"colstart": 2} if name == "sh1106" else {}),
    )
    return Display(driver, width, height)


def _fit_buttons(hardware: Hardware, wiring: Wiring) -> None:
    hardware.key_buttons = [n for n, button in enumerate(BUTTONS) if button in wiring]
    pins = [gpio(wiring[BUTTONS[n]]) for n in hardware.key_buttons]
    hardware.keys = keypad.Keys(
        pins, value_when_pressed=False, interval=_SCAN_SECONDS, max_events=_QUEUED_EVENTS
    )


def _fit_neopixel(hardware: Hardware, wiring: Wiring) -> None:
    if "neopixel" in wiring:
        from pocketfleet.device.pixels import Pixels

        hardware.pixels = Pixels(gpio(wiring["neopixel"]), wiring["neopixel_count"])


def _fit_LED(hardware: Hardware, wiring: Wiring) -> None:
    if "led_red" in wiring and "neopixel" not in wiring:
        hardware.pixels = load("pocketfleet.device.rgb_led").RgbLed(wiring)


def _fit_piezo(hardware: Hardware, wiring: Wiring) -> None:
    if "piezo" in wiring and "sound" in wiring:
        hardware.piezo = load("pocketfleet.device." + wiring["sound"]).Speaker(wiring)
    elif "piezo" in wiring:
        hardware.piezo = pwmio.PWMOut(gpio(wiring["piezo"]), variable_frequency=True)
    if "speaker_enable" in wiring:
        enable = gpio(wiring["speaker_enable"])
        hardware.amplifier = load("pocketfleet.device.amplifier").Amplifier(enable)


def _fit_speaker(hardware: Hardware, wiring: Wiring) -> None:
    if "i2s_data" in wiring and "piezo" not in wiring:
        hardware.piezo = load("pocketfleet.device.sampled").Speaker(wiring)


def _fit_battery(hardware: Hardware, wiring: Wiring) -> None:
    if "battery" in wiring:
        hardware.battery = analogio.AnalogIn(gpio(wiring["battery"]))
