"""Words large enough to be read across a table."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.layout.page import MIDDLE, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas, Strip


def draw_doubled(canvas: Canvas, text: str, middle: int, top: int, strip: Strip) -> None:
    """Centred text at twice its size."""
    left, edges, bitmap = middle - strip.width(text), strip.edges, strip.bitmap
    for letter in text:
        at = ord(letter) - strip.first
        for x in range(edges[at], edges[at + 1]):
            for y in range(strip.height):
                if bitmap[y * bitmap.width + x]:
                    canvas.fill(left, top + 2 * y, 2, 2)
            left += 2
        left += 2


def draw_cover(canvas: Canvas, above: str, name: str, below: str, keys: tuple[str, str]) -> None:
    """A name that fills the screen."""
    canvas.box(0, 0, WIDTH, 53)
    canvas.centre(above, MIDDLE, 6)
    draw_doubled(canvas, name, MIDDLE, 19, canvas.font)
    canvas.centre(below, MIDDLE, 39)
    draw_keys(canvas, *keys)
