"""What every screen is: something that draws itself, takes presses, and closes with a result.

The game's order of screens is written as generators, called flows. A flow yields a screen, and
is resumed with its result when it closes.
"""

from __future__ import annotations

from pocketfleet.rules.grid import ROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, Literal, TypeAlias, TypeVar

    from pocketfleet.gfx.canvas import Canvas

    Result = TypeVar("Result")
    Flow: TypeAlias = Generator["Screen", Any, Result]
    # Where a match goes next. "reopen" is for when its log has been changed.
    Way: TypeAlias = Literal["battle", "pause", "attend", "result", "reopen", "rematch", "home"]

UP, DOWN, LEFT, RIGHT, A, B = range(6)
TAP = 6  # no button, but a second tap on a square, for a screen that tells it from A


class Screen:
    """By default A closes it with True, and B with None."""

    stale = True  # set it to be drawn again
    closed = False
    result: Any = None
    keeps_picture = False  # whether it is drawn over the screen before
    takes_presses = True  # if not, they wait for the next screen, and the loop never naps
    corner_free = False  # whether the low-battery sign has room at the top right
    takes_squares = takes_drags = takes_text = False  # from a pointer: see `finger`
    second_tap = A  # what is pressed by a tap on the square that the last tap went to
    guard_ms = 0  # for how long it ignores presses, which were meant for the screen before

    def draw(self, canvas: Canvas) -> None:
        """Draw all of it, on a dark canvas."""

    def press(self, button: int, canvas: Canvas) -> None:
        """Act on a button. Small changes can be drawn here, instead of going stale."""
        if button >= A:
            self.close(button == A or None)

    def go_to(self, place: int) -> bool:
        """Put the cursor on a row or a square that was tapped, and say whether it was there."""
        return False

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

    def along(self) -> int:
        """How many per cent of its time have gone by."""
        return 100 * self.frame * self.frame_ms // self.show_ms

    def press(self, button: int, canvas: Canvas) -> None:
        self.close(True)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms > self.show_ms and not self.lingers(age_ms):
            self.close()
        elif age_ms // self.frame_ms != self.frame and not canvas.sending():
            self.frame = age_ms // self.frame_ms
            self.animate(canvas)
            canvas.changed()


def step_of(arrow: int) -> int:
    """-1 for up and left, and 1 for down and right."""
    return -1 if arrow in (UP, LEFT) else 1


def moved(square: int, arrow: int, size: int) -> int:
    """The square that an arrow leads to, wrapping at the edges."""
    if arrow <= DOWN:
        return (square // ROW + step_of(arrow)) % size * ROW + square % ROW
    return square // ROW * ROW + (square % ROW + step_of(arrow)) % size
