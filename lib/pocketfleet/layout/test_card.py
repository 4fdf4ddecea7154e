"""The self-test's screens."""

from __future__ import annotations

from pocketfleet.gfx.canvas import HEIGHT, WIDTH
from pocketfleet.gfx.targets import BUTTON
from pocketfleet.layout.page import FOOTER, MIDDLE, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas


def draw_buttons(canvas: Canvas, title: str, buttons: list[tuple[str, bool]], footer: str) -> None:
    """Each button's name, lit once it has been pressed."""
    draw_heading(canvas, title)
    for index, (name, is_pressed) in enumerate(buttons):
        x, y = index // 2 * 43, 16 + index % 2 * 17
        canvas.box(x, y, 41, 14)
        canvas.centre(name, x + 21, y + 3)
        canvas.offer(x, y, 41, 14, BUTTON, index)
        if is_pressed:
            canvas.invert(x + 1, y + 1, 39, 12)
    canvas.centre(footer, MIDDLE, FOOTER)


def light_all(canvas: Canvas) -> None:
    """Every pixel."""
    canvas.invert(0, 0, WIDTH, HEIGHT)


def draw_findings(canvas: Canvas, title: str, lines: list[str], keys: tuple[str, str]) -> None:
    """Two lines or so."""
    draw_heading(canvas, title)
    for row, line in enumerate(lines):
        canvas.centre(line, MIDDLE, 22 + 12 * row)
    draw_keys(canvas, *keys)
