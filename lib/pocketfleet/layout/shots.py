"""A shot's flight and its impact, as a scene beside the grid."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.layout.faces import draw_face, draw_remark
from pocketfleet.layout.page import (
    FOOTER,
    MIDDLE,
    PANEL,
    PANEL_MIDDLE,
    PANEL_WIDTH,
    draw_keys,
    squeeze,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.layout.board import Board

SKY, SEA_LEVEL = 9, 30  # the first rows of each
# Sprites, by their characters.
_GUN, _GUN_FIRING = "78"
_SPLASH, _BLAST = "12321", "45654"
# In the order of their sprites. One more sprite follows, for a ship that is not named.
_SHIPS = "dreadnought carrier battleship frigate cruiser submarine destroyer pt boat"


def draw_caller(
    canvas: Canvas, board: Board, square: int, name: str, words: str, a_does: str
) -> None:
    """Whose shot at a square it is, and the key that skips it. It comes before the scene."""
    canvas.centre(squeeze(canvas, name, words), PANEL_MIDDLE, 0)
    draw_keys(canvas, a_does, "", PANEL)


def draw_target(canvas: Canvas, board: Board, level: int, large: str, small: str) -> None:
    """Under a flight: what is aimed at, and the face of a computer player that fired."""
    if level:
        draw_face(canvas, level, WIDTH - 22, 33)
    middle = PANEL + 18 if level else PANEL_MIDDLE
    canvas.centre(large, middle, 33 if small else 37, canvas.large)
    canvas.centre(small, middle, 48)


def draw_sea(canvas: Canvas, board: Board, frame: int, left: int = PANEL) -> None:
    """Clear the scene, and roll its waves on."""
    canvas.fill(left, SKY, PANEL_WIDTH, SEA_LEVEL + 2 - SKY, 0)
    for x in range(left + frame // 2 % 2, left + 56, 6):
        canvas.fill(x, SEA_LEVEL, 3, 1)
        canvas.fill(x + 3, SEA_LEVEL + 1, 3, 1)


def draw_shell(canvas: Canvas, board: Board, is_ours: bool, frame: int, along: int) -> None:
    """A shell, so many per cent of its way along."""
    if is_ours:
        canvas.text(_GUN if frame > 1 else _GUN_FIRING, PANEL, SKY, board.scenes)
        canvas.fill(PANEL + 20 + along * 38 // 100, SKY + (along - 45) ** 2 // 180, 3, 2)
    else:  # it comes at us, and grows
        side = 1 + along // 14
        canvas.fill(WIDTH - 8 - along * 44 // 100, SKY + along**2 // 800, side, side)


def draw_verdict(
    canvas: Canvas, board: Board, word: str, details: str, is_bad_news: bool, flag: str
) -> None:
    """Under an impact. Bad news is dark on light."""
    if canvas.large.width(word) <= PANEL_WIDTH:
        canvas.centre(word, PANEL_MIDDLE, 33, canvas.large)
    else:
        canvas.centre(word, PANEL_MIDDLE, 37)
    canvas.centre(details, PANEL_MIDDLE, 48)
    if is_bad_news:
        canvas.invert(PANEL, 32, PANEL_WIDTH, 24)
    if flag:
        canvas.right(flag, WIDTH - 1, FOOTER)
        width = canvas.font.width(flag) + 2
        canvas.invert(WIDTH - width, FOOTER, width, 8)


def draw_victim(
    canvas: Canvas, board: Board, ship: str, sunk: int, shake: int, left: int = PANEL
) -> None:
    """A ship that is struck. `sunk` is how many per cent of its sinking have gone by."""
    # It is seen clear of the blast for a moment, and is gone just before the end.
    ships, names, depth = board.ships, _SHIPS.split(), max(0, 36 * sunk // 100 - 18)
    if depth < ships.height:
        at = names.index(ship) if ship in names else len(names)
        first, last = ships.edges[at], ships.edges[at + 1]
        x, y = left + (PANEL_WIDTH - last + first) // 2 + 2 * shake, SEA_LEVEL - ships.height
        above = ships.height - depth
        canvas.display.blit(canvas.bitmap, ships.bitmap, x, y + depth, x1=first, x2=last, y2=above)


def draw_burst(canvas: Canvas, board: Board, is_hit: bool, frame: int, left: int = PANEL) -> None:
    """A blast or a splash, while it lasts."""
    sprites = _BLAST if is_hit else _SPLASH
    if frame < len(sprites):
        canvas.centre(sprites[frame], left + PANEL_WIDTH // 2, SKY, board.scenes)


def draw_aside(
    canvas: Canvas, level: int, remark: str, alarm: str, details: str, is_bad_news: bool
) -> None:
    """A computer player's remark, an alarm in large letters, or both."""
    if remark:
        draw_remark(canvas, level, remark, 0 if alarm else 16)
    if alarm:
        y = 26 if remark else 14
        canvas.centre(alarm, MIDDLE, y + 2, canvas.large)
        canvas.centre(details, MIDDLE, y + 19)
        if is_bad_news:
            canvas.invert(0, y, WIDTH, 28)
