"""Asking somebody on paper for an answer, and pointing out an earlier one."""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, DOWN_ARROW, LEFT_ARROW, RIGHT_ARROW, UP_ARROW
from pocketfleet.gfx.colour_canvas import CENTRED
from pocketfleet.gfx.palette import GOLD, SLATE
from pocketfleet.gfx.targets import BUTTON
from pocketfleet.rules.grid import square_name

from .lettering import draw_doubled
from .page import TOP, bottom, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas

_SIGNS = (UP_ARROW, DOWN_ARROW, LEFT_ARROW, RIGHT_ARROW, A_KEY)  # by button
_OPTIONS_TOP = 47


def short_name(canvas: ColourCanvas, name: str) -> str:
    """A caller's name, which here is never cut."""
    return name


def draw_choice(
    canvas: ColourCanvas, title: str, square: int, options: list[tuple[int, str]], b_does: str
) -> None:
    """A square in large letters, over each option and the button that picks it."""
    draw_heading(canvas, title)
    draw_doubled(canvas, square_name(square), canvas.width // 2, TOP + 3, canvas.large, GOLD)
    pitch = (bottom(canvas) - _OPTIONS_TOP) // max(3, len(options))
    for row, (button, label) in enumerate(options):
        y = _OPTIONS_TOP + pitch * row
        if label:
            canvas.fill(10, y, canvas.width - 20, pitch - 1, SLATE)
            canvas.write(_SIGNS[button], 20, y + pitch // 2 - 4, GOLD, CENTRED)
            canvas.text(label, 30, y + pitch // 2 - 4)
            canvas.offer(0, y, canvas.width, pitch, BUTTON, button)
    draw_keys(canvas, "", b_does)


def draw_answer_given(canvas: ColourCanvas, square: int, said: str, keys: tuple[str, str]) -> None:
    """Over the grid: what was said for the square under the cursor."""
    draw_heading(canvas, f"{square_name(square)}: {said}")
    draw_keys(canvas, *keys)
