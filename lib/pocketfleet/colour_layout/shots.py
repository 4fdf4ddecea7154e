"""A shot's flight and its impact, as a scene across the half of the grid that it is not in."""

from __future__ import annotations

from pocketfleet.gfx.colour_canvas import CENTRED, FLUSH_RIGHT
from pocketfleet.gfx.palette import (
    EMBER,
    GOLD,
    INK,
    IRON,
    NIGHT,
    ORANGE,
    RED,
    SEA,
    SLATE,
    TEAL,
    WHITE,
)
from pocketfleet.rules.grid import ROW

from .faces import draw_remark
from .page import TOP, bottom, draw_heading, draw_keys, draw_lines, draw_waves, wrap
from .scenery import DAY, DUSK, draw_cloud, draw_ship, draw_sky

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas

    from .board import Board

SEA_LEVEL, SCENE_HEIGHT = 22, 30  # rows, from the scene's top
_CAPTION_HEIGHT = 18
# Sprites, by their characters.
_GUN, _GUN_FIRING = "78"
_SPLASH, _BLAST = "12321", "45654"


def draw_caller(
    canvas: ColourCanvas, board: Board, square: int, name: str, words: str, a_does: str
) -> None:
    """Whose shot at a square it is, and the key that skips it. It comes before the scene."""
    is_low = square // ROW >= board.grid.size // 2
    board.scene_top = TOP - 1 if is_low else bottom(canvas) - SCENE_HEIGHT - _CAPTION_HEIGHT
    board.draw_column(canvas)
    draw_heading(canvas, words or name, EMBER if board.is_theirs else TEAL)
    draw_keys(canvas, a_does, "")


def draw_caption(
    canvas: ColourCanvas, board: Board, large: str, small: str, ground: int, ink: int
) -> None:
    """Under the scene: a word in large letters, and a few in small."""
    top = board.scene_top + SCENE_HEIGHT
    canvas.fill(0, top, canvas.width, _CAPTION_HEIGHT, ground)
    widest = max([0] + [canvas.font.width(word) for word in small.split()])
    strip = canvas.large if canvas.large.width(large) + widest < canvas.width - 9 else canvas.font
    width = strip.width(large)
    lines = wrap(canvas, small, canvas.width - width - 9)[:2] if small else []
    left = (canvas.width - width - max([-5] + [canvas.font.width(line) for line in lines]) - 5) // 2
    canvas.write(large, left, top + 9 - strip.height // 2, ink, strip=strip)
    for row, line in enumerate(lines):
        canvas.text(line, left + width + 5, top + 9 - 4 * len(lines) + 8 * row)


def draw_target(canvas: ColourCanvas, board: Board, level: int, large: str, small: str) -> None:
    """Under a flight: what is aimed at."""
    draw_caption(canvas, board, large, small, INK, GOLD)


def draw_sea(canvas: ColourCanvas, board: Board, frame: int) -> None:
    """Clear the scene, and roll its waves on. Their shots come at dusk."""
    top = board.scene_top
    draw_sky(canvas, top, top + SEA_LEVEL, DUSK[1:] if board.is_theirs else DAY)
    if not board.is_theirs:
        draw_cloud(canvas, canvas.width - 28, top + 3)
    draw_waves(canvas, top + SEA_LEVEL, top + SCENE_HEIGHT, frame // 2)


def draw_shell(canvas: ColourCanvas, board: Board, is_ours: bool, frame: int, along: int) -> None:
    """A gun, and its shell so many per cent of the way along."""
    top, run = board.scene_top, canvas.width - 28
    if is_ours:
        canvas.write(_GUN_FIRING if frame < 2 else "", 0, top + 2, ORANGE, strip=board.scenes)
        canvas.write(_GUN, 0, top + 2, SLATE, strip=board.scenes)
        for behind, ink in ((14, WHITE), (7, WHITE), (0, INK)):
            at, side = max(0, along - behind), 2 if behind else 4
            canvas.disc(20 + at * run // 100, top + 1 + (at - 45) ** 2 // 180, side, ink)
    else:  # it comes at us, and grows
        draw_ship(canvas, board.ships, "pt", canvas.width - 22, top + SEA_LEVEL + 1)
        x, y = run - 4 - along * (run - 20) // 100, top + 2 + along**2 // 900
        canvas.disc(x, y, 2 + along // 9, INK)


def draw_verdict(
    canvas: ColourCanvas, board: Board, word: str, details: str, is_bad_news: bool, flag: str
) -> None:
    """Under an impact. Bad news is on red."""
    ground = RED if is_bad_news else INK
    ink = WHITE if is_bad_news else GOLD
    draw_caption(canvas, board, word, details, ground, ink)
    canvas.write(flag, canvas.width - 2, bottom(canvas) + 2, GOLD, FLUSH_RIGHT)


def draw_victim(canvas: ColourCanvas, board: Board, ship: str, sunk: int, shake: int) -> None:
    """A ship that is struck. `sunk` is how many per cent of its sinking have gone by."""
    # It is seen clear of the blast for a moment, and is gone just before the end.
    depth, sea = max(0, 36 * sunk // 100 - 18), board.scene_top + SEA_LEVEL + 1
    middle = canvas.width // 2 + 2 * shake
    draw_ship(canvas, board.ships, ship, middle, sea, depth)
    for puff in range(3 if depth < board.ships.height else 0):  # smoke, over a fire
        y = min(sea - 4, sea - 12 - 4 * puff + depth)
        canvas.disc(middle + 4 + 4 * puff, y, 4 + puff, IRON if puff else ORANGE)
    if depth:
        canvas.fill(middle - 26, sea - 1, 52, 1, WHITE)


def draw_burst(canvas: ColourCanvas, board: Board, is_hit: bool, frame: int) -> None:
    """A blast or a splash, while it lasts."""
    middle, top = canvas.width // 2, board.scene_top + 1
    if frame >= len(_BLAST):
        canvas.fill(middle - frame % 9 - 4, top + SEA_LEVEL, 2 * (frame % 9) + 8, not is_hit, WHITE)
    elif is_hit:
        canvas.write(_BLAST[frame], middle, top, RED, CENTRED, board.scenes)
        side = 6 + 2 * min(frame, 4 - frame)
        canvas.disc(middle - side // 2, top + 11 - side // 2, side, GOLD)
    else:
        canvas.write(_SPLASH[frame], middle + 1, top + 1, SEA, CENTRED, board.scenes)
        canvas.write(_SPLASH[frame], middle, top + 1, WHITE, CENTRED, board.scenes)


def draw_aside(
    canvas: ColourCanvas, level: int, remark: str, alarm: str, details: str, is_bad_news: bool
) -> None:
    """A computer player's remark, an alarm in large letters, or both."""
    sea = bottom(canvas) - 16
    draw_sky(canvas, 0, sea, DUSK if is_bad_news else DAY)
    draw_waves(canvas, sea, bottom(canvas))
    if remark:
        draw_remark(canvas, level, remark, 8 if alarm else 32)
    if alarm:
        y = 46 if remark else 28
        canvas.fill(0, y, canvas.width, 42, EMBER if is_bad_news else NIGHT)
        canvas.write(alarm, canvas.width // 2, y + 4, GOLD, CENTRED, canvas.large)
        draw_lines(canvas, wrap(canvas, details), y + 22)
