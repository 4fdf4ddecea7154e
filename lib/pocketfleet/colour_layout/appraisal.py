"""A review of somebody's calls: its progress, and the words under a costly one."""

from __future__ import annotations

from pocketfleet.gfx.palette import GOLD, SKY, SLATE

from .grid_view import CARD_LINES
from .page import MARGIN, bottom, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas


def draw_progress(canvas: ColourCanvas, title: str, text: str, percent: int, b_does: str) -> None:
    """A line of words over a bar."""
    middle, y = canvas.width // 2, canvas.height // 2
    draw_heading(canvas, title)
    canvas.centre(text, middle, y - 13)
    canvas.fill(middle - 50, y, 100, 7, SLATE)
    canvas.fill(middle - 50, y, max(1, percent), 7, GOLD)
    draw_keys(canvas, "", b_does)


def draw_slip(
    canvas: ColourCanvas,
    lines: tuple[str, str, str],
    labels: tuple[str, str],
    keys: tuple[str, str],
) -> None:
    """A title, and a labelled line for each of two squares."""
    draw_heading(canvas, lines[0])
    for row, label in enumerate(labels):
        y = bottom(canvas) - 9 * CARD_LINES + 4 + 10 * row
        canvas.write(label, MARGIN, y, GOLD if row else SKY)
        canvas.right(lines[1 + row], canvas.width - MARGIN, y)
    draw_keys(canvas, keys[0], keys[1])
