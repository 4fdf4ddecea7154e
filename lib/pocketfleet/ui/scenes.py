"""The sights and sounds of an answer: a splash, an explosion, and a ship going down."""

from __future__ import annotations

import bitmaptools

from pocketfleet.rules.events import MISS, SUNK
from pocketfleet.ui.canvas import Strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.canvas import Canvas

_SCENES = Strip("scenes")
_SHIP = "0"
_SPLASH = "12321"  # its frames, by sprite
_BLAST = "45654"
_TOP = 9
CUES = (
    (0x0040FF, 900, 40, 600, 40, 400, 60, 0, 400),  # miss
    (0xFF3000, 220, 50, 1400, 30, 160, 60, 1100, 30, 130, 90, 0, 400),  # hit
    (0xFF0000, 1047, 110, 880, 110, 698, 110, 523, 110, 392, 110, 196, 260, 0, 600),  # sunk
)


def draw_scene(canvas: Canvas, left: int, verdict: int, frame: int) -> None:
    """One frame, over the one before."""
    height = _SCENES.height
    canvas.fill(left, _TOP, 62, height + 2, 0)
    effects = _SPLASH if verdict == MISS else _BLAST
    depth = max(0, frame - 4) * 3 // 2 if verdict == SUNK else 0
    if verdict != MISS and depth < height:
        ship, width = _SCENES.bitmap, _SCENES.width(_SHIP)
        y = _TOP + depth
        bitmaptools.blit(canvas.bitmap, ship, left + 5, y, x2=width, y2=height - depth)
    if frame < len(effects) or not (depth or verdict == SUNK):
        sprite = effects[frame : frame + 1] or effects[-1]
        canvas.centre(sprite, left + 31, _TOP, _SCENES)
    for x in range(left + frame % 2, left + 56, 6):
        canvas.fill(x, _TOP + height, 3, 1)
        canvas.fill(x + 3, _TOP + height + 1, 3, 1)
