"""Tapping either end of something that Left and Right step through."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.gfx.targets import BUTTON, LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas


def offer_arrows(canvas: Canvas, left: int, y: int, height: int) -> None:
    """Some rows, from a column to the right edge."""
    half = (WIDTH - left) // 2
    canvas.offer(left, y, half, height, BUTTON, LEFT)
    canvas.offer(left + half, y, half, height, BUTTON, RIGHT)
