"""Screens that wait on other handhelds."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, UP_ARROW, WIDTH
from pocketfleet.layout.page import FOOTER, LINES, MIDDLE, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_BARS_LEFT = 102


def draw_signal(canvas: Canvas, medium: str, bars: int, most: int, beat: int) -> None:
    """Top right: the bars, and a dot that moves along the heading's rule to show life."""
    canvas.fill(_BARS_LEFT, 0, 18, 8, 0)  # they take the place of a menu's arrows
    if bars:
        canvas.right(medium, _BARS_LEFT - 5, 0)
    for bar in range(most):
        height = 2 * bar + 2 if bar < bars else 1
        canvas.fill(_BARS_LEFT + 4 * bar, 8 - height, 3, height)
    canvas.fill(beat % 16 * 8, 9, 6, 1, 0)


def draw_waiting(canvas: Canvas, title: str, lines: list[str], keys: tuple[str, str]) -> None:
    """Up to four lines, which `lines_of` or `line_of` has made to fit."""
    draw_heading(canvas, title)
    for row, line in enumerate(lines):
        canvas.centre(line, MIDDLE, 33 - 5 * len(lines) + 10 * row)
    draw_keys(canvas, *keys)


def draw_search(canvas: Canvas, rows: int, chosen: int, notice: list[str], looking: str) -> None:
    """Under the list of matches: a notice if there is room, or that none has been found yet."""
    if rows > LINES:
        canvas.centre(DOWN_ARROW if chosen < LINES else UP_ARROW, MIDDLE, FOOTER)
    if notice and rows < 4:
        for row, line in enumerate(notice):
            canvas.centre(line, MIDDLE, 38 + 9 * row)
    else:
        canvas.text(looking, 22, 40)


def lines_of(canvas: Canvas, text: str) -> list[str]:
    """A text, wrapped."""
    return canvas.font.wrap(text, WIDTH)


def line_of(canvas: Canvas, text: str) -> str:
    """A text, less as many of its last words as will not fit a line."""
    while " " in text and canvas.font.width(text) > WIDTH:
        text = text.rsplit(" ", 1)[0]
    return text
