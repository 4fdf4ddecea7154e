"""The board with weapons, a weapon being aimed, and one on its way."""

from __future__ import annotations

from pocketfleet.layout.duel import SMALL_LEFT, STATUS, Duel
from pocketfleet.layout.page import PANEL, PANEL_MIDDLE, draw_banner, draw_keys
from pocketfleet.layout.shots import SKY
from pocketfleet.rules.grid import square_name, squares_in
from pocketfleet.variants.weapons.reach import SONAR, STRIKE, WEAPONS
from pocketfleet.variants.weapons.referee import as_armed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.layout.board import Board
    from pocketfleet.play.view import View
    from pocketfleet.rules.waters import Waters

# Sprites, by their characters.
_SIGNS, _SPENT = ":;<", "="
_PLANE, _WAKE = "9:"


class ArmedBoard(Duel):
    """It shows what the sonars have heard, and who has which weapon."""

    def __init__(self, view: View, canvas: Canvas) -> None:
        super().__init__(view, canvas)
        self._signs = canvas.load("signs")

    def draw_marks(self, canvas: Canvas, waters: Waters) -> None:
        """Each count, in a frame round its area. It moves aside if its square is called."""
        grid = self.grid
        for square, mask, found in waters.counts:
            area, uncalled = squares_in(mask), list(squares_in(mask & ~waters.answered))
            if not uncalled:
                continue
            x, y = grid.corner(square if square in uncalled else uncalled[0])
            inset = max(0, grid.mark - 5) // 2
            canvas.fill(x + inset, y + inset, 5, 5, 0)
            canvas.text(str(found), x + inset, y + inset, self._signs)
            if found:
                (left, top), (right, bottom) = grid.corner(area[0]), grid.corner(area[-1])
                side = grid.mark + 2
                canvas.box(left - 1, top - 1, right - left + side, bottom - top + side)

    def draw_status(self, canvas: Canvas) -> None:
        """Each side's weapons are under its ships. Ours, on the right, are dark on light."""
        match, ours = as_armed(self.view.match), self.view.seat
        for seat, left in ((1 - ours, PANEL), (ours, SMALL_LEFT + 5)):
            for n, weapon in enumerate(WEAPONS):
                sign = _SIGNS[n] if match.armed(seat) & weapon else _SPENT
                canvas.text(sign, left + 9 * n, STATUS + 1, self._signs)
        canvas.invert(SMALL_LEFT + 3, STATUS, 29, 8)


def draw_weapon_panel(
    canvas: Canvas,
    board: Board,
    title: str,
    square: int,
    lines: Sequence[str],
    keys: tuple[str, str],
) -> None:
    """Beside the grid, while a weapon is aimed."""
    draw_banner(canvas, title, 0)
    canvas.centre(square_name(square), PANEL_MIDDLE, 13, canvas.large)
    for row, line in enumerate(lines):
        canvas.centre(line, PANEL_MIDDLE, 32 + 9 * row)
    draw_keys(canvas, keys[0], keys[1], PANEL)


def draw_carrier(canvas: Canvas, board: Board, weapon: int, frame: int, along: int) -> None:
    """A sonar's rings, a plane or a torpedo's wake, so many per cent of the way along."""
    if weapon != SONAR:
        sprite = _PLANE if weapon == STRIKE else _WAKE
        canvas.text(sprite, PANEL + along * 38 // 100, SKY, board.scenes)
        return
    for ring in range(frame % 4, 12, 4):
        canvas.box(PANEL_MIDDLE - 2 - 2 * ring, 19 - ring * 4 // 5, 5 + 4 * ring, 1 + ring * 8 // 5)


BOARD = ArmedBoard
