"""The count of hits, while the answers to a volley come in."""

from __future__ import annotations

from pocketfleet.layout.page import PANEL_MIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.layout.board import Board


def draw_tally(canvas: Canvas, board: Board, hits: int, words: str) -> None:
    """In the scene's place."""
    canvas.centre(str(hits), PANEL_MIDDLE, 18, canvas.large)
    canvas.centre(words, PANEL_MIDDLE, 36)
