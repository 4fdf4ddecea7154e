"""A full-size grid on the left of the screen: water, marks, hulls and the cursor."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.gfx.targets import GRID
from pocketfleet.rules.grid import ROW, squares_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketfleet.gfx.canvas import Canvas, Strip
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.waters import Waters

MISSED, STRUCK, DAMAGED, AIMED, LIKELY, FAIRLY_LIKELY, WATER = range(7)
FULL, ON_A_CARD, BESIDE_A_MENU = range(3)
_SIDE = 63
_RULED = 5  # the frame has a tick after every fifth square, as the printed sheets have a line


class GridView:
    """Marks are 4, 5 or 7 pixels square, by the grid's size. A hull is hollow until it is hit."""

    def __init__(self, size: int, canvas: Canvas, place: int = FULL) -> None:
        """On this display there is one place for a grid, whatever it is for."""
        self.size = size
        self.pitch = (_SIDE - 3) // size
        self.mark = 7 if self.pitch > 7 else min(5, self.pitch - 1)
        self.origin = (_SIDE - (size - 1) * self.pitch - self.mark) // 2
        self._marks = canvas.load(f"marks{self.mark}")
        self._under_cursor = canvas.display.new_bitmap(self.mark + 4, self.mark + 4)

    def corner(self, square: int) -> tuple[int, int]:
        """The top left pixel of a square's mark."""
        return self.origin + square % ROW * self.pitch, self.origin + square // ROW * self.pitch

    def draw_water(self, canvas: Canvas) -> None:
        """The frame with its ticks, and a dot in each square."""
        canvas.box(0, 0, _SIDE, _SIDE)
        side = self.size * self.pitch
        canvas.offer(self.origin, self.origin, side, side, GRID, self.pitch)
        first, pitch, bitmap = self.origin + self.mark // 2, self.pitch, canvas.bitmap
        for ruled in range(_RULED, self.size, _RULED):
            at = self.origin + ruled * pitch - (pitch - self.mark + 1) // 2
            for edge in (1, _SIDE - 4):
                canvas.fill(at, edge, 1, 3)
                canvas.fill(edge, at, 3, 1)
        for y in range(first, first + self.size * pitch, pitch):
            for at in range(y * WIDTH + first, y * WIDTH + first + self.size * pitch, pitch):
                bitmap[at] = 1

    def stamp(self, canvas: Canvas, mask: int, mark: int, strip: Strip | None = None) -> None:
        """Replace what is in some squares with a mark, or with a character of another strip."""
        strip = strip or self._marks
        left, right = strip.edges[mark], strip.edges[mark + 1]
        origin, pitch, bitmap, source = self.origin, self.pitch, canvas.bitmap, strip.bitmap
        for square in squares_in(mask):
            x, y = origin + (square & 15) * pitch, origin + (square >> 4) * pitch
            canvas.display.blit(bitmap, source, x, y, x1=left, x2=right)

    def draw_answers(self, canvas: Canvas, waters: Waters) -> None:
        """The water, with every miss and hit."""
        self.draw_water(canvas)
        self.stamp(canvas, waters.answered ^ waters.hits, MISSED)
        self.stamp(canvas, waters.hits, STRUCK)

    def draw_hull(self, canvas: Canvas, mask: int, solid: bool = False) -> None:
        """A ship along a straight run of squares, bow last."""
        squares = squares_in(mask)
        (left, top), (right, bottom) = self.corner(squares[0]), self.corner(squares[-1])
        edge, line, bitmap = self.mark - 1, canvas.display.draw_line, canvas.bitmap
        if left != right and top != bottom:
            way = 1 if left < right else -1
            stern, bow = (left, right + edge) if way > 0 else (left + edge, right)
            bottom += edge
            for inset in range(3):
                line(bitmap, stern + inset * way, top, bow, bottom - inset, solid)
                line(bitmap, stern, top + inset, bow - inset * way, bottom, solid)
            xs: Sequence[int] = (stern, stern + 3 * way, bow, bow, bow - 3 * way, stern)
            ys: Sequence[int] = (top, top, bottom - 3, bottom, bottom, top + 3)
            left = top = 0
        else:
            end = right - left + bottom - top + edge
            canvas.fill(left + 1, top + 1, right - left + edge - 1, bottom - top + edge - 1, solid)
            xs = (0, 1, end - 2, end, end, end - 2, 1, 0)
            ys = (1, 0, 0, 2, edge - 2, edge, edge, edge - 1)
            if left == right:
                xs, ys = ys, xs
        for at in range(len(xs)):  # the outline
            line(bitmap, left + xs[at - 1], top + ys[at - 1], left + xs[at], top + ys[at], 1)

    def draw_fleet(self, canvas: Canvas, fleet: Fleet, waters: Waters | None = None) -> None:
        """A fleet with the calls against it. Divers go first, so that others lie over them."""
        self.draw_water(canvas)
        hits = waters.hits if waters else 0
        for on_top in (False, True):
            for ship, mask in enumerate(fleet.masks):
                if mask and on_top != bool(fleet.rules.divers >> ship & 1):
                    self.draw_hull(canvas, mask, mask & hits == mask)
        if waters:
            self.stamp(canvas, waters.answered ^ hits, MISSED)
            for mask in fleet.masks:
                if mask & hits != mask:
                    for square in squares_in(mask & hits):
                        x, y = self.corner(square)
                        canvas.fill(x + 1, y + 1, self.mark - 2, self.mark - 2)

    def put_cursor(self, canvas: Canvas, square: int) -> None:
        """A box round a square, with a dark gap so that the mark in it can still be read."""
        x, y = self.corner(square)
        x, y, side, under = x - 2, y - 2, self.mark + 4, self._under_cursor
        canvas.display.blit(under, canvas.bitmap, 0, 0, x1=x, y1=y, x2=x + side, y2=y + side)
        canvas.fill(x, y, side, side)
        canvas.fill(x + 1, y + 1, side - 2, side - 2, 0)
        end = side - 2
        canvas.display.blit(canvas.bitmap, under, x + 2, y + 2, x1=2, y1=2, x2=end, y2=end)

    def lift_cursor(self, canvas: Canvas, square: int) -> None:
        """Put back what the cursor covered."""
        x, y = self.corner(square)
        canvas.display.blit(canvas.bitmap, self._under_cursor, x - 2, y - 2)
