"""The computer players' faces, and what they have to say."""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.rules.setup import LEVELS
from pocketfleet.ui.dialogs import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas


def draw_face(canvas: Canvas, level: int, x: int, y: int) -> None:
    """It is 22 pixels square."""
    canvas.text(str(level), x, y, canvas.load("faces"))


def draw_remark(canvas: Canvas, level: int, occasion: str, pick: int, y: int) -> None:
    """A face, beside one of its lines from assets/remarks.txt."""
    lines = assets.entry("remarks", f"{LEVELS[level]} {occasion}").split("|")
    words = wrap(lines[pick % len(lines)], canvas.font, WIDTH - 36)
    draw_face(canvas, level, 0, y)
    canvas.box(29, y, WIDTH - 29, 22)
    canvas.line(28, y + 12, 24, y + 15)
    canvas.line(28, y + 16, 24, y + 15)
    for row, line in enumerate(words):
        canvas.centre(line, 79, y + 12 - 5 * len(words) + 9 * row)
