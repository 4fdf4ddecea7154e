"""A colour LCD with an ST7789 on SPI, such as Waveshare's that plug onto a Pico."""

from __future__ import annotations

import time

import busdisplay
import busio
import displayio
import fourwire

from pocketfleet.device.colour import ColourDisplay
from pocketfleet.device.hardware import gpio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.device.profiles import Wiring

_SPI_HZ = 62_500_000  # the most that it allows
_RESET_SECONDS = 0.12  # from a reset until it may leave its sleep
_WAKE_SECONDS = 0.005
_SLEEP_OUT, _DISPLAY_ON = 0x11, 0x29
# Each is a command, 0x80 plus a count, that many bytes, and a wait in milliseconds.
_SET_UP = (
    b"\x00\x80\x05"  # nothing, while the reset ends
    b"\x36\x81\x70\x00"  # landscape
    b"\x3a\x81\x05\x00"  # 16 bits a pixel
    b"\x21\x80\x00"  # inverted, as IPS panels need
)


def start(wiring: Wiring, width: int, height: int) -> ColourDisplay:
    """It sleeps until it has a picture, which hides the noise in its memory and a long wait."""
    displayio.release_displays()
    spi = busio.SPI(gpio(wiring["lcd_clock"]), gpio(wiring["lcd_data"]))
    try:
        return _start_on(spi, wiring)
    except Exception:
        displayio.release_displays()
        spi.deinit()  # or the next try would blame the pins
        raise


def _start_on(spi: busio.SPI, wiring: Wiring) -> ColourDisplay:
    bus = fourwire.FourWire(
        spi,
        command=gpio(wiring["lcd_dc"]),
        chip_select=gpio(wiring["lcd_cs"]),
        reset=gpio(wiring["lcd_reset"]),
        baudrate=_SPI_HZ,
    )
    ready_at = time.monotonic() + _RESET_SECONDS
    driver = busdisplay.BusDisplay(
        bus,
        _SET_UP,
        width=wiring["lcd_width"],
        height=wiring["lcd_height"],
        colstart=wiring["lcd_column"],
        rowstart=wiring["lcd_row"],
        backlight_pin=gpio(wiring["lcd_light"]),
        auto_refresh=False,
    )
    display = ColourDisplay(driver, wiring["rotation"] == 180)

    def switch_on() -> None:
        time.sleep(max(0, ready_at - time.monotonic()))
        bus.send(_SLEEP_OUT, b"")
        time.sleep(_WAKE_SECONDS)
        bus.send(_DISPLAY_ON, b"")

    display.after_first_picture = switch_on
    return display
