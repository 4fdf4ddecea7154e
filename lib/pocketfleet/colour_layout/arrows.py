"""Something that Left and Right step through."""

from __future__ import annotations

from pocketfleet.gfx.palette import GOLD
from pocketfleet.gfx.targets import BUTTON, LEFT, RIGHT

from .page import TOP, bottom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas


def offer_arrows(canvas: ColourCanvas, left: int, y: int, height: int) -> None:
    """Let either end of some rows be tapped."""
    half = (canvas.width - left) // 2
    canvas.offer(left, y, half, height, BUTTON, LEFT)
    canvas.offer(left + half, y, half, height, BUTTON, RIGHT)


def draw_arrows(canvas: ColourCanvas, middle: int) -> None:
    """A large one at either edge, with all between the heading and the keys to be tapped."""
    for step in range(6):
        canvas.fill(3 + step, middle - step, 1, 2 * step + 1, GOLD)
        canvas.fill(canvas.width - 4 - step, middle - step, 1, 2 * step + 1, GOLD)
    offer_arrows(canvas, 0, TOP, bottom(canvas) - TOP)
