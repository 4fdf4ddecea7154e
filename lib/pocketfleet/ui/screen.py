"""What every screen is: something that draws itself, takes presses, and closes with a result.

The game's order of screens is written as generators, called flows. A flow yields a screen, and
is resumed with its result when it closes.
"""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, B_KEY, HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, TypeAlias, TypeVar

    from pocketfleet.gfx.canvas import Canvas, Strip

    _Result = TypeVar("_Result")
    Flow: TypeAlias = Generator["Screen", Any, _Result]

UP, DOWN, LEFT, RIGHT, A, B = range(6)
PANEL = 66  # where the words start, beside a grid
PANEL_WIDTH = WIDTH - PANEL
PANEL_MIDDLE = PANEL + PANEL_WIDTH // 2
MIDDLE = WIDTH // 2
FOOTER = HEIGHT - 8
LINES = 5  # between the heading and the footer
LINES_TOP = 11
LINE_PITCH = 9


class Screen:
    """By default A closes it with True, and B with None."""

    stale = True  # set it to be drawn again
    closed = False
    result: Any = None
    keeps_picture = False  # whether it is drawn over the screen before
    takes_presses = True  # if not, they wait for the next screen, and the loop never naps
    corner_free = False  # whether the low-battery sign has room at the top right
    guard_ms = 0  # for how long it ignores presses, which were meant for the screen before

    def draw(self, canvas: Canvas) -> None:
        """Draw all of it, on a dark canvas."""

    def press(self, button: int, canvas: Canvas) -> None:
        """Act on a button. Small changes can be drawn here, instead of going stale."""
        if button >= A:
            self.close(button == A or None)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        """Called on every pass of the loop, so it must not allocate unless something happens."""

    def close(self, result: object = None) -> None:
        """Hand a result to the flow."""
        self.closed, self.result = True, result


class Timed(Screen):
    """An animation. It closes by itself, or with True at any button."""

    show_ms = 1500
    frame_ms = 110
    frame = 0

    def animate(self, canvas: Canvas) -> None:
        """Draw what moves, over the frame before."""

    def lingers(self, age_ms: int) -> bool:
        """Whether to stay past its time."""
        return False

    def press(self, button: int, canvas: Canvas) -> None:
        self.close(True)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms > self.show_ms and not self.lingers(age_ms):
            self.close()
        elif age_ms // self.frame_ms != self.frame and not canvas.sending():
            self.frame = age_ms // self.frame_ms
            self.animate(canvas)
            canvas.changed()


def draw_heading(canvas: Canvas, title: str) -> None:
    """A title with a rule under it."""
    canvas.text(title, 0, 0)
    canvas.fill(0, 9, WIDTH, 1)


def draw_keys(canvas: Canvas, a_does: str, b_does: str, left: int = 0) -> None:
    """The bottom line, which says what A and B will do."""
    if a_does:
        canvas.text(A_KEY + a_does, left, FOOTER)
    if b_does:
        canvas.right(B_KEY + b_does, WIDTH, FOOTER)


def squeeze(canvas: Canvas, name: str, rest: str = "", width: int = PANEL_WIDTH) -> str:
    """A name and some words, with the name cut short if they would not fit."""
    while len(name) > 1 and canvas.font.width(name + rest) > width:
        name = name[:-1]
    return name + rest


def draw_banner(canvas: Canvas, text: str, y: int) -> None:
    """Dark words on a bar across the panel."""
    canvas.centre(text, PANEL_MIDDLE, y + 1)
    canvas.invert(PANEL, y, PANEL_WIDTH, 9)


def draw_doubled(canvas: Canvas, text: str, middle: int, top: int, strip: Strip) -> None:
    """Centred text at twice its size."""
    left, edges, bitmap = middle - strip.width(text), strip.edges, strip.bitmap
    for letter in text:
        at = ord(letter) - strip.first
        for x in range(edges[at], edges[at + 1]):
            for y in range(strip.height):
                if bitmap[y * bitmap.width + x]:
                    canvas.fill(left, top + 2 * y, 2, 2)
            left += 2
        left += 2
