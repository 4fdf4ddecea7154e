"""Pages of text, and questions."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import CENTRED
from pocketfleet.gfx.palette import GOLD, INK, NIGHT, SAND, WHITE
from pocketfleet.gfx.targets import ITEM

from .page import LINE_PITCH, MARGIN, TOP, bottom, draw_heading, draw_keys, draw_waves, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas

_ANSWER_HEIGHT = 17


def paginate(canvas: ColourCanvas, text: str) -> list[list[str]]:
    """The lines of each page that a text takes."""
    lines, most = wrap(canvas, text), (bottom(canvas) - TOP - 4) // LINE_PITCH
    return [lines[at : at + most] for at in range(0, len(lines), most)]


def draw_text_page(
    canvas: ColourCanvas, title: str, lines: list[str], a_does: str, b_does: str
) -> None:
    """One of those pages. A short one has the sea under it."""
    draw_heading(canvas, title)
    for index, line in enumerate(lines):
        canvas.text(line, MARGIN, TOP + 4 + index * LINE_PITCH)
    sea = bottom(canvas) - 24
    if TOP + 4 + len(lines) * LINE_PITCH < sea - 6:
        draw_waves(canvas, sea, bottom(canvas))
        canvas.write("3", canvas.width - 26, sea - 8, SAND, strip=canvas.load("honours"))
    draw_keys(canvas, a_does, b_does)


def fits_question(canvas: ColourCanvas, text: str) -> bool:
    """Whether a text leaves room for a question's buttons."""
    return TOP + 4 + len(wrap(canvas, text)) * LINE_PITCH < bottom(canvas) - _ANSWER_HEIGHT - 3


def draw_answers(canvas: ColourCanvas, no: str, yes: str, agreed: bool) -> None:
    """A question's two buttons, under its text."""
    width, y = canvas.width // 2 - 6, bottom(canvas) - _ANSWER_HEIGHT - 3
    for index, word in enumerate((no, yes)):
        x, is_chosen = 4 + index * (width + 4), index == agreed
        canvas.fill(x, y, width, _ANSWER_HEIGHT, GOLD if is_chosen else NIGHT)
        canvas.write(word, x + width // 2, y + 5, INK if is_chosen else WHITE, CENTRED)
        canvas.offer(x, y, width, _ANSWER_HEIGHT, ITEM, index)
