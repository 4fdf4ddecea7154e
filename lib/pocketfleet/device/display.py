"""The OLED, and what any display must be for the game to draw on it.

The canvas needs only this of a display:

    width, height, is_colour
    new_bitmap(width, height, colours)  dark: a buffer of one or four bits a pixel, highest bits
                                        leftmost, whose rows are padded to four bytes
    blit, fill_region, draw_line        as in `bitmaptools`
    set_brightness, sleep, wake

An OLED also has `shown` and `send`. A colour display has `set_palette` and `send_band` instead.
"""

from __future__ import annotations

import bitmaptools
import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay


class Display:
    """A monochrome display of just the picture's size."""

    is_colour = False

    def __init__(self, driver: BusDisplay, width: int, height: int) -> None:
        self._take(driver)
        self.width, self.height, self.shown = width, height, self.new_bitmap(width, height)
        group, palette = displayio.Group(), displayio.Palette(2)
        palette[1] = 0xFFFFFF
        group.append(displayio.TileGrid(self.shown, pixel_shader=palette))
        driver.root_group = group

    def _take(self, driver: BusDisplay) -> None:
        self.driver: Any = driver
        self.blit = bitmaptools.blit
        self.fill_region = bitmaptools.fill_region
        self.draw_line = bitmaptools.draw_line

    def new_bitmap(self, width: int, height: int, colours: int = 2) -> displayio.Bitmap:
        """A dark one."""
        return displayio.Bitmap(width, height, colours)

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
