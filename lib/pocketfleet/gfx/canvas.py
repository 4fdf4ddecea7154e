"""Drawing, and getting only what changed onto the display.

Screens draw on a bitmap that is not shown. It is then compared with the shown one, a band of
eight rows at a time, and only the columns that differ are sent. So a screen may redraw itself
whole and pay only for its changes, and the loop gets a turn between bands.
"""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Bitmap

    from pocketfleet.device.display import Display

WIDTH = 128
HEIGHT = 64
_ROW_BYTES = WIDTH // 8
_BAND_BYTES = 8 * _ROW_BYTES
_BOX_WIDTH = 4  # of what stands in for a character that a strip lacks
# The font draws these in place of some rarely used signs.
A_KEY, B_KEY, LEFT_ARROW, RIGHT_ARROW, UP_ARROW, DOWN_ARROW, LOW_BATTERY = "[]<>^~`"


class Strip:
    """Glyphs or sprites, each named by a character. `pocketfleet art` makes the files.

    A file holds the first character, the count, the height, each left edge, and the pixels.
    """

    def __init__(self, path: str, display: Display) -> None:
        self.path, self.display = path, display
        self.pages: dict[int, Strip] = {}  # see `alphabets`
        with open(path, "rb") as file:
            self.first, self.count, self.height = file.read(3)
            self.edges = array("H", [0] * (self.count + 1))
            file.readinto(self.edges)
            self.bitmap = display.new_bitmap(self.edges[self.count], self.height)
            file.readinto(memoryview(self.bitmap))  # type: ignore[arg-type]

    def width(self, text: str) -> int:
        """How many pixels wide a text is, with one between its characters."""
        edges, first, count, width = self.edges, self.first, self.count, -1
        for character in text:
            at = ord(character) - first
            own = edges[at + 1] - edges[at] if 0 <= at < count else 0
            if not own:
                _, left, right = self.glyph(character)
                own = right - left
            width += (own or _BOX_WIDTH) + 1
        return width

    def glyph(self, character: str) -> tuple[Bitmap, int, int]:
        """Its bitmap, and its left and right edges there, which are the same if it is missing."""
        at = ord(character) - self.first
        if 0 <= at < self.count and self.edges[at] < self.edges[at + 1]:
            return self.bitmap, self.edges[at], self.edges[at + 1]
        from pocketfleet.gfx.alphabets import glyph_beyond

        return glyph_beyond(self, character)

    def wrap(self, text: str, most: int) -> list[str]:
        """The lines of a text, none wider than so many pixels."""
        lines, space = [], self.width(" ") + 2
        for paragraph in text.split("\n"):
            line, width = "", -space
            for word in paragraph.split():
                needs = self.width(word) + space
                while needs > most + space:  # such as a long key from settings.toml
                    word = word[:-3] + "."
                    needs = self.width(word) + space
                if width + needs > most:
                    lines.append(line)
                    line, width = "", -space
                line, width = line + " " + word if line else word, width + needs
            lines.append(line)
        return lines


