"""Telling an answer: a splash, an explosion or a sinking. Any button skips it."""

from __future__ import annotations

from pocketfleet.rules.grid import square_name
from pocketfleet.ui.canvas import LARGE
from pocketfleet.ui.scenes import draw_scene
from pocketfleet.ui.screen import PANEL, PANEL_MIDDLE, Screen, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.commentary import Call
    from pocketfleet.ui.canvas import Canvas
    from pocketfleet.ui.view import View

_FRAME_MS = 110
_SHOW_MS = (1000, 1300, 2400)  # by verdict
_WORDS = ("MISS", "HIT!", "SUNK!")


class Announcement(Screen):
    """The grid that a call landed on, and beside it what happened."""

    scene_left = PANEL

    def __init__(self, view: View, call: Call) -> None:
        self.view, self.call = view, call
        self.frame = 0
        self.show_ms = _SHOW_MS[call.verdict] + 400 * len(call.struck[1:])

    def draw(self, canvas: Canvas) -> None:
        view, call = self.view, self.call
        view.draw_grid(canvas, call)
        view.grid.put_cursor(canvas, call.square)
        caller = view.name_of(call.caller)
        canvas.centre(caller + " " + square_name(call.square), PANEL_MIDDLE, 0)
        draw_scene(canvas, self.scene_left, call.verdict, self.frame)
        canvas.centre(_WORDS[call.verdict], PANEL_MIDDLE, 33, LARGE)
        canvas.centre(view.details(call), PANEL_MIDDLE, 48)
        draw_keys(canvas, "Skip", "", PANEL)

    def press(self, button: int, canvas: Canvas) -> None:
        self.close()

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms > self.show_ms:
            self.close()
        elif age_ms // _FRAME_MS != self.frame:
            self.frame = age_ms // _FRAME_MS
            draw_scene(canvas, self.scene_left, self.call.verdict, self.frame)
            canvas.changed()
