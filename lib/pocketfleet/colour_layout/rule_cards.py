"""A rule set's words, under a picture of it."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import CENTRED
from pocketfleet.gfx.palette import GOLD, SKY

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
