"""What goes with the title and the main menu."""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, LEFT_ARROW, RIGHT_ARROW, SEA, WIDTH
from pocketfleet.layout.page import FOOTER, MIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_WAVES = 49  # their top row in the title's picture


def draw_prompt(canvas: Canvas, a_does: str) -> None:
    """Under the title's picture."""
    canvas.tint(0, _WAVES, WIDTH, FOOTER - _WAVES, SEA)
    canvas.fill(0, FOOTER, WIDTH, 8, 0)
    canvas.centre(A_KEY + a_does, MIDDLE, FOOTER)


def draw_holder(canvas: Canvas, name: str) -> None:
    """Who has the handheld, in the main menu's corner."""
    canvas.right(f"{LEFT_ARROW} {name} {RIGHT_ARROW}", WIDTH, FOOTER)
