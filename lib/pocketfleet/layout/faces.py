"""The computer players' faces, and what they have to say."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_FACES = 3  # any further players share the last


def draw_face(canvas: Canvas, level: int, x: int, y: int) -> None:
    """It is 22 pixels square."""
    canvas.text(str(min(level, _FACES)), x, y, canvas.load("faces"))


def draw_remark(canvas: Canvas, level: int, words: str, y: int) -> None:
    """A face, beside two lines at most."""
    lines = canvas.font.wrap(words, WIDTH - 36)
    draw_face(canvas, level, 0, y)
    canvas.box(29, y, WIDTH - 29, 22)
    canvas.line(28, y + 12, 24, y + 15)
    canvas.line(28, y + 16, 24, y + 15)
    for row, line in enumerate(lines):
        canvas.centre(line, 79, y + 12 - 5 * len(lines) + 9 * row)
