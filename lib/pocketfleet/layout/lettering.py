"""Words large enough to be read across a table."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.gfx.dots import dots_of
from pocketfleet.layout.page import MIDDLE, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas, Strip


def draw_doubled(canvas: Canvas, text: str, middle: int, top: int, strip: Strip) -> None:
    """Centred text at twice its size."""
    left = middle - strip.width(text)
    for x, y in dots_of(text, strip):
        canvas.fill(left + 2 * x, top + 2 * y, 2, 2)


def draw_cover(canvas: Canvas, above: str, name: str, below: str, keys: tuple[str, str]) -> None:
    """A name that fills the screen."""
    canvas.box(0, 0, WIDTH, 53)
    canvas.centre(above, MIDDLE, 6)
    draw_doubled(canvas, name, MIDDLE, 19, canvas.font)
    canvas.centre(below, MIDDLE, 39)
    draw_keys(canvas, *keys)
