"""The tools beside a fleet that is being laid out."""

from __future__ import annotations

from pocketfleet.gfx.canvas import LEFT_ARROW, RIGHT_ARROW
from pocketfleet.gfx.colour_canvas import FLUSH_RIGHT
from pocketfleet.gfx.palette import GOLD, INK, SLATE, TEAL, WHITE
from pocketfleet.gfx.targets import ITEM

from .page import TOP, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketfleet.gfx.colour_canvas import ColourCanvas

_TOOL = 18  # pixels square
_LEAST_LABELLED = 52  # the width of a tool with its name beside it
_GRID_END = 105  # the widest grid's right edge


def draw_actions(
    canvas: ColourCanvas,
    title: str,
    actions: Sequence[str],
    chosen: int,
    has_arrows: bool,
    keys: tuple[str, str],
) -> None:
    """What can be done. The chosen one is named, with arrows if Left and Right pick its ship."""
    tools, name = canvas.load("tools"), actions[chosen]
    labelled = max(_LEAST_LABELLED, _TOOL + 1 + max(map(canvas.font.width, actions)))
    is_wide = canvas.width - labelled >= _GRID_END
    left = canvas.width - (labelled if is_wide else _TOOL + 1)
    for row, action in enumerate(actions):
        y, ink = TOP + 3 + row * (_TOOL + 1), INK if row == chosen else WHITE
        canvas.fill(left, y, canvas.width - left - 1, _TOOL, GOLD if row == chosen else SLATE)
        canvas.write(str(row), left + 3, y + 3, ink, strip=tools)
        canvas.write(action if is_wide else "", left + 17, y + 5, ink)
        canvas.offer(left, y, canvas.width - left, _TOOL + 1, ITEM, row)
    draw_heading(canvas, f"{LEFT_ARROW} {title} {RIGHT_ARROW}" if has_arrows else title)
    if not is_wide:
        width = canvas.font.width(name) + 4
        canvas.fill(canvas.width - width, 0, width, TOP - 1, GOLD)
        canvas.write(name, canvas.width - 2, 1, INK, FLUSH_RIGHT)
        canvas.offer(canvas.width - width, 0, width, TOP, ITEM, chosen)
    draw_keys(canvas, *keys)


def draw_advice(
    canvas: ColourCanvas, title: str, lines: Sequence[str], keys: tuple[str, str]
) -> None:
    """While a ship is held."""
    advice = " ".join(lines)
    both = f"{title}. {advice}"
    draw_heading(canvas, both if canvas.font.width(both) < canvas.width - 3 else advice, TEAL)
    draw_keys(canvas, *keys)
