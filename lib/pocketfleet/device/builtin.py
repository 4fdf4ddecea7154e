"""`board.DISPLAY`, which the firmware has already started."""

from __future__ import annotations

import board

from pocketfleet.device.assembly import load
from pocketfleet.device.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.device.profiles import Wiring

_OLED_OFF, _OLED_ON = 0xAE, 0xAF


def start(wiring: Wiring, width: int, height: int) -> Display:
    """A screen of just the picture's size is taken for an OLED, and any other for colour."""
    driver = board.DISPLAY  # type: ignore[attr-defined]
    driver.auto_refresh = False
    if (driver.width, driver.height) == (width, height):
        driver.rotation = wiring["rotation"]
        return BuiltInOled(driver, width, height)
    colour = load("pocketfleet.device.colour")
    display: Display = colour.ColourDisplay(driver, wiring["rotation"] == 180)
    return display


class BuiltInOled(Display):
    """It comes with no driver class, and so with no `sleep` or `wake`."""

    def sleep(self) -> None:
        self.driver.bus.send(_OLED_OFF, b"")

    def wake(self) -> None:
        self.driver.bus.send(_OLED_ON, b"")
