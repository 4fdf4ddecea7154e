"""What every screen shares on a colour display: its regions, its heading and its keys.

This folder is the twin of `layout`, and stands in for it: the screens call the same functions.
A picture is 120 to 160 pixels across, and 120 or 128 down.
"""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, B_KEY, LEFT_ARROW, LOW_BATTERY
from pocketfleet.gfx.colour_canvas import CENTRED
from pocketfleet.gfx.palette import GOLD, HAZE, INK, RED, SEA, SLATE, WHITE
from pocketfleet.gfx.targets import BUTTON, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketfleet.gfx.colour_canvas import ColourCanvas

TOP = 11  # the first row under the heading
FOOTER_HEIGHT = 11
MARGIN = 3
LINE_PITCH = 10
_LEAST_TARGET = 34


def bottom(canvas: ColourCanvas) -> int:
    """The footer's first row."""
    return canvas.height - FOOTER_HEIGHT


def draw_heading(canvas: ColourCanvas, title: str, colour: int = SEA, spare: int = 0) -> None:
    """A title on a bar, leaving so many pixels free at its right."""
    canvas.fill(0, 0, canvas.width, TOP - 1, colour)
    title = fit(canvas, title, canvas.width - MARGIN - spare)
    canvas.write(title, 2, 1, INK if colour == GOLD else WHITE)


def draw_keys(canvas: ColourCanvas, a_does: str, b_does: str) -> None:
    """The bottom line, which says what A and B will do, over what was there."""
    top, width = bottom(canvas), canvas.width
    canvas.fill(0, top, width, FOOTER_HEIGHT, INK)
    if a_does:
        canvas.write(A_KEY, 2, top + 2, GOLD)
        canvas.text(a_does, 3 + canvas.font.width(A_KEY), top + 2)
        canvas.offer(0, top, _reach(canvas, a_does), FOOTER_HEIGHT, BUTTON, A)
    if b_does:
        if canvas.font.width(A_KEY + a_does + B_KEY + b_does) > width - 6:
            b_does = LEFT_ARROW  # the captions that can be too long all mean going back
        canvas.right(B_KEY + b_does, width - 2, top + 2)
        reach = _reach(canvas, b_does)
        canvas.offer(width - reach, top, reach, FOOTER_HEIGHT, BUTTON, B)


def _reach(canvas: ColourCanvas, caption: str) -> int:
    """How wide a key's target is. It leaves out whatever stands between the keys."""
    return max(_LEAST_TARGET, canvas.font.width(A_KEY + caption) + 4)


def draw_busy(canvas: ColourCanvas, word: str) -> None:
    """A word in the middle of the bottom line, over whatever is there."""
    canvas.fill(canvas.width // 2 - 22, bottom(canvas), 44, FOOTER_HEIGHT, SLATE)
    canvas.centre(word, canvas.width // 2, bottom(canvas) + 2)


def draw_low_battery(canvas: ColourCanvas) -> None:
    """In the corner that a screen has left free."""
    canvas.fill(canvas.width - 10, 0, 10, TOP - 1, RED)
    canvas.text(LOW_BATTERY, canvas.width - 9, 1)


def draw_waves(canvas: ColourCanvas, top: int, end: int, frame: int = 0) -> None:
    """Sea across the picture, between two rows."""
    canvas.fill(0, top, canvas.width, end - top, SEA)
    for row, y in enumerate(range(top, end, 4)):
        for x in range((7 * row + frame * (row % 2 * 2 - 1)) % 18, canvas.width - 5, 18 + 3 * row):
            canvas.fill(x, y, 5, 1, HAZE)


def fit(canvas: ColourCanvas, text: str, width: int) -> str:
    """A text, less as many of its last words as will not fit."""
    while " " in text and canvas.font.width(text) > width:
        text = text.rsplit(" ", 1)[0]
    return text


def wrap(canvas: ColourCanvas, text: str, most: int = 0) -> list[str]:
    """The lines of a text, none wider than so many pixels, or than the margins allow."""
    return canvas.font.wrap(text, most or canvas.width - 2 * MARGIN)


def draw_lines(canvas: ColourCanvas, lines: Sequence[str], top: int, ink: int = WHITE) -> None:
    """Centred, one under another."""
    for row, line in enumerate(lines):
        canvas.write(line, canvas.width // 2, top + LINE_PITCH * row, ink, CENTRED)
