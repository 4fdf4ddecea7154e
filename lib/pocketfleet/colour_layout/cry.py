"""A sinking that takes the whole screen, with its owner's cry."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import CENTRED
from pocketfleet.gfx.palette import EMBER, GOLD, NIGHT, SEA

from .page import bottom, draw_keys, draw_lines, wrap
from .scenery import draw_sky
from .shots import draw_burst, draw_sea, draw_victim

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas

    from .board import Board


def draw_cry(
    canvas: ColourCanvas, board: Board, above: str, cry: str, below: str, a_does: str
) -> None:
    """The words round a battleship that goes down."""
    board.scene_top, board.is_theirs = 38, True
    draw_sky(canvas, 0, board.scene_top, (NIGHT, EMBER))
    canvas.fill(0, board.scene_top, canvas.width, bottom(canvas) - board.scene_top, SEA)
    draw_lines(canvas, wrap(canvas, above), 2)
    canvas.write(cry, canvas.width // 2, 22, GOLD, CENTRED, canvas.large)
    draw_lines(canvas, [below], bottom(canvas) - 22)
    draw_keys(canvas, a_does, "")


def draw_going_down(
    canvas: ColourCanvas, board: Board, ship: str, sunk: int, shake: int, frame: int
) -> None:
    """The scene between those words."""
    draw_sea(canvas, board, frame)
    draw_victim(canvas, board, ship, sunk, shake)
    draw_burst(canvas, board, True, frame)
