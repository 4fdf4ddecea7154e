"""Asking somebody on paper for an answer, and pointing out an earlier one."""

from __future__ import annotations

from pocketfleet.gfx.canvas import (
    A_KEY,
    B_KEY,
    DOWN_ARROW,
    LEFT_ARROW,
    RIGHT_ARROW,
    UP_ARROW,
    WIDTH,
)
from pocketfleet.gfx.targets import BUTTON, B
from pocketfleet.layout.lettering import draw_doubled
from pocketfleet.layout.page import FOOTER, PANEL, PANEL_MIDDLE, draw_heading, draw_keys, squeeze
from pocketfleet.rules.grid import square_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_SIGNS = (UP_ARROW, DOWN_ARROW, LEFT_ARROW, RIGHT_ARROW, A_KEY)  # by button
_LEFT = 58


def short_name(canvas: Canvas, name: str) -> str:
    """As much of a caller's name as leaves a heading room for another."""
    return squeeze(canvas, name, "", 44)


def draw_choice(
    canvas: Canvas, title: str, square: int, options: list[tuple[int, str]], b_does: str
) -> None:
    """A square in large letters, beside each option and the button that picks it."""
    draw_heading(canvas, title)
    draw_doubled(canvas, square_name(square), 27, 18, canvas.large)
    pitch = 9 if len(options) > 4 else 12
    for row, (button, label) in enumerate(options):
        y = 38 - pitch * len(options) // 2 + pitch * row
        canvas.centre(_SIGNS[button] if label else "", _LEFT + 4, y)
        canvas.text(label, _LEFT + 11, y)
        canvas.offer(_LEFT, y - 1, WIDTH - _LEFT, pitch, BUTTON, button)
    canvas.text(B_KEY + b_does, 0, FOOTER)
    canvas.offer(0, FOOTER, _LEFT, 8, BUTTON, B)


def draw_answer_given(canvas: Canvas, square: int, said: str, keys: tuple[str, str]) -> None:
    """Beside the grid: what was said for the square under the cursor."""
    canvas.centre(square_name(square), PANEL_MIDDLE, 8, canvas.large)
    for row, word in enumerate(said.split()):
        canvas.centre(word, PANEL_MIDDLE, 28 + 9 * row)
    draw_keys(canvas, keys[0], keys[1], PANEL)
