"""The keyboard for names and codes."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.gfx.targets import ITEM
from pocketfleet.layout.page import draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_COLUMNS = 7


def keys_in_a_row() -> int:
    """How far Up and Down move."""
    return _COLUMNS


def draw_keyboard(
    canvas: Canvas, label: str, typed: str, labels: list[str], chosen: int, keys: tuple[str, str]
) -> None:
    """What has been typed, over the keys."""
    line = f"{label} {typed}"
    while canvas.font.width(line) > WIDTH:
        line = line[1:]
    draw_heading(canvas, line)
    for key, name in enumerate(labels):
        x, y = 1 + key % _COLUMNS * 18, 12 + key // _COLUMNS * 11
        canvas.centre(name, x + 9, y + 1)
        canvas.offer(x, y, 18, 11, ITEM, key)
        if key == chosen:
            canvas.invert(x, y, 17, 10)
    draw_keys(canvas, *keys)
