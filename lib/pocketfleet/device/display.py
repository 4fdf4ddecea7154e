"""The OLED, and what any display must be for the game to draw on it.

The canvas and the screens need only this of a display:

    shown                           the picture, as a bitmap
    send(left, top, right, bottom)  show a part of `shown` that has changed
    new_bitmap(width, height)       dark, one bit a pixel: a buffer whose rows are padded to four
                                    bytes, highest bit leftmost, with `fill` and `[index] = ink`
    blit, fill_region, draw_line    as in `bitmaptools`
    set_brightness, sleep, wake
    tints                           None, unless it has colour: see `colour.py`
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

    tints: Any = None

    def __init__(self, driver: BusDisplay, width: int, height: int) -> None:
        self.driver: Any = driver
        self.blit = bitmaptools.blit
        self.fill_region = bitmaptools.fill_region
        self.draw_line = bitmaptools.draw_line
        self.shown = self.new_bitmap(width, height)
        group = displayio.Group()
        self._add_layers(group)
        driver.root_group = group

    def _add_layers(self, group: displayio.Group) -> None:
        palette = displayio.Palette(2)
        palette[1] = 0xFFFFFF
        group.append(displayio.TileGrid(self.shown, pixel_shader=palette))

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
