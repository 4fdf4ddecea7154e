"""What every screen shares on a display of 128 by 64: its regions, its heading and its keys.

This folder is the OLED's layout. Screens say what there is to show, and only a layout knows where
it goes, or touches the canvas.
"""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, B_KEY, HEIGHT, LEFT_ARROW, LOW_BATTERY, WIDTH
from pocketfleet.gfx.targets import BUTTON, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

PANEL = 66  # where the words start, beside a grid
PANEL_WIDTH = WIDTH - PANEL
PANEL_MIDDLE = PANEL + PANEL_WIDTH // 2
MIDDLE = WIDTH // 2
FOOTER = HEIGHT - 8
LINES = 5  # between the heading and the footer
LINES_TOP = 11
LINE_PITCH = 9


def draw_heading(canvas: Canvas, title: str) -> None:
    """A title with a rule under it."""
    canvas.text(title, 0, 0)
    canvas.fill(0, 9, WIDTH, 1)


def draw_keys(canvas: Canvas, a_does: str, b_does: str, left: int = 0) -> None:
    """The bottom line, which says what A and B will do."""
    if a_does:
        canvas.text(A_KEY + a_does, left, FOOTER)
        canvas.offer(left, FOOTER, max(31, canvas.font.width(A_KEY + a_does)), 8, BUTTON, A)
    if b_does:
        if canvas.font.width(A_KEY + a_does + B_KEY + b_does) >= WIDTH - left:
            b_does = LEFT_ARROW  # the captions that can be too long all mean going back
        canvas.right(B_KEY + b_does, WIDTH, FOOTER)
        reach = canvas.font.width(B_KEY + b_does) + 2
        canvas.offer(WIDTH - reach, FOOTER, reach, 8, BUTTON, B)


def draw_banner(canvas: Canvas, text: str, y: int) -> None:
    """Dark words on a bar across the panel."""
    canvas.centre(text, PANEL_MIDDLE, y + 1)
    canvas.invert(PANEL, y, PANEL_WIDTH, 9)


def draw_busy(canvas: Canvas, word: str) -> None:
    """A word in a box, over whatever is there."""
    half = max(24, canvas.font.width(word) // 2 + 5)
    canvas.fill(MIDDLE - half, 24, 2 * half, 16, 0)
    canvas.box(MIDDLE - half + 1, 25, 2 * half - 2, 14)
    canvas.centre(word, MIDDLE, 28)


def draw_low_battery(canvas: Canvas) -> None:
    """In the corner that a screen has left free."""
    canvas.text(LOW_BATTERY, WIDTH - 8, 0)


def squeeze(canvas: Canvas, name: str, sentence: str = "", width: int = PANEL_WIDTH) -> str:
    """A sentence with a name in it, or else just the name. Only a name that cannot fit is cut."""
    if sentence and canvas.font.width(sentence) <= width:
        return sentence
    while canvas.font.width(name) > width:
        name = name[:-1]
    return name
