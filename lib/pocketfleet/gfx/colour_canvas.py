"""Drawing in sixteen colours, and getting only what changed onto the display.

There is no room for a second picture to compare with, so each band of eight rows is remembered by
checksums: one for the band, and one for each segment across it.
"""

from __future__ import annotations

from array import array
from binascii import crc32
from struct import pack_into

from pocketfleet.gfx.canvas import Canvas, Strip
from pocketfleet.gfx.palette import PALETTE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from displayio import Bitmap

FLUSH_LEFT, CENTRED, FLUSH_RIGHT = range(3)  # how many halves of a text lie left of its place
_BAND = 8
_SEGMENT_BYTES = 12  # of a row, which is 24 pixels
_SMALL_INT = 0x3FFFFFFF


class ColourCanvas(Canvas):
    """Ink is a colour of the palette."""

    def _make_picture(self) -> None:
        display: Any = self.display
        display.set_palette(PALETTE)
        self.bitmap = display.new_bitmap(self.width, self.height, len(PALETTE))
        self._stencil = display.new_bitmap(self.width, _BAND, len(PALETTE))
        self._drawn_bytes = memoryview(self.bitmap)
        self._segments = (self.width // 2 + _SEGMENT_BYTES - 1) // _SEGMENT_BYTES
        self._sums = array("l", [-1] * self._bands * (1 + self._segments))
        self._urgent: list[tuple[int, int, int]] = []  # each a band, and its left and right
        self._sent_bands = 0  # a bit for each whose only changes were urgent
        self._is_cleared = False  # since it was last sent whole

    def clear(self) -> None:
        super().clear()
        self._is_cleared = True

    def disc(self, x: int, y: int, side: int, ink: int, bitmap: Bitmap | None = None) -> None:
        """A round patch, from the top left corner of its square."""
        for row in range((side + 1) // 2):
            inset = int(side + 1.3 - (side**2 - (side - 1 - 2 * row) ** 2) ** 0.5) // 2
            left, right = x + inset, x + side - inset
            self.display.fill_region(
                bitmap or self.bitmap, left, y + row, right, y + side - row, ink
            )

    def copy_row(self, x: int, y: int, width: int, rows: Iterable[int]) -> None:
        """Make part of other rows like this one, to the nearest two pixels. It beats filling."""
        data, row_bytes = self._drawn_bytes, self.width // 2
        start, end = x // 2, (x + width + 1) // 2
        form, source = f"{end - start}s", bytes(data[y * row_bytes + start : y * row_bytes + end])
        for row in rows:  # assigning to a slice would allocate each time
            pack_into(form, data, row * row_bytes + start, source)

    def write(
        self,
        text: str,
        x: int,
        y: int,
        ink: int = WHITE,
        flush: int = FLUSH_LEFT,
        strip: Strip | None = None,
    ) -> None:
        """Glyphs or sprites in a colour."""
        strip = strip or self.font
        if text:
            width = strip.width(text)
            x = max(0, x - (width * flush + 1) // 2)
            self.paint(text, x, y, ink, strip, 0, strip.height)

    def paint(self, text: str, x: int, y: int, ink: int, strip: Strip, top: int, end: int) -> None:
        """As `write`, but only the rows from `top` to `end`. `y` is where row 0 would be."""
        blit, fill, stencil = self.display.blit, self.display.fill_region, self._stencil
        glyphs, width = list(map(strip.glyph, text)), self.width
        for y1 in range(top, end, _BAND):
            y2, left = min(y1 + _BAND, end), 0
            stencil.fill(0)
            for source, x1, x2 in glyphs:
                if left < width:  # a patch of ink, from which the glyph's dark pixels are cut
                    fill(stencil, left, 0, min(width, left + x2 - x1), y2 - y1, ink)
                    blit(stencil, source, left, 0, x1=x1, y1=y1, x2=x2, y2=y2, skip_source_index=1)
                left += x2 - x1 + 1
            right = min(left, width)
            blit(self.bitmap, stencil, x, y + y1, x2=right, y2=y2 - y1, skip_source_index=0)

    def dyed(self, name: str, ink: int) -> Strip:
        """A small strip in a colour, which `text` draws at less cost than `write`."""
        strip = self.load(name)
        plain, display = strip.bitmap, self.display
        strip.bitmap = display.new_bitmap(plain.width, plain.height, len(PALETTE))
        display.blit(strip.bitmap, plain, 0, 0)
        # Each pixel is 0 or 1 in half a byte of its own, so one multiplication colours them all.
        data = memoryview(strip.bitmap)  # type: ignore[arg-type]
        data[:] = (int.from_bytes(data, "little") * ink).to_bytes(len(data), "little")
        return strip

    def hurry(self, x: int, y: int, width: int, height: int) -> None:
        """Have a small change sent first, and exactly. It must be the only one in its bands."""
        if self._is_cleared or self.sending():
            return
        for band in range(y // _BAND, (y + height - 1) // _BAND + 1):
            left, right = x, x + width
            for other in self._urgent[:]:
                if other[0] == band and other[1] <= right and left <= other[2]:
                    left, right = min(left, other[1]), max(right, other[2])
                    self._urgent.remove(other)
            self._urgent.append((band, left, right))

    def changed(self) -> None:
        self._unsent_band = self._sent_bands = 0

    def show_band(self) -> bool:
        if self._urgent:
            for band, left, right in self._urgent:
                self._send(band, left, right)
                self._sent_bands |= 0 if self._is_cleared else 1 << band
            self._urgent.clear()
            return True
        while self._unsent_band < self._bands:
            self._unsent_band += 1
            self._is_cleared = self._is_cleared and self.sending()
            if self._show(self._unsent_band - 1):
                return True
        return False

    def show_first(self) -> None:
        self.show_all()

    def _show(self, band: int) -> bool:
        """Send the segments of a band that are not as they were, and say whether any was not."""
        row_bytes, sums, at = self.width // 2, self._sums, band * (1 + self._segments)
        rows = self._drawn_bytes[band * _BAND * row_bytes : (band + 1) * _BAND * row_bytes]
        before, sums[at] = sums[at], crc32(rows) & _SMALL_INT
        if before == sums[at]:
            return False
        left = -1
        for start in range(0, row_bytes + _SEGMENT_BYTES, _SEGMENT_BYTES):
            differs, at = False, at + 1
            if start < row_bytes:
                total, length = 0, min(_SEGMENT_BYTES, row_bytes - start)
                for row in range(start, len(rows), row_bytes):
                    total = crc32(rows[row : row + length], total)
                differs, sums[at] = sums[at] != total & _SMALL_INT, total & _SMALL_INT
            if differs and left < 0:
                left = start
            elif left >= 0 and not differs:
                if not self._sent_bands >> band & 1:
                    self._send(band, 2 * left, min(self.width, 2 * start))
                left = -1
        return True

    def _send(self, band: int, left: int, right: int) -> None:  # type: ignore[override]
        display: Any = self.display
        display.send_band(self.bitmap, band * _BAND, left, right)
