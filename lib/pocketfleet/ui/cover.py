"""A name in large letters: whose turn it is, or the cover over somebody's fleet."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.ui.screen import MIDDLE, Screen, draw_doubled, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_TURN_MS = 1300


class Cover(Screen):
    """Waits for the right person to press A."""

    guard_ms = 400
    above = "Pass to"
    below, a_does, b_does = "Others, look away!", "Show my fleet", "Back"

    def __init__(self, name: str) -> None:
        self.name = name

    def draw(self, canvas: Canvas) -> None:
        canvas.box(0, 0, WIDTH, 53)
        canvas.centre(self.above, MIDDLE, 6)
        draw_doubled(canvas, self.name, MIDDLE, 19, canvas.font)
        canvas.centre(self.below, MIDDLE, 39)
        draw_keys(canvas, self.a_does, self.b_does)


class Turn(Cover):
    """Calls are public, so this goes by itself, or at any button."""

    guard_ms = 0
    below, a_does, b_does = "It's your turn.", "Go", ""

    def press(self, button: int, canvas: Canvas) -> None:
        self.close()

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms > _TURN_MS:
            self.close()
