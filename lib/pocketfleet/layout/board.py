"""What stands on the screen all through a battle: a large grid, and a panel beside it."""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, B_KEY, WIDTH
from pocketfleet.gfx.targets import BUTTON, A, B
from pocketfleet.layout.grid_view import GridView
from pocketfleet.layout.page import FOOTER, PANEL, PANEL_WIDTH, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.view import View
    from pocketfleet.rules.commentary import Call


class Board:
    """It draws a view. The plain game's is a `Duel`, and a variant's `board` hook has its own."""

    def __init__(self, view: View, canvas: Canvas) -> None:
        self.view, self.grid = view, GridView(view.match.rules.size, canvas)
        self.scenes, self.ships = canvas.load("scenes"), canvas.load("ships")

    def draw_grid(self, canvas: Canvas, caller: int | None = None) -> None:
        """The grid that we aim at, or the one that a caller's shots land on."""
        raise NotImplementedError

    def draw_panel(self, canvas: Canvas) -> None:
        """What stands beside the grid while aiming, but for the keys and the square."""
        raise NotImplementedError

    def draw_square(self, canvas: Canvas, square: int) -> None:
        """The part of the panel that follows the cursor, over what it showed before."""
        raise NotImplementedError

    def details(self, canvas: Canvas, call: Call) -> str:
        """What there is room to say of a call, besides miss, hit or sunk."""
        raise NotImplementedError

    def draw_footer(self, canvas: Canvas, keys: tuple[str, str], dots: int, warning: str) -> None:
        """The keys, over what was there. Dots show that others are at play."""
        a_does, b_does = keys
        canvas.fill(PANEL, FOOTER, PANEL_WIDTH, 8, 0)
        if warning:
            canvas.text(A_KEY + a_does if a_does else B_KEY + b_does, PANEL, FOOTER)
            canvas.offer(PANEL, FOOTER, 31, 8, BUTTON, A if a_does else B)
            canvas.right(warning, WIDTH - 1, FOOTER)
            canvas.invert(WIDTH - 30, FOOTER, 30, 8)
        else:
            canvas.text(". " * dots, PANEL + 4, FOOTER)
            draw_keys(canvas, a_does, b_does, PANEL)

    def draw_reminder(self, canvas: Canvas, words: str) -> None:
        """A few words in the footer's place."""
        canvas.fill(PANEL, FOOTER, PANEL_WIDTH, 8, 0)
        canvas.text(words, PANEL, FOOTER)
