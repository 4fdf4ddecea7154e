"""From a board's profile and `settings.toml` to working parts, with a word for each that fails."""

from __future__ import annotations

import time

import analogio
import board
import busio
import digitalio
import displayio
import keypad
import pwmio

from pocketfleet.device.display import BuiltInOled, Display
from pocketfleet.device.hardware import Hardware, gpio
from pocketfleet.device.overrides import override
from pocketfleet.device.profiles import BUILTIN, BUTTONS, SH1106, profile
from pocketfleet.loader import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

_LONGEST_SETTINGS = 8192
_SCAN_SECONDS = 0.002
_QUEUED_EVENTS = 24  # a dozen presses, made while something loads
_NO_PULL_UPS, _NO_ANSWER, _BAD_PINS = 2, 3, 4  # blink codes


def assemble(width: int, height: int) -> Hardware:
    """The handheld's parts. Without a display it blinks, and looks again, until there is one."""
    wiring = profile(board.board_id)
    problems = _read_settings(wiring)
    missing = [button for button in BUTTONS if button not in wiring]
    if missing:
        names = ", ".join(missing).upper()
        problems.append(f"No pin for the buttons {names}. Set them in settings.toml.")
    for problem in problems:
        print(problem)
    hardware = Hardware(_wait_for_display(wiring, width, height), wiring, problems)
    for fit in (_fit_buttons, _fit_neopixel, _fit_piezo, _fit_battery):
        try:
            fit(hardware, wiring)
        except (ValueError, RuntimeError, ImportError) as error:
            hardware.complain(f"The {fit.__name__[5:]} cannot be used: {error}.")
    return hardware


def _read_settings(wiring: dict[str, int]) -> list[str]:
    try:
        with open("/settings.toml", "rb") as file:
            text = file.read(_LONGEST_SETTINGS + 1)
    except OSError:
        return []
    if len(text) > _LONGEST_SETTINGS:
        return ["settings.toml is over 8 KB, so it was not read."]
    return override(wiring, text)


def _wait_for_display(wiring: dict[str, int], width: int, height: int) -> Display:
    while True:
        where = f"SDA on GP{wiring.get('sda')} and SCL on GP{wiring.get('scl')}"
        try:
            return _open_display(wiring, width, height)
        except RuntimeError:
            blinks, advice = _NO_PULL_UPS, f"Check its power and ground, {where}"
        except OSError:
            blinks = _NO_ANSWER
            advice = f"Nothing answers at {wiring['display_address']:#x}. Check {where}, "
            advice += "and POCKETFLEET_DISPLAY_ADDRESS"
        except ValueError:
            blinks, advice = _BAD_PINS, f"This chip cannot have {where}"
        except (KeyError, AttributeError):
            blinks = _BAD_PINS
            advice = f"Set POCKETFLEET_DISPLAY, _SDA and _SCL in settings.toml for {board.board_id}"
        print(f"No display. {advice}.")
        _blink(blinks)


def _open_display(wiring: dict[str, int], width: int, height: int) -> Display:
    if wiring["display"] == BUILTIN:
        display: BusDisplay = board.DISPLAY  # type: ignore[attr-defined]
        display.auto_refresh, display.rotation = False, wiring["rotation"]
        return BuiltInOled(display, width, height)
    displayio.release_displays()
    i2c = busio.I2C(gpio(wiring["scl"]), gpio(wiring["sda"]), frequency=400_000)
    # Modules come strapped to either of two addresses, so try the other one too.
    for address in (wiring["display_address"], wiring["display_address"] ^ 1):
        try:
            bus = load("i2cdisplaybus").I2CDisplayBus(i2c, device_address=address)
            break
        except ValueError:
            pass
    else:
        i2c.deinit()
        raise OSError
    options = {
        "width": width,
        "height": height,
        "rotation": wiring["rotation"],
        "auto_refresh": False,
    }
    if wiring["display"] == SH1106:
        # Its memory is 132 wide, with the visible columns in the middle.
        display = load("adafruit_displayio_sh1106").SH1106(bus, colstart=2, **options)
    else:
        display = load("adafruit_displayio_ssd1306").SSD1306(bus, **options)
    return Display(display, width, height)


def _blink(blinks: int) -> None:
    if hasattr(board, "LED"):
        led = digitalio.DigitalInOut(board.LED)
        led.switch_to_output()
        for _ in range(2 * blinks):
            led.value = not led.value
            time.sleep(0.25)
        led.deinit()
    time.sleep(1.5)


def _fit_buttons(hardware: Hardware, wiring: dict[str, int]) -> None:
    hardware.key_buttons = [n for n, button in enumerate(BUTTONS) if button in wiring]
    pins = [gpio(wiring[BUTTONS[n]]) for n in hardware.key_buttons]
    hardware.keys = keypad.Keys(
        pins, value_when_pressed=False, interval=_SCAN_SECONDS, max_events=_QUEUED_EVENTS
    )


def _fit_neopixel(hardware: Hardware, wiring: dict[str, int]) -> None:
    if "neopixel" in wiring:
        hardware.pixels = load("neopixel").NeoPixel(
            gpio(wiring["neopixel"]), wiring["neopixel_count"]
        )


def _fit_piezo(hardware: Hardware, wiring: dict[str, int]) -> None:
    if "piezo" in wiring:
        hardware.piezo = pwmio.PWMOut(gpio(wiring["piezo"]), variable_frequency=True)
    if "speaker_enable" in wiring:
        hardware.amplifier = digitalio.DigitalInOut(gpio(wiring["speaker_enable"]))
        hardware.amplifier.switch_to_output()


def _fit_battery(hardware: Hardware, wiring: dict[str, int]) -> None:
    if "battery" in wiring:
        hardware.battery = analogio.AnalogIn(gpio(wiring["battery"]))
