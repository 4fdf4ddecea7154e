"""NeoPixels that all show one colour, which takes less heap than Adafruit's library."""

from __future__ import annotations

from digitalio import DigitalInOut
from neopixel_write import neopixel_write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin


class Pixels:
    """A strip on one pin."""

    def __init__(self, pin: Pin, count: int) -> None:
        self._line, self._count = DigitalInOut(pin), count
        self._line.switch_to_output()

    def fill(self, colour: int) -> None:
        """Show 0xRRGGBB. They take green first."""
        one = bytes((colour >> 8 & 255, colour >> 16, colour & 255))
        neopixel_write(self._line, one * self._count)
