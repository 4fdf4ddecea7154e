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

    from pocketfleet.gfx.canvas import Canvas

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
