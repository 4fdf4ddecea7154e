"""The throw for who calls first."""

from __future__ import annotations

from pocketfleet.gfx.palette import INK, NIGHT, TEAL

from .faces import draw_remark
from .page import TOP, bottom, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas

_DIE = 15


class DiceTray:
    """Up to six dice on green baize, under a computer player's greeting if there is one."""

    def __init__(self, canvas: ColourCanvas, level: int, greeting: str) -> None:
        self._faces, self._level, self._greeting = canvas.load("dice"), level, greeting
        self._top = TOP + 37 if greeting else TOP

    def draw(self, canvas: ColourCanvas, a_does: str) -> None:
        """All that does not move."""
        if self._greeting:
            draw_remark(canvas, self._level, self._greeting, TOP + 3)
        draw_keys(canvas, a_does, "")

    def draw_dice(
        self, canvas: ColourCanvas, dice: list[tuple[str, int, bool]], caption: str
    ) -> None:
        """Each thrower's name, the face that is up, and whether the die is off the table."""
        draw_heading(canvas, caption)
        height, half = bottom(canvas) - self._top, canvas.width // 2
        canvas.fill(0, self._top, canvas.width, height, TEAL)
        rows = (len(dice) + 1) // 2
        for index, (name, face, bounces) in enumerate(dice):
            x = half // 2 + index % 2 * half
            y = self._top + (2 * (index // 2) + 1) * height // (2 * rows) - 12
            canvas.fill(x - 6, y + 1, _DIE, _DIE, NIGHT)
            canvas.fill(x - 6, y + 1 - 3 * bounces, _DIE - 2, _DIE - 2, INK)
            canvas.text(str(face), x - 7, y - 3 * bounces, self._faces)
            canvas.centre(name, x, y + 18)
