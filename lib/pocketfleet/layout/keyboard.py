"""The keyboard for names and codes."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.gfx.targets import ITEM
from pocketfleet.layout.page import draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_ROWS = 4


def keys_in_a_row(keys: int) -> int:
    """How far Up and Down move."""
    return (keys + _ROWS - 1) // _ROWS


def draw_keyboard(
    canvas: Canvas, label: str, typed: str, labels: list[str], chosen: int, keys: tuple[str, str]
) -> None:
    """What has been typed, over the keys."""
    columns = keys_in_a_row(len(labels))
    line = f"{label} {typed}"
    while canvas.font.width(line) > WIDTH:
        line = line[1:]
    draw_heading(canvas, line)
    pitch = (WIDTH - 2) // columns
    for key, name in enumerate(labels):
        x, y = 1 + key % columns * pitch, 12 + key // columns * 11
        canvas.centre(name, x + pitch // 2, y + 1)
        canvas.offer(x, y, pitch, 11, ITEM, key)
        if key == chosen:
            canvas.invert(x, y, pitch - 1, 10)
    draw_keys(canvas, *keys)
