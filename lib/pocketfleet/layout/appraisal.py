"""A review of somebody's calls: its progress, and the words beside a costly one."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.layout.page import MIDDLE, PANEL, draw_banner, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas


def draw_progress(canvas: Canvas, title: str, text: str, percent: int, b_does: str) -> None:
    """A line of words over a bar."""
    draw_heading(canvas, title)
    canvas.centre(text, MIDDLE, 20)
    canvas.box(MIDDLE - 52, 33, 104, 9)
    canvas.fill(MIDDLE - 50, 35, max(1, percent), 5)
    draw_keys(canvas, "", b_does)


def draw_slip(
    canvas: Canvas, lines: tuple[str, str, str], labels: tuple[str, str], keys: tuple[str, str]
) -> None:
    """A title, and a labelled line for each of two squares."""
    draw_banner(canvas, lines[0], 0)
    for row, label in enumerate(labels):
        canvas.text(label, PANEL, 13 + 21 * row)
        canvas.right(lines[1 + row], WIDTH, 22 + 21 * row)
    draw_keys(canvas, keys[0], keys[1], PANEL)
