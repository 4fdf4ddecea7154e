"""After a match: small grids to play it again on, and the panel beside each fleet."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, LEFT_ARROW, RIGHT_ARROW, WIDTH
from pocketfleet.gfx.targets import BUTTON, DOWN
from pocketfleet.layout.arrows import offer_arrows
from pocketfleet.layout.page import (
    FOOTER,
    PANEL,
    PANEL_MIDDLE,
    PANEL_WIDTH,
    draw_banner,
    draw_keys,
    squeeze,
)
from pocketfleet.rules.grid import squares_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_MOST_GRIDS = 3


class SmallGrids:
    """Side by side, for as many seats as there is room for. `seats` has those that are shown."""

    def __init__(self, canvas: Canvas, size: int, seats: list[int]) -> None:
        """`seats` has the most important first, since not all may fit."""
        self.seats = sorted(seats[:_MOST_GRIDS])
        self._pitch = min(45, WIDTH // len(self.seats) - 4) // size
        self._side = self._pitch * size

    def draw(self, canvas: Canvas, seat: int, name: str, ships: int) -> None:
        """One seat's grid, with its ships uncovered."""
        (left, top), side, pitch = self._corner(seat, 0), self._side, self._pitch
        name = squeeze(canvas, name, "", WIDTH // len(self.seats) - 1)
        canvas.centre(name, left + side // 2, 0)
        canvas.box(left - 1, top - 1, side + 2, side + 2)
        for square in squares_in(ships):
            x, y = self._corner(seat, square)
            canvas.box(x, y, pitch, pitch)

    def draw_caption(self, canvas: Canvas, a_does: str, caption: str) -> None:
        """The bottom line."""
        draw_keys(canvas, a_does, "")
        canvas.right(caption, WIDTH, FOOTER)

    def mark(self, canvas: Canvas, seat: int, square: int, is_hit: bool) -> None:
        """One answer."""
        (x, y), pitch = self._corner(seat, square), self._pitch
        if is_hit:
            canvas.fill(x, y, pitch, pitch)
        else:
            canvas.fill(x + pitch // 2, y + pitch // 2, 1, 1)

    def _corner(self, seat: int, square: int) -> tuple[int, int]:
        each, side = WIDTH // len(self.seats), self._side
        left = self.seats.index(seat) * each + (each - side) // 2
        return left + (square & 15) * self._pitch, 32 - side // 2 + (square >> 4) * self._pitch


def draw_result(
    canvas: Canvas,
    winner: tuple[str, str],
    headline: str,
    owner: tuple[str, str],
    lines: list[tuple[str, str]],
    has_review: bool,
) -> None:
    """The panel beside a fleet. Each pair is a short form of a text, and then the whole of it."""
    draw_banner(canvas, squeeze(canvas, winner[0], winner[1], 60), 0)
    canvas.centre(headline, PANEL_MIDDLE, 11)
    (_, fleet), *tally = lines
    is_roomy = all(canvas.font.width(whole) <= PANEL_WIDTH for _, whole in tally)
    texts = [squeeze(canvas, owner[0], owner[1], 50), fleet] + [each[is_roomy] for each in tally]
    rows = [12, 20, 30, 38] if has_review else [21, 29, 38, 46]
    if has_review and headline:  # a line has to go, and the word for "fleet" is least missed
        texts[:2], rows = [squeeze(canvas, owner[0], "", 50)], [21, 30, 38]
    if not is_roomy and canvas.font.width(texts[-1]) > PANEL_WIDTH:
        texts.pop()  # a very wide name and its figure: better left out than cut
    for text, y in zip(texts, rows):
        canvas.centre(text, PANEL_MIDDLE, y)
    middle = (rows[0] + rows[-3]) // 2
    canvas.text(LEFT_ARROW, PANEL, middle)
    canvas.text(RIGHT_ARROW, WIDTH - 4, middle)
    offer_arrows(canvas, PANEL, 10, FOOTER - 10)


def draw_result_keys(canvas: Canvas, keys: tuple[str, str], notice: str) -> None:
    """The keys, or a notice in their place."""
    if notice:
        canvas.centre(notice, PANEL_MIDDLE, FOOTER)
    else:
        draw_keys(canvas, keys[0], keys[1], PANEL)


def draw_review_key(canvas: Canvas, word: str, has_notice: bool) -> None:
    """What Down does, above the other keys."""
    canvas.centre(DOWN_ARROW + word, PANEL_MIDDLE, FOOTER - 9)
    canvas.offer(PANEL, FOOTER - 9, PANEL_WIDTH, 9, BUTTON, DOWN)
