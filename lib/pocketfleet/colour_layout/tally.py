"""The count of hits, while the answers to a volley come in."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import FLUSH_RIGHT
from pocketfleet.gfx.palette import GOLD

from .page import bottom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas

    from .board import Board


def draw_tally(canvas: ColourCanvas, board: Board, hits: int, words: str) -> None:
    """On the bottom line, so that the whole grid can be seen."""
    canvas.write(f"{hits} {words}", canvas.width - 2, bottom(canvas) + 2, GOLD, FLUSH_RIGHT)
