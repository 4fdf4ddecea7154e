"""Telling why there is no display: a line on the console, and a code on the board's own LED.

CircuitPython's own codes are one to three short flashes. Ours begin with a long glow.
"""

from __future__ import annotations

import time

import board
import digitalio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.device.profiles import Wiring

_NO_PULL_UPS, _NO_ANSWER, _BAD_SETTINGS, _BAD_SOFTWARE = 2, 3, 4, 5  # blinks
_GLOW_SECONDS, _BLINK_SECONDS, _REST_SECONDS = 2, 0.3, 1.5


def report(error: Exception, wiring: Wiring, had_bus: bool) -> None:
    """Name the cause of an error. `had_bus` is whether an I2C bus was opened before it."""
    blinks, advice = _cause(error, wiring, had_bus)
    print(f"No display. {advice}.")
    if hasattr(board, "LED"):
        led = digitalio.DigitalInOut(board.LED)
        led.switch_to_output()
        for seconds in [_GLOW_SECONDS] + [_BLINK_SECONDS] * blinks:
            led.value = True
            time.sleep(seconds)
            led.value = False
            time.sleep(_BLINK_SECONDS)
        led.deinit()
    time.sleep(_REST_SECONDS)


def _cause(error: Exception, wiring: Wiring, had_bus: bool) -> tuple[int, str]:
    kind, on_i2c = wiring["display"], wiring["display"] in ("ssd1306", "sh1106")
    if isinstance(error, ImportError):
        return _BAD_SOFTWARE, f"A driver is missing ({error}). Deploy again"
    if ".mpy" in str(error):
        return _BAD_SOFTWARE, f"A driver is for another CircuitPython ({error}). Deploy again"
    no_pins = on_i2c and not ("sda" in wiring and "scl" in wiring)
    if no_pins or (kind == "builtin" and not hasattr(board, "DISPLAY")):
        advice = "Set POCKETFLEET_DISPLAY, _SDA and _SCL in settings.toml"
        return _BAD_SETTINGS, f"{advice} for {board.board_id}"
    if isinstance(error, AttributeError) and "GPIO" in str(error):
        return _BAD_SETTINGS, f"POCKETFLEET_BOARD needs pins that {board.board_id} lacks"
    if on_i2c:
        where = f"SDA on {wiring['sda']} and SCL on {wiring['scl']}"
        if had_bus and isinstance(error, OSError):
            advice = f"Nothing answers at {wiring['display_address']:#x}. Check {where}"
            return _NO_ANSWER, advice + ", and POCKETFLEET_DISPLAY_ADDRESS"
        if not had_bus and isinstance(error, RuntimeError):
            hat = "For a plug-on LCD, set POCKETFLEET_BOARD"
            return _NO_PULL_UPS, f"Check its power and ground, {where}. {hat}"
        if not had_bus and isinstance(error, ValueError):
            return _BAD_SETTINGS, f"This chip cannot have {where} ({error})"
    return _BAD_SOFTWARE, f"Its driver failed ({type(error).__name__}: {error})"
