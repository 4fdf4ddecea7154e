"""The throw for who calls first."""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, WIDTH
from pocketfleet.layout.faces import draw_remark
from pocketfleet.layout.page import FOOTER, draw_keys, squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas

_KEYS_LEFT = 101


class DiceTray:
    """Up to six dice, under a computer player's greeting if there is one."""

    def __init__(self, canvas: Canvas, level: int, greeting: str) -> None:
        self._faces, self._level, self._greeting = canvas.load("dice"), level, greeting

    def draw(self, canvas: Canvas, a_does: str) -> None:
        """All that does not move."""
        self._keys_left = min(_KEYS_LEFT, WIDTH - canvas.font.width(A_KEY + a_does))
        if self._greeting:
            draw_remark(canvas, self._level, self._greeting, 0)
        draw_keys(canvas, a_does, "", self._keys_left)

    def draw_dice(self, canvas: Canvas, dice: list[tuple[str, int, bool]], caption: str) -> None:
        """Each thrower's name, the face that is up, and whether the die is off the table."""
        top = 31 if self._greeting else 27 - 9 * ((len(dice) + 1) // 2)
        canvas.fill(0, top, WIDTH, FOOTER - top, 0)
        for index, (name, face, bounces) in enumerate(dice):
            x, y = index % 2 * 65, top + index // 2 * 18
            canvas.text(str(face), x, y + 2 * bounces, self._faces)
            canvas.text(squeeze(canvas, name, "", 45), x + 18, y + 4)
        canvas.fill(0, FOOTER, self._keys_left - 1, 8, 0)
        if canvas.font.width(caption) >= self._keys_left - 1:  # it matters more than the key
            canvas.fill(0, FOOTER, WIDTH, 8, 0)
        canvas.text(caption, 0, FOOTER)
