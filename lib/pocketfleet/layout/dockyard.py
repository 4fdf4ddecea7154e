"""The panel beside a fleet that is being laid out."""

from __future__ import annotations

from pocketfleet.gfx.canvas import LEFT_ARROW, RIGHT_ARROW, WIDTH
from pocketfleet.gfx.targets import ITEM
from pocketfleet.layout.page import PANEL, PANEL_MIDDLE, PANEL_WIDTH, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketfleet.gfx.canvas import Canvas


def draw_actions(
    canvas: Canvas,
    title: str,
    actions: Sequence[str],
    chosen: int,
    has_arrows: bool,
    keys: tuple[str, str],
) -> None:
    """What can be done. The chosen one has arrows if Left and Right pick a ship for it."""
    _draw_title(canvas, title)
    for row, action in enumerate(actions):
        canvas.centre(action, PANEL_MIDDLE, 11 + 9 * row)
        canvas.offer(PANEL, 10 + 9 * row, PANEL_WIDTH, 9, ITEM, row)
    if has_arrows:
        canvas.text(LEFT_ARROW, PANEL + 2, 11 + 9 * chosen)
        canvas.text(RIGHT_ARROW, WIDTH - 6, 11 + 9 * chosen)
    canvas.invert(PANEL, 10 + 9 * chosen, PANEL_WIDTH, 9)
    draw_keys(canvas, keys[0], keys[1], PANEL)


def draw_advice(canvas: Canvas, title: str, lines: Sequence[str], keys: tuple[str, str]) -> None:
    """While a ship is held."""
    _draw_title(canvas, title)
    for row, line in enumerate(lines):
        canvas.centre(line, PANEL_MIDDLE, 22 + 10 * row)
    draw_keys(canvas, keys[0], keys[1], PANEL)


def _draw_title(canvas: Canvas, title: str) -> None:
    canvas.centre(title, PANEL_MIDDLE, 0)
    canvas.fill(PANEL, 9, PANEL_WIDTH, 1)
