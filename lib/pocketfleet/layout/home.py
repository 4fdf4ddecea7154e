"""What goes with the title and the main menu."""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, HEIGHT, LEFT_ARROW, RIGHT_ARROW, WIDTH
from pocketfleet.gfx.targets import BUTTON, RIGHT, A
from pocketfleet.layout.page import FOOTER, MIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas


def draw_prompt(canvas: Canvas, a_does: str) -> None:
    """Under the title's picture."""
    canvas.offer(0, 0, WIDTH, HEIGHT, BUTTON, A)
    canvas.fill(0, FOOTER, WIDTH, 8, 0)
    canvas.centre(A_KEY + a_does, MIDDLE, FOOTER)


def draw_holder(canvas: Canvas, name: str) -> None:
    """Who has the handheld, in the main menu's corner."""
    canvas.right(f"{LEFT_ARROW} {name} {RIGHT_ARROW}", WIDTH, FOOTER)
    canvas.offer(MIDDLE, FOOTER, MIDDLE, 8, BUTTON, RIGHT)
