"""The self-test's screens."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import CENTRED
from pocketfleet.gfx.palette import GOLD, INK, SLATE, WHITE
from pocketfleet.gfx.targets import BUTTON

from .page import TOP, bottom, draw_heading, draw_keys, draw_lines, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas


def draw_buttons(
    canvas: ColourCanvas, title: str, buttons: list[tuple[str, bool]], footer: str
) -> None:
    """Each button's name, lit once it has been pressed."""
    draw_heading(canvas, title)
    width = canvas.width // 2 - 6
    for index, (name, is_pressed) in enumerate(buttons):
        x, y = 4 + index % 2 * (width + 4), TOP + 5 + index // 2 * 30
        canvas.fill(x, y, width, 26, GOLD if is_pressed else SLATE)
        canvas.write(name, x + width // 2, y + 9, INK if is_pressed else WHITE, CENTRED)
        canvas.offer(x, y, width, 26, BUTTON, index)
    draw_lines(canvas, [footer], bottom(canvas) + 2)


def light_all(canvas: ColourCanvas) -> None:
    """Every pixel."""
    canvas.fill(0, 0, canvas.width, canvas.height, WHITE)


def draw_findings(
    canvas: ColourCanvas, title: str, lines: list[str], keys: tuple[str, str]
) -> None:
    """Two lines or so, over the palette."""
    draw_heading(canvas, title)
    draw_lines(canvas, wrap(canvas, "\n".join(lines)), 36)
    for ink in range(16):
        canvas.fill(canvas.width // 2 - 56 + 7 * ink, bottom(canvas) - 18, 7, 14, ink)
    draw_keys(canvas, *keys)
