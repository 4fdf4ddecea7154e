"""Words large enough to be read across a table."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import CENTRED
from pocketfleet.gfx.dots import dots_of
from pocketfleet.gfx.palette import GOLD, NIGHT, SKY, WHITE

from .page import bottom, draw_keys, draw_waves
from .scenery import draw_ship, draw_sky

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Strip
    from pocketfleet.gfx.colour_canvas import ColourCanvas


def draw_doubled(
    canvas: ColourCanvas, text: str, middle: int, top: int, strip: Strip, ink: int = WHITE
) -> None:
    """Centred text at twice its size."""
    left = middle - strip.width(text)
    for x, y in dots_of(text, strip):
        canvas.fill(left + 2 * x, top + 2 * y, 2, 2, ink)


def draw_cover(
    canvas: ColourCanvas, above: str, name: str, below: str, keys: tuple[str, str]
) -> None:
    """A name on a banner, over the sea."""
    middle, sea = canvas.width // 2, bottom(canvas) - 20
    draw_sky(canvas, 0, sea)
    draw_ship(canvas, canvas.load("ships"), "cruiser", middle, sea + 1)
    draw_waves(canvas, sea, bottom(canvas))
    canvas.fill(0, 12, canvas.width, 54, NIGHT)
    canvas.write(above, middle, 17, SKY, CENTRED)
    draw_doubled(canvas, name, middle, 31, canvas.font, GOLD)
    canvas.centre(below, middle, 53)
    draw_keys(canvas, *keys)
