"""What `pocketfleet.device.display` and `colour` offer, drawn with MicroPython's `framebuf`."""

from __future__ import annotations

import framebuf
import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_NO_KEY = -1
_COLOURS = 16
_BAND = 8


class Bitmap(framebuf.FrameBuffer):  # type: ignore[misc]
    """As on the chip, rows are padded to four bytes, with the highest bits leftmost."""

    def __init__(self, width: int, height: int, colours: int = 2) -> None:
        self.width, self.height, self.colours = width, height, colours
        bits, form = (1, framebuf.MONO_HLSB) if colours == 2 else (4, framebuf.GS4_HMSB)
        self.row_bytes = (width * bits + 31) // 32 * 4
        self.data = bytearray(self.row_bytes * height)
        super().__init__(self.data, width, height, form, self.row_bytes * 8 // bits)

    def __getitem__(self, where: int | tuple[int, int]) -> int:
        return int(self.pixel(*self._locate(where)))

    def __setitem__(self, where: int | tuple[int, int], ink: int) -> None:
        x, y = self._locate(where)
        self.pixel(x, y, ink)

    def _locate(self, where: int | tuple[int, int]) -> tuple[int, int]:
        return (where % self.width, where // self.width) if isinstance(where, int) else where


class Display:
    """The page's canvas, as an OLED. It gets the whole of `shown`, at `flush`."""

    is_colour = False
    width, height = 128, 64

    def __init__(self) -> None:
        self.shown = Bitmap(self.width, self.height, _COLOURS if self.is_colour else 2)
        self._changed, self._asleep, self._brightness = True, False, 1.0

    def new_bitmap(self, width: int, height: int, colours: int = 2) -> Bitmap:
        return Bitmap(width, height, colours)

    def blit(
        self,
        bitmap: Bitmap,
        source: Bitmap,
        x: int,
        y: int,
        x1: int = 0,
        y1: int = 0,
        x2: int | None = None,
        y2: int | None = None,
        *,
        skip_source_index: int | None = None,
    ) -> None:
        width = (source.width if x2 is None else x2) - x1
        height = (source.height if y2 is None else y2) - y1
        if width > 0 and height > 0:
            piece = Bitmap(width, height, source.colours)  # `framebuf` copies only whole bitmaps
            piece.blit(source, -x1, -y1)
            bitmap.blit(piece, x, y, _NO_KEY if skip_source_index is None else skip_source_index)

    def fill_region(self, bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, ink: int) -> None:
        bitmap.fill_rect(x1, y1, x2 - x1, y2 - y1, ink)

    def draw_line(self, bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, ink: int) -> None:
        """Bresenham's line, rounded as the chip does and `framebuf` does not."""
        steep = abs(y2 - y1) > abs(x2 - x1)
        ends = [(y1, x1), (y2, x2)] if steep else [(x1, y1), (x2, y2)]
        (first, side), (last, last_side) = sorted(ends)
        run, rise = last - first, abs(last_side - side)
        direction, error = 1 if side < last_side else -1, run // 2
        for along in range(first, last + 1):
            x, y = (side, along) if steep else (along, side)
            bitmap.pixel(x, y, ink)
            error -= rise
            if error < 0:
                side, error = side + direction, error + run

    def send(self, left: int, top: int, right: int, bottom: int) -> None:
        self._changed = True

    def set_brightness(self, brightness: float) -> None:
        self._brightness = brightness
        page.glow(brightness, self._asleep)

    def sleep(self) -> None:
        self._asleep = True
        self.set_brightness(self._brightness)

    def wake(self) -> None:
        self._asleep = False
        self.set_brightness(self._brightness)

    def flush(self) -> None:
        """Give the page the picture, if any of it has been sent."""
        if self._changed:
            self._changed = False
            page.show(self.shown.data.hex())


class ColourDisplay(Display):
    """The page's canvas, as a square screen of sixteen colours."""

    is_colour = True
    width = height = 128

    def set_palette(self, colours: Sequence[int]) -> None:
        for index, colour in enumerate(colours):
            page.setColour(index, colour)

    def send_band(self, bitmap: Bitmap, top: int, left: int, right: int) -> None:
        """Show some columns of eight rows, widened to whole bytes as the chip does."""
        shown, drawn = self.shown.data, memoryview(bitmap.data)
        for row in range(
            top * bitmap.row_bytes, (top + _BAND) * bitmap.row_bytes, bitmap.row_bytes
        ):
            start, end = row + left // 2, row + (min(right, self.width) + 1) // 2
            shown[start:end] = drawn[start:end]
        self._changed = True
