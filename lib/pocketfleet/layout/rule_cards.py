"""A rule set's words, beside a picture of it."""

from __future__ import annotations

from pocketfleet.gfx.canvas import LEFT_ARROW, RIGHT_ARROW, WIDTH
from pocketfleet.gfx.targets import BUTTON, LEFT, RIGHT
from pocketfleet.layout.arrows import offer_arrows
from pocketfleet.layout.page import FOOTER, PANEL, PANEL_MIDDLE, PANEL_WIDTH, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas


def draw_rule_card(canvas: Canvas, name: str, text: str, keys: tuple[str, str]) -> None:
    """The panel. The picture is a grid of its own."""
    canvas.text(LEFT_ARROW, PANEL + 1, 1)
    canvas.centre(name, PANEL_MIDDLE, 1)
    canvas.text(RIGHT_ARROW, WIDTH - 5, 1)
    offer_arrows(canvas, PANEL, 0, FOOTER)
    canvas.invert(PANEL, 0, PANEL_WIDTH, 9)
    for row, line in enumerate(canvas.font.wrap(text, PANEL_WIDTH)):
        canvas.centre(line, PANEL_MIDDLE, 11 + 9 * row)
    draw_keys(canvas, keys[0], keys[1], PANEL)


def draw_stepper(canvas: Canvas) -> None:
    """Left and Right, for the chosen row's number, in the heading of a menu beside a grid."""
    for x, arrow, button in ((100, LEFT_ARROW, LEFT), (109, RIGHT_ARROW, RIGHT)):
        canvas.text(arrow, x + 2, 0)
        canvas.offer(x, 0, 9, 10, BUTTON, button)
