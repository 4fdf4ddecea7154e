"""A rule set's words, under a picture of it."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import CENTRED
from pocketfleet.gfx.palette import GOLD, INK, SKY
from pocketfleet.gfx.targets import BUTTON, LEFT, RIGHT

from .arrows import draw_arrows
from .grid_view import CARD_LINES
from .page import TOP, bottom, draw_heading, draw_keys, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas


def draw_rule_card(canvas: ColourCanvas, name: str, text: str, keys: tuple[str, str]) -> None:
    """All but the picture, which is a grid of its own."""
    grid, ships, about = text.split("\n", 2)
    draw_heading(canvas, name, GOLD)
    draw_arrows(canvas, TOP + 36)
    top = bottom(canvas) - 9 * CARD_LINES
    canvas.write(f"{grid}, {ships}", canvas.width // 2, top, SKY, CENTRED)
    for row, line in enumerate(wrap(canvas, about), 1):
        canvas.centre(line, canvas.width // 2, top + 9 * row)
    draw_keys(canvas, *keys)


def draw_stepper(canvas: ColourCanvas) -> None:
    """Left and Right, for the chosen row's number, in the heading of a menu beside a grid."""
    for place, (sign, button) in enumerate((("-", LEFT), ("+", RIGHT))):
        x = canvas.width - 41 + 21 * place
        canvas.fill(x, 0, 20, TOP - 1, GOLD)
        canvas.write(sign, x + 10, 1, INK, CENTRED)
        canvas.offer(x, 0, 21, TOP, BUTTON, button)
