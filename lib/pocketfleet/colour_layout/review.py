"""After a match: small grids to play it again on, and the words round each fleet."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW
from pocketfleet.gfx.colour_canvas import CENTRED, FLUSH_RIGHT
from pocketfleet.gfx.palette import EMBER, GOLD, RED, SEA, SKY, STEEL, WHITE
from pocketfleet.gfx.targets import BUTTON, DOWN
from pocketfleet.rules.grid import squares_in
from pocketfleet.words import say

from .arrows import draw_arrows
from .grid_view import CARD_LINES
from .page import FOOTER_HEIGHT, TOP, bottom, draw_heading, draw_keys, draw_waves, fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas


_MOST_GRIDS = 4


class SmallGrids:
    """Two by two, for as many seats as there is room for. `seats` has those that are shown."""

    def __init__(self, canvas: ColourCanvas, size: int, seats: list[int]) -> None:
        """`seats` has the most important first, since not all may fit."""
        self.seats = sorted(seats[:_MOST_GRIDS])
        self._across, self._down = canvas.width // 2, bottom(canvas) // ((len(self.seats) + 1) // 2)
        self._pitch = min(self._across - 4, self._down - 11) // size
        self._side = self._pitch * size

    def draw(self, canvas: ColourCanvas, seat: int, name: str, ships: int) -> None:
        """One seat's grid, with its ships uncovered."""
        (left, top), side, pitch = self._corner(seat, 0), self._side, self._pitch
        if len(self.seats) == 2 and seat == self.seats[0]:
            draw_heading(canvas, say("The whole match"))
            draw_waves(canvas, bottom(canvas) - 16, bottom(canvas))
        canvas.centre(name, left + side // 2, top - 9)
        canvas.fill(left, top, side, side, SEA)
        for square in squares_in(ships):
            x, y = self._corner(seat, square)
            canvas.fill(x, y, pitch, pitch, STEEL)

    def draw_caption(self, canvas: ColourCanvas, a_does: str, caption: str) -> None:
        """The bottom line."""
        draw_keys(canvas, a_does, "")
        canvas.write(caption, canvas.width - 2, bottom(canvas) + 2, GOLD, FLUSH_RIGHT)

    def mark(self, canvas: ColourCanvas, seat: int, square: int, is_hit: bool) -> None:
        """One answer."""
        (x, y), pitch = self._corner(seat, square), self._pitch
        if is_hit:
            canvas.fill(x, y, pitch, pitch, RED)
        canvas.fill(x + pitch // 2, y + pitch // 2, 1, 1, GOLD if is_hit else WHITE)

    def _corner(self, seat: int, square: int) -> tuple[int, int]:
        row, column = divmod(self.seats.index(seat), 2)
        left = column * self._across + (self._across - self._side) // 2
        top = row * self._down + (self._down - self._side + 9) // 2
        return left + (square & 15) * self._pitch, top + (square >> 4) * self._pitch


def draw_result(
    canvas: ColourCanvas,
    winner: tuple[str, str],
    headline: str,
    owner: tuple[str, str],
    lines: list[tuple[str, str]],
    has_review: bool,
) -> None:
    """The words round a fleet. Each pair is a short form of a text, and then the whole of it."""
    middle, top = canvas.width // 2, bottom(canvas) - 9 * CARD_LINES
    won, (whose, *rest) = winner[1], [words for _, words in lines]
    draw_heading(canvas, won, GOLD)
    if canvas.font.width(won + headline) < canvas.width - 8:
        canvas.write(headline, canvas.width - 2, 1, EMBER, FLUSH_RIGHT)
    else:
        rest = [headline, ", ".join(rest)]
    draw_arrows(canvas, TOP + 36)
    canvas.write(f"{owner[1]} {whose}", middle, top, SKY, CENTRED)
    for row, line in enumerate(rest, 1):
        canvas.centre(fit(canvas, line, canvas.width), middle, top + 9 * row)


def draw_result_keys(canvas: ColourCanvas, keys: tuple[str, str], notice: str) -> None:
    """The keys, or a notice in their place."""
    draw_keys(canvas, "" if notice else keys[0], keys[1])
    canvas.write(notice, 2, bottom(canvas) + 2, GOLD)


def draw_review_key(canvas: ColourCanvas, word: str, has_notice: bool) -> None:
    """What Down does, between the other keys. A notice leaves it no room."""
    if not has_notice:
        width = canvas.font.width(DOWN_ARROW + word)
        left = (canvas.width - width) // 2 + 2
        canvas.text(DOWN_ARROW + word, left, bottom(canvas) + 2)
        canvas.offer(left - 2, bottom(canvas), width + 4, FOOTER_HEIGHT, BUTTON, DOWN)
