"""A colour screen, which shows the one-bit picture enlarged and tinted.

The enlarged picture would take 14 KB or more, so it is never held whole. One band of eight rows
is coloured into a strip, whose rows are repeated to the band's height on the screen. A tile grid
does the widening: each tile is one column of the strip, and a column may be several tiles. Every
band's grid shows the same strip, but only the tiles that were last set are sent, and the screen
remembers the rest.
"""

from __future__ import annotations

import displayio

from pocketfleet.device.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

# Unlit; lit and PLAIN, SEA, SHIP or HIT; unlit in the sea. The three differ in lightness too.
_COLOURS = (0x000000, 0xFFFFFF, 0x70C0FF, 0xFFE080, 0xFF4030, 0x002860)
_PLAIN, _SEA = 0, 1
_BLACK, _WHITE, _DEEP = 0, 1, 5
_BAND = 8
_LEAST_LIGHT = 0.04  # unlike an OLED, a backlight at 0 is off
_DISPLAY_OFF, _DISPLAY_ON = 0x28, 0x29


class Tints:
    """Each band's rectangles, in the order painted: as they are drawn, and as they are shown.

    A rectangle is one small int, which takes no heap. From the top, its bits are the left (8),
    the right (8), the top and the bottom within the band (4 each), and the colour (2).
    """

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._drawn: list[list[int]] = [[] for _ in range(height // _BAND)]
        self.shown: list[list[int]] = [[] for _ in self._drawn]

    def clear(self) -> None:
        """Make it all plain."""
        for areas in self._drawn:
            areas.clear()

    def paint(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """Add a rectangle, less what lies outside the picture."""
        left, right = max(x, 0), min(x + width, self._width)
        top, bottom = max(y, 0), min(y + height, self._height)
        while left < right and top < bottom:
            areas, row = self._drawn[top // _BAND], top % _BAND
            end = min(_BAND, row + bottom - top)
            area = left << 18 | right << 10 | row << 6 | end << 2 | colour
            if area in areas:  # or a screen that never clears would fill the heap
                areas.remove(area)
            areas.append(area)
            top += end - row

    def settle(self, band: int) -> int:
        """Take a band as shown. Returns the columns that changed, highest bit leftmost."""
        drawn, shown, columns = self._drawn[band], self.shown[band], 0
        if drawn != shown:
            alike = 0
            while alike < min(len(drawn), len(shown)) and drawn[alike] == shown[alike]:
                alike += 1
            for area in drawn[alike:] + shown[alike:]:
                left, right = area >> 18, area >> 10 & 255
                columns |= (1 << right - left) - 1 << self._width - right
            shown[:] = drawn
        return columns


def band_height(screen_width: int, screen_height: int, width: int, height: int) -> int:
    """How many of a screen's rows show eight of the picture's.

    Enlarging by a whole number keeps strokes even, which is worth a fifth of the width.
    """
    most = max(_BAND, min(_BAND * screen_width // width, _BAND * screen_height // height))
    whole = most - most % _BAND
    return whole if 5 * whole >= 4 * most else most


def _rows_of(bitmap: displayio.Bitmap) -> list[memoryview]:
    whole = memoryview(bitmap)  # type: ignore[arg-type]
    size = len(whole) // bitmap.height
    return [whole[at : at + size] for at in range(0, len(whole), size)]


class ColourDisplay(Display):
    """The picture is centred, in the driver's own rotation or upside down from that."""

    def __init__(self, driver: BusDisplay, width: int, height: int, upside_down: bool) -> None:
        super().__init__(driver, width, height)
        self.tints = Tints(width, height)
        self.after_first_send: Callable[[], None] | None = None
        self._rows = band_height(driver.width, driver.height, width, height)
        self._upside_down = upside_down
        self._ink = displayio.Bitmap(width, _BAND, len(_COLOURS))
        self._sheet = displayio.Bitmap(width, _BAND, len(_COLOURS))
        self._strip = displayio.Bitmap(width, self._rows, len(_COLOURS))
        self._strip_rows, sheet_rows = _rows_of(self._strip), _rows_of(self._sheet)
        self._their_sources = [sheet_rows[self._source(row)] for row in range(self._rows)]
        self._palette = displayio.Palette(len(_COLOURS))
        for index, colour in enumerate(_COLOURS):
            self._palette[index] = colour
        self._grids: list[displayio.TileGrid | None] = [None] * (height // _BAND)
        self._brightness, self._asleep = 1.0, False

    def _add_layers(self, group: displayio.Group) -> None:
        """None yet: a new layer is drawn whole, so each waits until the strip holds its band."""

    def _add_grid(self, band: int) -> displayio.TileGrid:
        across, bands = self.shown.width * self._rows // _BAND, len(self._grids)
        place = bands - 1 - band if self._upside_down else band
        grid = self._grids[band] = displayio.TileGrid(
            self._strip,
            pixel_shader=self._palette,
            width=across,
            tile_width=1,
            x=(self.driver.width - across) // 2,
            y=(self.driver.height - bands * self._rows) // 2 + place * self._rows,
        )
        grid.flip_x = grid.flip_y = self._upside_down
        rows, half = self._rows, _BAND // 2
        for x in range(across):  # as `_source`, whose 2,000 calls would hold up the title
            grid[x] = (_BAND * x + half) // rows
        self.driver.root_group.append(grid)
        return grid

    def _source(self, at: int) -> int:
        """The picture's column or row that lies under the middle of the screen's."""
        return (_BAND * at + _BAND // 2) // self._rows

    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        for band in range(top // _BAND, (bottom + _BAND - 1) // _BAND):
            if self._grids[band] is None:
                self._send_band(band, 0, self.shown.width)
            else:
                self._send_band(band, left, right)
        if self.after_first_send:
            self.after_first_send()
            self.after_first_send = None

    def _send_band(self, band: int, left: int, right: int) -> None:
        self._colour(left, band * _BAND, right)
        # Copied as bytes, since displayio would answer any drawing on the strip by sending it all.
        for row, source in zip(self._strip_rows, self._their_sources):
            row[:] = source
        grid = self._grids[band] or self._add_grid(band)
        # Setting the first and the last tile, to what they are, has all between them sent.
        for x in (left * self._rows // _BAND, (right * self._rows - 1) // _BAND):
            grid[x] = self._source(x)
        self.driver.refresh()

    def _colour(self, left: int, top: int, right: int) -> None:
        """Put some columns of a band onto the sheet that is sent."""
        # A screen's column at either end may show the picture's next one.
        left, right = max(left - 1, 0), min(right + 1, self.shown.width)
        ink, sheet, areas = self._ink, self._sheet, self.tints.shown[top // _BAND]
        if not areas:
            self.blit(sheet, self.shown, left, 0, x1=left, y1=top, x2=right, y2=top + _BAND)
            return
        ink.fill(_WHITE)
        sheet.fill(_BLACK)
        for area in areas:
            x1, x2 = max(area >> 18, left), min(area >> 10 & 255, right)
            if x1 < x2:
                y1, y2, colour = area >> 6 & 15, area >> 2 & 15, area & 3
                self.fill_region(ink, x1, y1, x2, y2, _WHITE + colour)
                if colour in (_PLAIN, _SEA):
                    self.fill_region(sheet, x1, y1, x2, y2, _DEEP if colour == _SEA else _BLACK)
        # Rub the ink out where the picture is unlit, and print what is left.
        self.blit(
            ink, self.shown, left, 0, x1=left, y1=top, x2=right, y2=top + _BAND, skip_source_index=1
        )
        self.blit(sheet, ink, left, 0, x1=left, x2=right, skip_source_index=_BLACK)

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