class Canvas:
    """Ink is 1 for lit and 0 for dark. `folder` has the strips, the two fonts among them."""

    def __init__(self, display: Display, folder: str) -> None:
        self.display, self._folder = display, folder
        self.width, self.height = display.width, display.height
        self._kept: dict[str, Strip] = {}
        self.font = self.load("font")
        self.large = self.load("large")  # capitals and digits
        self.targets: list[tuple[int, ...]] | None = None  # a list only if there is a pointer
        self._bands = self._unsent_band = self.height // 8  # the first that may be unsent
        self._make_picture()

    def _make_picture(self) -> None:
        self.bitmap = self.display.new_bitmap(WIDTH, HEIGHT)
        self._drawn_bytes = memoryview(self.bitmap)  # type: ignore[arg-type]
        self._shown_bytes = memoryview(self.display.shown)  # type: ignore[arg-type]

    def load(self, name: str) -> Strip:
        """Read some glyphs or sprites."""
        return self._kept.get(name) or Strip(self._folder + name + ".bin", self.display)

    def keep(self, name: str) -> None:
        """Load a large strip for good, since later on the heap may have no gap that holds it."""
        self._kept[name] = self.load(name)

    def clear(self) -> None:
        """Make it all dark, with nothing to tap."""
        self.bitmap.fill(0)
        if self.targets:
            self.targets.clear()

    def offer(self, *target: int) -> None:
        """Let a rectangle be tapped: x, y, width, height, a kind, and a value or a grid's pitch."""
        if self.targets is not None and target not in self.targets:
            self.targets.append(target)

    def fill(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        """A solid rectangle."""
        self.display.fill_region(self.bitmap, x, y, x + width, y + height, ink)

    def line(self, x: int, y: int, to_x: int, to_y: int, ink: int = 1) -> None:
        """A straight line, both ends included."""
        self.display.draw_line(self.bitmap, x, y, to_x, to_y, ink)

    def box(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        """A rectangle's outline."""
        self.fill(x, y, width, 1, ink)
        self.fill(x, y + height - 1, width, 1, ink)
        self.fill(x, y, 1, height, ink)
        self.fill(x + width - 1, y, 1, height, ink)

    def invert(self, x: int, y: int, width: int, height: int) -> None:
        """Swap lit and dark in a rectangle."""
        mask = (1 << width) - 1 << WIDTH - x - width
        for at in range(y * _ROW_BYTES, (y + height) * _ROW_BYTES, _ROW_BYTES):
            row = int.from_bytes(self._drawn_bytes[at : at + _ROW_BYTES], "big") ^ mask
            self._drawn_bytes[at : at + _ROW_BYTES] = row.to_bytes(_ROW_BYTES, "big")

    def text(self, text: str, x: int, y: int, strip: Strip | None = None) -> None:
        """Light the pixels of some glyphs or sprites, from their top left corner."""
        strip = strip or self.font
        edges, blit, bitmap, source = strip.edges, self.display.blit, self.bitmap, strip.bitmap
        for character in text:
            at = ord(character) - strip.first
            if 0 <= at < strip.count and edges[at] < edges[at + 1]:
                blit(bitmap, source, x, y, x1=edges[at], x2=edges[at + 1], skip_source_index=0)
                x += edges[at + 1] - edges[at] + 1
            else:
                other, left, right = strip.glyph(character)
                if left < right:
                    blit(bitmap, other, x, y, x1=left, x2=right, skip_source_index=0)
                else:
                    self.box(x, y, _BOX_WIDTH, strip.height - 1)
                x += (right - left or _BOX_WIDTH) + 1

    def centre(self, text: str, middle: int, y: int, strip: Strip | None = None) -> None:
        """Text, centred on a column."""
        self.text(text, middle - ((strip or self.font).width(text) + 1) // 2, y, strip)

    def right(self, text: str, edge: int, y: int) -> None:
        """Text that ends just before a column."""
        self.text(text, edge - self.font.width(text), y)

    def sending(self) -> bool:
        """Whether some of what was drawn may have yet to reach the display."""
        return self._unsent_band < self._bands

    def changed(self) -> None:
        """Have what was drawn sent to the display."""
        self._unsent_band = 0

    def show_band(self) -> bool:
        """Send the next band that differs, and say whether there was one."""
        while self._unsent_band < self._bands:
            top, start = 8 * self._unsent_band, _BAND_BYTES * self._unsent_band
            self._unsent_band += 1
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

    def show_first(self) -> None:
        """Send the first picture in one piece, as a new display is redrawn whole in any case."""
        self.changed()
        self._shown_bytes[:] = self._drawn_bytes
        self.display.send(0, 0, WIDTH, HEIGHT)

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
                self.display.send(start, top, end, top + 8)
                left = -1
