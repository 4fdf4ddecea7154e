"""Drawing, and getting only what changed onto the glass.

Screens draw on a bitmap that is not shown. It is then compared with the shown one, a band of
eight rows at a time, and only the columns that differ are sent. So a screen may redraw itself
whole and pay only for its changes, and the loop gets a turn between bands.
"""

from __future__ import annotations

from array import array

import bitmaptools
import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay

WIDTH = 128
HEIGHT = 64
_ROW_BYTES = WIDTH // 8
_BAND_BYTES = 8 * _ROW_BYTES
BANDS = HEIGHT // 8
FOLDER = __file__[: __file__.rindex("canvas.")]  # .py, or .mpy when precompiled
# The font draws these in place of some rarely used signs.
A_KEY, B_KEY, LEFT_ARROW, RIGHT_ARROW, UP_ARROW, DOWN_ARROW, LOW_BATTERY = "[]<>^~`"


class Strip:
    """Glyphs or sprites, each named by a character. `pocketfleet art` makes the files.

    A file holds the first character, the count, the height, each left edge, and the pixels.
    """

    def __init__(self, name: str) -> None:
        with open(FOLDER + name + ".bin", "rb") as file:
            self.first, count, self.height = file.read(3)
            self.edges = array("H", [0] * (count + 1))
            file.readinto(self.edges)
            self.bitmap = displayio.Bitmap(self.edges[count], self.height, 2)
            file.readinto(memoryview(self.bitmap))  # type: ignore[arg-type]

    def width(self, text: str) -> int:
        """How many pixels wide a text is, with one between its characters."""
        edges, width = self.edges, -1
        for code in text.encode():
            code -= self.first
            width += edges[code + 1] - edges[code] + 1
        return width

    def fit(self, text: str, width: int) -> str:
        """The text, less as many of its last words as will not fit."""
        while " " in text and self.width(text) > width:
            text = text.rsplit(" ", 1)[0]
        return text


FONT = Strip("font")
LARGE = Strip("large")  # capitals and digits


class Canvas:
    """128 by 64 pixels; ink is 1 for lit and 0 for dark."""

    def __init__(self, display: BusDisplay) -> None:
        self.bitmap = displayio.Bitmap(WIDTH, HEIGHT, 2)
        self.unsent_band = BANDS  # the first band that may differ from the glass
        self._display = display
        self._shown = displayio.Bitmap(WIDTH, HEIGHT, 2)
        self._drawn_bytes = memoryview(self.bitmap)  # type: ignore[arg-type]
        self._shown_bytes = memoryview(self._shown)  # type: ignore[arg-type]
        palette = displayio.Palette(2)
        palette[1] = 0xFFFFFF
        group = displayio.Group()
        group.append(displayio.TileGrid(self._shown, pixel_shader=palette))
        display.root_group = group

    def fill(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        """A solid rectangle."""
        bitmaptools.fill_region(self.bitmap, x, y, x + width, y + height, ink)

    def box(self, x: int, y: int, width: int, height: int) -> None:
        """A rectangle's outline."""
        self.fill(x, y, width, 1)
        self.fill(x, y + height - 1, width, 1)
        self.fill(x, y, 1, height)
        self.fill(x + width - 1, y, 1, height)

    def invert(self, x: int, y: int, width: int, height: int) -> None:
        """Swap lit and dark in a rectangle."""
        mask = (1 << width) - 1 << WIDTH - x - width
        for at in range(y * _ROW_BYTES, (y + height) * _ROW_BYTES, _ROW_BYTES):
            row = int.from_bytes(self._drawn_bytes[at : at + _ROW_BYTES], "big") ^ mask
            self._drawn_bytes[at : at + _ROW_BYTES] = row.to_bytes(_ROW_BYTES, "big")

    def text(self, text: str, x: int, y: int, strip: Strip = FONT) -> None:
        """Light the pixels of some glyphs or sprites, from their top left corner."""
        edges, bitmap, source = strip.edges, self.bitmap, strip.bitmap
        for code in text.encode():
            left, right = edges[code - strip.first], edges[code - strip.first + 1]
            bitmaptools.blit(bitmap, source, x, y, x1=left, x2=right, skip_source_index=0)
            x += right - left + 1

    def centre(self, text: str, middle: int, y: int, strip: Strip = FONT) -> None:
        """Text, centred on a column."""
        self.text(text, middle - (strip.width(text) + 1) // 2, y, strip)

    def changed(self) -> None:
        """Have what was drawn sent to the glass."""
        self.unsent_band = 0

    def show_band(self) -> bool:
        """Send the next band that differs, and say whether there was one."""
        while self.unsent_band < BANDS:
            top, start = 8 * self.unsent_band, _BAND_BYTES * self.unsent_band
            self.unsent_band += 1
            drawn = self._drawn_bytes[start : start + _BAND_BYTES]
            shown = self._shown_bytes[start : start + _BAND_BYTES]
            if drawn != shown:
                differs = int.from_bytes(drawn, "big") ^ int.from_bytes(shown, "big")
                shown[:] = drawn
                for rows in (4, 2, 1):  # fold the eight rows onto one
                    differs = differs >> rows * WIDTH | differs & (1 << rows * WIDTH) - 1
                self._send(differs.to_bytes(_ROW_BYTES, "big"), top)
                return True
        return False

    def show_all(self) -> None:
        """Send everything now, for when the loop is not running."""
        self.changed()
        while self.show_band():
            pass

    def _send(self, differs: bytes, top: int) -> None:
        """A bitmap has one dirty rectangle, so changes that lie apart go one by one."""
        left = -1
        for column in range(_ROW_BYTES + 1):
            if column < _ROW_BYTES and differs[column]:
                left = column if left < 0 else left
            elif left >= 0:
                start, end = 8 * left, 8 * column
                # A refresh pays by the pixel, so trim the end bytes to the bits that differ.
                while not differs[left] << start % 8 & 0x80:
                    start += 1
                while not differs[column - 1] >> -end % 8 & 1:
                    end -= 1
                self._shown.dirty(start, top, end, top + 8)
                self._display.refresh()
                left = -1
