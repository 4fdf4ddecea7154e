"""Pages of text, and questions."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.gfx.targets import ITEM
from pocketfleet.layout.page import FOOTER, LINE_PITCH, LINES, LINES_TOP, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas


def paginate(canvas: Canvas, text: str) -> list[list[str]]:
    """The lines of each page that a text takes."""
    lines = canvas.font.wrap(text, WIDTH)
    return [lines[at : at + LINES] for at in range(0, len(lines), LINES)]


def draw_text_page(canvas: Canvas, title: str, lines: list[str], a_does: str, b_does: str) -> None:
    """One of those pages."""
    draw_heading(canvas, title)
    for index, line in enumerate(lines):
        canvas.text(line, 0, LINES_TOP + index * LINE_PITCH)
    draw_keys(canvas, a_does, b_does)


def fits_question(canvas: Canvas, text: str) -> bool:
    """Whether a text leaves room for a question's buttons."""
    return len(canvas.font.wrap(text, WIDTH)) <= LINES - 2


def draw_answers(canvas: Canvas, no: str, yes: str, agreed: bool) -> None:
    """A question's two buttons, under its text."""
    canvas.centre(no, 32, FOOTER - 11)
    canvas.centre(yes, 96, FOOTER - 11)
    canvas.box(0, FOOTER - 13, 63, 11)
    canvas.box(65, FOOTER - 13, 63, 11)
    canvas.invert(66 if agreed else 1, FOOTER - 12, 61, 9)
    canvas.offer(0, FOOTER - 13, 63, 11, ITEM, 0)
    canvas.offer(65, FOOTER - 13, 63, 11, ITEM, 1)
