"""Taps, drags and typed letters, where the hardware has a pointer. It is loaded on first use.

A pointer has `poll`, which gives None or the next event, and `wants_text`, which the loop sets.
An event is DOWN, MOVED or UP with a pixel of the picture, or TYPED with a character's code and
that of the Latin letter on the same key, if that is known.
A screen that `takes_text` has `take_letter`, and one that `takes_drags` has `drag`.
"""

from __future__ import annotations

from pocketfleet.gfx.targets import BUTTON, GRID, ITEM, PLACE, A
from pocketfleet.rules.grid import ROW
from pocketfleet.ui.kit.screen import Timed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.kit.screen import Screen

DOWN, MOVED, UP, TYPED = range(4)
_DRUM_MS, _DRUM_PIXELS = 500, 6  # taps as close as these are one run


class Finger:
    """It finds the target that the layout has offered at a pixel, and has the screen act on it."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._screen: Screen | None = None  # on which it came down
        self._down: tuple[int, int] | None = None  # the target there: its kind and value
        self._armed: tuple[Screen, int, int] | None = None  # a place that one more tap will choose
        self._drummed = -_DRUM_MS, 0, 0  # when and where it last tapped a square, or nothing

    def feel(self, screen: Screen, now: int, kind: int, x: int, y: int) -> None:
        """Take an event. A tap counts where the finger lifts, if that is where it came down."""
        if kind == TYPED:
            if screen.takes_text:
                screen.take_letter(chr(x), chr(y))  # type: ignore[attr-defined]
            return
        target = self._target_at(x, y)
        if kind == DOWN:
            self._screen, self._down = screen, target
        if screen is not self._screen:
            return
        square = target[1] if target and target[0] == GRID else None
        if self._down and self._down[0] == GRID and screen.takes_drags:
            screen.drag(square, kind == DOWN, kind == UP)  # type: ignore[attr-defined]
            return
        if kind == UP:
            self._screen = None
            if target == self._down and not self._is_drumming(now, x, y, target):
                self._tap(screen, target)

    def _is_drumming(self, now: int, x: int, y: int, target: tuple[int, int] | None) -> bool:
        """Whether a choice has come up under a finger that was only firing or skipping."""
        at, last_x, last_y = self._drummed
        goes_on = now - at < _DRUM_MS and abs(x - last_x) + abs(y - last_y) < _DRUM_PIXELS
        is_choice = target is not None and target[0] in (BUTTON, ITEM)
        if goes_on or not is_choice:
            self._drummed = now, x, y
        return goes_on and is_choice

    def _tap(self, screen: Screen, target: tuple[int, int] | None) -> None:
        armed, self._armed = self._armed, None
        kind, value = target or (GRID, -1)
        if kind == BUTTON:
            screen.press(value, self._canvas)
        elif isinstance(screen, Timed):
            screen.press(A, self._canvas)
        elif kind == GRID and (value < 0 or not screen.takes_squares):
            pass
        else:
            was_there = screen.go_to(value)
            screen.stale = True
            if kind == ITEM:
                screen.press(A, self._canvas)
            elif was_there and armed == (screen, kind, value):
                screen.press(screen.second_tap, self._canvas)
            elif kind in (PLACE, GRID):
                self._armed = screen, kind, value

    def _target_at(self, x: int, y: int) -> tuple[int, int] | None:
        """Of several, the last to be offered is on top."""
        for left, top, width, height, kind, value in reversed(self._canvas.targets or []):
            if 0 <= x - left < width and 0 <= y - top < height:
                if kind == GRID:  # whose value is its pitch
                    value = (y - top) // value * ROW + (x - left) // value
                return kind, value
        return None
