"""The computer players' faces, and what they have to say."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import CENTRED
from pocketfleet.gfx.palette import EMBER, GOLD, INK, NIGHT, SAND, SKY, WHITE

from .page import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas

_FACES = 3  # any further players share the last
_HAT = 7  # rows
FACE_SIDE = 26


def draw_face(canvas: ColourCanvas, level: int, x: int, y: int) -> None:
    """A portrait in a frame."""
    face, faces = str(min(level, _FACES)), canvas.load("faces")
    canvas.fill(x, y, FACE_SIDE, FACE_SIDE, GOLD)
    canvas.fill(x + 1, y + 1, FACE_SIDE - 2, FACE_SIDE - 2, SKY)
    canvas.fill(x + 6, y + 4, 14, 4, WHITE)
    canvas.fill(x + 6, y + 9, 14, 9, SAND)
    canvas.fill(x + 8, y + 18, 10, 3, SAND)
    canvas.paint(face, x + 2, y + 3, NIGHT, faces, 0, _HAT)
    canvas.paint(face, x + 2, y + 3, EMBER, faces, _HAT, faces.height - 3)
    canvas.paint(face, x + 2, y + 3, NIGHT, faces, faces.height - 3, faces.height)


def draw_remark(canvas: ColourCanvas, level: int, words: str, y: int) -> None:
    """A face, beside a bubble of three lines at most."""
    left = FACE_SIDE + 7
    width = canvas.width - left - 2
    lines = wrap(canvas, words, width - 4)
    height = max(FACE_SIDE, 9 * len(lines) + 3)
    draw_face(canvas, level, 2, y)
    canvas.fill(left, y, width, height, WHITE)
    for step in range(1, 4):
        canvas.fill(left - step, y + 12 + step, 1, 4 - step, WHITE)
    for row, line in enumerate(lines):
        top = y + (height - 9 * len(lines)) // 2 + 1 + 9 * row
        canvas.write(line, left + width // 2, top, INK, CENTRED)
