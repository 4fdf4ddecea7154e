"""The displays, each with its own way to sleep, and the firmware's routines for 1-bit bitmaps."""

from __future__ import annotations

import bitmaptools
import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

_OLED_OFF, _OLED_ON = 0xAE, 0xAF


class Display:
    """Shows the bitmap `shown`, a part at a time. Its rows are bytes, highest bit leftmost."""

    def __init__(self, driver: BusDisplay, width: int, height: int) -> None:
        self.driver: Any = driver
        self.tints: Any = None  # only a colour screen has them
        self.blit = bitmaptools.blit
        self.fill_region = bitmaptools.fill_region
        self.draw_line = bitmaptools.draw_line
        self.shown = self.new_bitmap(width, height)
        palette = displayio.Palette(2)
        palette[1] = 0xFFFFFF
        group = displayio.Group()
        group.append(displayio.TileGrid(self.shown, pixel_shader=palette))
        driver.root_group = group

    def new_bitmap(self, width: int, height: int) -> displayio.Bitmap:
        """A dark one."""
        return displayio.Bitmap(width, height, 2)

    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        """Show a rectangle of `shown` that has changed. It blocks until that is done."""
        self.shown.dirty(left, top, right, bottom)
        self.driver.refresh()

    def set_brightness(self, brightness: float) -> None:
        """From 0, which is dim, to 1."""
        self.driver.brightness = brightness

    def sleep(self) -> None:
        """Go dark, keeping the picture."""
        self.driver.sleep()

    def wake(self) -> None:
        """Show the picture again."""
        self.driver.wake()


class BuiltInOled(Display):
    """`board.DISPLAY` comes with no driver class, and so with no `sleep` or `wake`."""

    def sleep(self) -> None:
        self.driver.bus.send(_OLED_OFF, b"")

    def wake(self) -> None:
        self.driver.bus.send(_OLED_ON, b"")
