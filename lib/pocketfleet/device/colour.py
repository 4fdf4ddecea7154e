"""A colour screen, which shows the picture in its middle, enlarged by a whole number.

displayio would answer any drawing on a bitmap that it shows by sending one rectangle round it all.
So the picture is not shown. A band of it is copied, as bytes, into a strip; every band has a row
of narrow tiles from that one strip, only the tiles that were last set are sent, and the screen
remembers the rest.
"""

from __future__ import annotations

import displayio

from pocketfleet.device.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from busdisplay import BusDisplay

_LEAST, _WIDEST, _TALLEST = 120, 160, 128  # the picture's sides
_COLOURS = 16
_BAND = 8
_TILE = 2  # pixels across
_LEAST_LIGHT = 0.04  # unlike an OLED, a backlight at 0 is off
_DISPLAY_OFF, _DISPLAY_ON = 0x28, 0x29


class ColourDisplay(Display):
    """It is in the driver's own rotation, or upside down from that."""

    is_colour = True

    def __init__(self, driver: BusDisplay, upside_down: bool) -> None:
        self._take(driver)
        scale = min(driver.width, driver.height) // _LEAST
        if not scale:
            raise ValueError("a colour screen needs 120 by 120 pixels")
        self.width = min(_WIDEST, driver.width // scale // _BAND * _BAND)
        self.height = min(_TALLEST, driver.height // scale // _BAND * _BAND)
        self.after_first_picture: Callable[[], None] | None = None
        self._upside_down, self._brightness, self._asleep = upside_down, 1.0, False
        self._strip = displayio.Bitmap(self.width, _BAND, _COLOURS)
        self._palette = displayio.Palette(_COLOURS)
        # A new layer is drawn whole, so each band's waits until the strip holds that band.
        self._grids: dict[int, displayio.TileGrid] = {}
        left, top = driver.width - scale * self.width, driver.height - scale * self.height
        driver.root_group = displayio.Group(scale=scale, x=left // 2, y=top // 2)

    def set_palette(self, colours: Sequence[int]) -> None:
        """Before the first band is sent."""
        for index, colour in enumerate(colours):
            self._palette[index] = colour

    def send_band(self, bitmap: displayio.Bitmap, top: int, left: int, right: int) -> None:
        """Show some columns of eight rows. It blocks until that is done."""
        strip, start = memoryview(self._strip), top * self.width // 2  # type: ignore[arg-type]
        strip[:] = memoryview(bitmap)[start : start + len(strip)]  # type: ignore[arg-type]
        grid = self._grids[top] if top in self._grids else self._add_grid(top)
        # Setting the first and the last tile, to what they are, has all between them sent.
        for tile in (left // _TILE, (right - 1) // _TILE):
            grid[tile] = tile
        self.driver.refresh()
        if self.after_first_picture and top + _BAND == self.height:
            self.after_first_picture()
            self.after_first_picture = None

    def _add_grid(self, top: int) -> displayio.TileGrid:
        grid = self._grids[top] = displayio.TileGrid(
            self._strip,
            pixel_shader=self._palette,
            width=self.width // _TILE,
            tile_width=_TILE,
            y=self.height - _BAND - top if self._upside_down else top,
        )
        grid.flip_x = grid.flip_y = self._upside_down
        for tile in range(self.width // _TILE):
            grid[tile] = tile
        self.driver.root_group.append(grid)
        return grid

    def set_brightness(self, brightness: float) -> None:
        self._brightness = _LEAST_LIGHT + (1 - _LEAST_LIGHT) * brightness
        self._set_backlight()

    def sleep(self) -> None:
        self._switch(True)

    def wake(self) -> None:
        self._switch(False)

    def _switch(self, asleep: bool) -> None:
        self._asleep = asleep
        if not self._set_backlight() and hasattr(self.driver, "bus"):  # a framebuffer has none
            self.driver.bus.send(_DISPLAY_OFF if asleep else _DISPLAY_ON, b"")

    def _set_backlight(self) -> bool:
        """Says whether the board has one that can be set."""
        try:
            self.driver.brightness = 0 if self._asleep else min(self._brightness, 1)
        except RuntimeError:
            return False
        return True
