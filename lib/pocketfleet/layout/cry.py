"""A sinking that takes the whole screen, with its owner's cry."""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, WIDTH
from pocketfleet.layout.page import FOOTER, MIDDLE, PANEL_WIDTH
from pocketfleet.layout.shots import draw_burst, draw_sea, draw_victim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.layout.board import Board

_ROOM_BESIDE_KEY = 116
_SCENE_LEFT = (WIDTH - PANEL_WIDTH) // 2


def draw_cry(canvas: Canvas, board: Board, above: str, cry: str, below: str, a_does: str) -> None:
    """The words round a battleship that goes down."""
    canvas.centre(above, MIDDLE, 0)
    canvas.centre(cry, MIDDLE, 36, canvas.large)
    canvas.text(below, 0, FOOTER)
    has_room = canvas.font.width(below + a_does) < _ROOM_BESIDE_KEY
    canvas.right(A_KEY + a_does if has_room else A_KEY, WIDTH, FOOTER)


def draw_going_down(
    canvas: Canvas, board: Board, ship: str, sunk: int, shake: int, frame: int
) -> None:
    """The scene between those words."""
    draw_sea(canvas, board, frame, _SCENE_LEFT)
    draw_victim(canvas, board, ship, sunk, shake, _SCENE_LEFT)
    draw_burst(canvas, board, True, frame, _SCENE_LEFT)
