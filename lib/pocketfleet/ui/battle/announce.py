"""Telling an answer: a splash, an explosion or a ship going down. Any button skips it."""

from __future__ import annotations

from pocketfleet.rules.events import MISS, SUNK
from pocketfleet.rules.grid import square_name
from pocketfleet.ui.screen import FOOTER, MIDDLE, PANEL, PANEL_MIDDLE, Screen, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas, Strip
    from pocketfleet.rules.commentary import Call
    from pocketfleet.ui.battle.view import View

_FRAME_MS = 110
_SHOW_MS = (1000, 1300, 2400)  # by verdict
_WORDS = ("MISS", "HIT!", "SUNK!")
_SHIP = "0"
_SPLASH = "12321"  # its frames, by sprite
_BLAST = "45654"
_TOP = 9
CUES = (
    (0x0040FF, 900, 40, 600, 40, 400, 60, 0, 400),  # miss
    (0xFF3000, 220, 50, 1400, 30, 160, 60, 1100, 30, 130, 90, 0, 400),  # hit
    (0xFF0000, 1047, 110, 880, 110, 698, 110, 523, 110, 392, 110, 196, 260, 0, 600),  # sunk
)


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
        draw_scene(canvas, self.view.scenes, self.scene_left, call.verdict, self.frame)
        canvas.centre(_WORDS[call.verdict], PANEL_MIDDLE, 33, canvas.large)
        canvas.centre(view.details(canvas, call), PANEL_MIDDLE, 48)
        draw_keys(canvas, "Skip", "", PANEL)

    def press(self, button: int, canvas: Canvas) -> None:
        self.close()

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if age_ms > self.show_ms:
            self.close()
        elif age_ms // _FRAME_MS != self.frame:
            self.frame = age_ms // _FRAME_MS
            draw_scene(canvas, self.view.scenes, self.scene_left, self.call.verdict, self.frame)
            canvas.changed()


class BattleshipDown(Announcement):
    """The sinking, under its owner's cry."""

    scene_left = 33

    def __init__(self, view: View, call: Call, seat: int) -> None:
        super().__init__(view, call)
        self.name = view.names[seat]
        self.show_ms = 4000

    def draw(self, canvas: Canvas) -> None:
        canvas.centre(f"{self.name}: You sunk my", MIDDLE, 0)
        draw_scene(canvas, self.view.scenes, self.scene_left, self.call.verdict, self.frame)
        canvas.centre("BATTLESHIP!", MIDDLE, 36, canvas.large)
        canvas.text(f"{self.name} is out.", 0, FOOTER)
        draw_keys(canvas, "Skip", "", 101)


def draw_scene(canvas: Canvas, scenes: Strip, left: int, verdict: int, frame: int) -> None:
    """One frame, over the one before."""
    height = scenes.height
    canvas.fill(left, _TOP, 62, height + 2, 0)
    effects = _SPLASH if verdict == MISS else _BLAST
    depth = max(0, frame - 4) * 3 // 2 if verdict == SUNK else 0
    if verdict != MISS and depth < height:
        ship, width = scenes.bitmap, scenes.width(_SHIP)
        y = _TOP + depth
        canvas.display.blit(canvas.bitmap, ship, left + 5, y, x2=width, y2=height - depth)
    if frame < len(effects) or not (depth or verdict == SUNK):
        sprite = effects[frame : frame + 1] or effects[-1]
        canvas.centre(sprite, left + 31, _TOP, scenes)
    for x in range(left + frame % 2, left + 56, 6):
        canvas.fill(x, _TOP + height, 3, 1)
        canvas.fill(x + 3, _TOP + height + 1, 3, 1)
