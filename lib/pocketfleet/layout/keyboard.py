"""The keyboard for names and codes."""

from __future__ import annotations

from pocketfleet.layout.page import draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_COLUMNS = 7
_MOST_SHOWN = 20  # characters


def keys_in_a_row() -> int:
    """How far Up and Down move."""
    return _COLUMNS


def draw_keyboard(
    canvas: Canvas, typed: str, labels: list[str], chosen: int, keys: tuple[str, str]
) -> None:
    """What has been typed, over the keys."""
    draw_heading(canvas, typed[-_MOST_SHOWN:])
    for key, label in enumerate(labels):
        x, y = 1 + key % _COLUMNS * 18, 12 + key // _COLUMNS * 11
        canvas.centre(label, x + 9, y + 1)
        if key == chosen:
            canvas.invert(x, y, 17, 10)
    draw_keys(canvas, *keys)
