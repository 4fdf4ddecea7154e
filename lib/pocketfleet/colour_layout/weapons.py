"""The board with weapons, a weapon being aimed, and one on its way."""

from __future__ import annotations

from pocketfleet.gfx.palette import GOLD, INK, NIGHT, SKY, SLATE, TEAL, WHITE
from pocketfleet.rules.grid import squares_in
from pocketfleet.variants.weapons.reach import SONAR, STRIKE, WEAPONS
from pocketfleet.variants.weapons.referee import as_armed

from .duel import Duel
from .page import draw_heading, draw_keys
from .shots import SCENE_HEIGHT, SEA_LEVEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketfleet.gfx.colour_canvas import ColourCanvas
    from pocketfleet.play.view import View
    from pocketfleet.rules.waters import Waters

    from .board import Board

# Sprites, by their characters.
_SIGNS, _SPENT = ":;<", "="
_PLANE, _WAKE = "9:"


class ArmedBoard(Duel):
    """It shows what the sonars have heard, and who has which weapon."""

    def __init__(self, view: View, canvas: ColourCanvas) -> None:
        super().__init__(view, canvas)
        self._signs = canvas.load("signs")

    def draw_marks(self, canvas: ColourCanvas, waters: Waters) -> None:
        """Each count, in a frame round its area. It moves aside if its square is called."""
        grid = self.grid
        for square, mask, found in waters.counts:
            area, uncalled = squares_in(mask), list(squares_in(mask & ~waters.answered))
            if uncalled:
                at = square if square in uncalled else uncalled[0]
                grid.letter(canvas, 1 << at, str(found), self._signs, TEAL)
            if uncalled and found:
                (left, top), (right, low) = grid.corner(area[0]), grid.corner(area[-1])
                canvas.box(left, top, right - left + grid.pitch, low - top + grid.pitch, SKY)

    def draw_under_grid(self, canvas: ColourCanvas, top: int) -> None:
        """Theirs, and then ours, which are dark on gold."""
        match, ours = as_armed(self.view.match), self.view.seat
        is_wide = self.room > 27
        for side, seat in enumerate((1 - ours, ours)):
            for n, weapon in enumerate(WEAPONS):
                across, down = (n, side) if is_wide else (side, n)
                x, y = self.column + 9 * across, top + 8 * down
                canvas.fill(x, y, 9, 8, GOLD if side else SLATE)
                sign = _SIGNS[n] if match.armed(seat) & weapon else _SPENT
                canvas.write(sign, x + 1, y + 1, INK if side else WHITE, strip=self._signs)


def draw_weapon_panel(
    canvas: ColourCanvas,
    board: Board,
    title: str,
    square: int,
    lines: Sequence[str],
    keys: tuple[str, str],
) -> None:
    """Round the grid, while a weapon is aimed."""
    words = " ".join(lines)
    titled = f"{title}. {words}"
    draw_heading(canvas, titled if canvas.font.width(titled) < canvas.width - 3 else words, GOLD)
    board.draw_column(canvas)
    board.draw_square(canvas, square)
    draw_keys(canvas, *keys)


def draw_carrier(canvas: ColourCanvas, board: Board, weapon: int, frame: int, along: int) -> None:
    """A sonar's rings, a plane or a torpedo's wake, so many per cent of the way along."""
    top, x = board.scene_top, along * (canvas.width - 24) // 100
    if weapon == STRIKE:
        canvas.write(_PLANE, x, top + 2, INK, strip=board.scenes)
    elif weapon != SONAR:
        canvas.write(_WAKE, x, top + SEA_LEVEL - 13, WHITE, strip=board.scenes)
    else:
        canvas.fill(0, top, canvas.width, SCENE_HEIGHT, NIGHT)
        for side in range(24 + 2 * (frame % 4), 3, -8):
            x, y = (canvas.width - side) // 2, top + (SCENE_HEIGHT - side) // 2
            canvas.disc(x, y, side, SKY)
            canvas.disc(x + 1, y + 1, side - 2, TEAL)


BOARD = ArmedBoard
