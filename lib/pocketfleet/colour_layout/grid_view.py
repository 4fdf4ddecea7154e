"""A grid with its letters and numbers: water, marks, ships and the cursor."""

from __future__ import annotations

from pocketfleet.gfx.palette import EMBER, GOLD, INK, IRON, ORANGE, SEA, SLATE, STEEL, SWELL
from pocketfleet.gfx.targets import GRID
from pocketfleet.rules.grid import ROW, squares_in

from .page import TOP, bottom
from .tokens import draw_from_above, draw_marks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Strip
    from pocketfleet.gfx.colour_canvas import ColourCanvas
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.waters import Waters

MISSED, STRUCK, DAMAGED, AIMED, LIKELY, FAIRLY_LIKELY, WATER = range(7)
FULL, ON_A_CARD, BESIDE_A_MENU = range(3)  # what it leaves room for
MENU_WIDTH = 48
CARD_LINES = 3  # of words under it
_NUMBERS_WIDTH, _LETTERS_HEIGHT = 8, 6
_LEAST_COLUMN = 20  # beside a full grid
_LEAST_LABELLED = 6  # pitch


class GridView:
    """A miss is a ring, a hit a burning disc, and a wreck dark, so each has a shape of its own."""

    def __init__(self, size: int, canvas: ColourCanvas, place: int = FULL) -> None:
        across = canvas.width - _NUMBERS_WIDTH - (MENU_WIDTH if place == BESIDE_A_MENU else 0)
        room = bottom(canvas) - TOP - _LETTERS_HEIGHT
        down = room - (9 * CARD_LINES if place == ON_A_CARD else 0)
        self.size = size
        self.pitch = (min(across - (0 if place else _LEAST_COLUMN), down) - 1) // size
        self.side = self.pitch * size
        self.left, self.top = _NUMBERS_WIDTH, TOP + _LETTERS_HEIGHT
        if place == ON_A_CARD:
            self.left = (canvas.width - self.side) // 2
        elif place:
            self.top += (room - self.side) // 2
        self.marks = draw_marks(canvas, self.pitch)
        self._labels = canvas.dyed("labels", STEEL)
        self._under_cursor = canvas.display.new_bitmap(self.pitch + 2, self.pitch + 2, 16)

    def corner(self, square: int) -> tuple[int, int]:
        """The top left pixel of a square."""
        return self.left + square % ROW * self.pitch, self.top + square // ROW * self.pitch

    def draw_water(self, canvas: ColourCanvas) -> None:
        """Squares in two blues, and their labels."""
        left, top, pitch, side = self.left, self.top, self.pitch, self.side
        for odd in (0, 1):
            y = top + odd * pitch
            canvas.fill(left, y, side, 1, SEA)
            for x in range(left + odd * pitch, left + side, 2 * pitch):
                canvas.fill(x, y, pitch, 1, SWELL)
            for first in range(y, top + side, 2 * pitch):
                canvas.copy_row(left, y, side, range(first, first + pitch))
        for at in range(0, self.size, 1 if pitch >= _LEAST_LABELLED else 2):
            along, number = at * pitch + (pitch - 4) // 2, str(at + 1)
            canvas.text(chr(ord("A") + at), left + along + 1, top - _LETTERS_HEIGHT, self._labels)
            canvas.text(number, left - 4 * len(number), top + along, self._labels)
        canvas.offer(left, top, side, side, GRID, pitch)

    def stamp(self, canvas: ColourCanvas, mask: int, mark: int) -> None:
        """Put a mark on some squares."""
        blit, pitch, first = canvas.display.blit, self.pitch, mark * self.pitch
        for square in squares_in(mask):
            x, y = self.left + (square & 15) * pitch, self.top + (square >> 4) * pitch
            blit(canvas.bitmap, self.marks, x, y, x1=first, x2=first + pitch, skip_source_index=0)

    def letter(
        self, canvas: ColourCanvas, mask: int, letter: str, strip: Strip, ground: int
    ) -> None:
        """Put a glyph of five pixels square on some squares, on a tile unless that is NIGHT."""
        inset = (self.pitch - 5) // 2
        for square in squares_in(mask):
            x, y = self.corner(square)
            if ground:
                canvas.fill(x + inset // 2, y + inset // 2, 5 + inset, 5 + inset, ground)
            canvas.text(letter, x + inset, y + inset, strip)

    def draw_answers(self, canvas: ColourCanvas, waters: Waters) -> None:
        """The water, with every miss and hit."""
        self.draw_water(canvas)
        self.stamp(canvas, waters.answered ^ waters.hits, MISSED)
        self.stamp(canvas, waters.hits, STRUCK)

    def draw_hull(self, canvas: ColourCanvas, mask: int, solid: bool = False) -> None:
        """A ship along a straight run of squares. A solid one is the one that is chosen."""
        self._draw_ship(canvas, mask, (GOLD, ORANGE, EMBER) if solid else (STEEL, IRON, SLATE))

    def draw_wreck(self, canvas: ColourCanvas, mask: int) -> None:
        """A ship that has been sunk."""
        self._draw_ship(canvas, mask, (EMBER, INK, EMBER))
        self.stamp(canvas, mask, DAMAGED)

    def draw_fleet(self, canvas: ColourCanvas, fleet: Fleet, waters: Waters | None = None) -> None:
        """A fleet with the calls against it. Divers go first, so that others lie over them."""
        self.draw_water(canvas)
        hits, burning = waters.hits if waters else 0, 0
        for on_top in (False, True):
            for ship, mask in enumerate(fleet.masks):
                if mask and on_top != bool(fleet.rules.divers >> ship & 1):
                    (self.draw_hull if mask & ~hits else self.draw_wreck)(canvas, mask)
                    burning |= mask & hits if mask & ~hits else 0
        if waters:
            self.stamp(canvas, waters.answered ^ hits, MISSED)
            self.stamp(canvas, burning, STRUCK)

    def put_cursor(self, canvas: ColourCanvas, square: int) -> None:
        """A box round a square."""
        (x, y), side = self.corner(square), self.pitch + 2
        x, y = x - 1, y - 1
        under = self._under_cursor
        canvas.display.blit(under, canvas.bitmap, 0, 0, x1=x, y1=y, x2=x + side, y2=y + side)
        canvas.box(x, y, side, side, GOLD)
        canvas.box(x + 1, y + 1, side - 2, side - 2, INK)
        canvas.hurry(x, y, side, side)

    def lift_cursor(self, canvas: ColourCanvas, square: int) -> None:
        """Put back what the cursor covered."""
        x, y = self.corner(square)
        canvas.display.blit(canvas.bitmap, self._under_cursor, x - 1, y - 1)
        canvas.hurry(x - 1, y - 1, self.pitch + 2, self.pitch + 2)

    def _draw_ship(self, canvas: ColourCanvas, mask: int, colours: tuple[int, int, int]) -> None:
        corners = [self.corner(square) for square in squares_in(mask)]
        draw_from_above(canvas, corners, self.pitch, colours)
