"""The keyboard for names and codes."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import CENTRED
from pocketfleet.gfx.palette import GOLD, INK, SLATE
from pocketfleet.gfx.targets import ITEM

from .page import MARGIN, TOP, bottom, draw_heading, draw_keys, draw_lines, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas

_ROWS = 4
_KEYS_TOP = 38


def keys_in_a_row(keys: int) -> int:
    """How far Up and Down move."""
    return (keys + _ROWS - 1) // _ROWS


def draw_keyboard(
    canvas: ColourCanvas,
    label: str,
    typed: str,
    labels: list[str],
    chosen: int,
    keys: tuple[str, str],
) -> None:
    """What has been typed, over the keys."""
    columns = keys_in_a_row(len(labels))
    draw_heading(canvas, label)
    canvas.fill(MARGIN, TOP + 2, canvas.width - 2 * MARGIN, 22, INK)
    lines = wrap(canvas, typed, canvas.width - 10)
    draw_lines(canvas, lines, TOP + 14 - 5 * len(lines))
    across, down = canvas.width // columns, (bottom(canvas) - _KEYS_TOP) // _ROWS
    left = (canvas.width - across * columns + 1) // 2
    for key, name in enumerate(labels):
        x, y = left + key % columns * across, _KEYS_TOP + key // columns * down
        canvas.fill(x, y, across - 1, down - 1, GOLD if key == chosen else SLATE)
        if key == chosen:
            canvas.write(name, x + across // 2, y + down // 2 - 4, INK, CENTRED)
        else:
            canvas.centre(name, x + across // 2, y + down // 2 - 4)
        canvas.offer(x, y, across, down, ITEM, key)
    draw_keys(canvas, *keys)
