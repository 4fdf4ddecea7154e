"""Menus: across the screen, beside a grid, or over a note."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, UP_ARROW, WIDTH
from pocketfleet.gfx.targets import ITEM, SCROLL
from pocketfleet.layout.page import (
    LINE_PITCH,
    LINES,
    LINES_TOP,
    PANEL,
    draw_heading,
    draw_keys,
    squeeze,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.layout.board import Board
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.waters import Waters

    Rows = list[tuple[str, str]]  # each label, and its value if it has one

_LINES_OVER_NOTE = 3


def draw_menu(
    canvas: Canvas, title: str, rows: Rows, chosen: int, keys: tuple[str, str], note: str = ""
) -> None:
    """Across the whole screen. A note is on the chosen row."""
    draw_heading(canvas, title)
    _draw_rows(canvas, rows, chosen, 0, _LINES_OVER_NOTE if note else LINES)
    for number, line in enumerate(canvas.font.wrap(note, WIDTH) if note else ()):
        canvas.text(line, 0, 39 + 8 * number)
    draw_keys(canvas, *keys)


def draw_side_menu(
    canvas: Canvas, title: str, rows: Rows, chosen: int, keys: tuple[str, str]
) -> None:
    """In the panel, leaving a grid's place free."""
    canvas.text(squeeze(canvas, title, "", 50), PANEL, 0)
    _draw_rows(canvas, rows, chosen, PANEL, LINES)
    draw_keys(canvas, keys[0], keys[1], PANEL)


def fits_row(canvas: Canvas, label: str) -> bool:
    """Whether a label fits a row of a menu across the screen."""
    return canvas.font.width(label) <= WIDTH - 4


def _draw_rows(canvas: Canvas, rows: Rows, chosen: int, left: int, lines: int) -> None:
    first = chosen - chosen % lines
    for index, (label, value) in enumerate(rows[first : first + lines]):
        y = LINES_TOP + index * LINE_PITCH
        canvas.text(label, left + 2, y)
        canvas.right(value, WIDTH - 2, y)
        canvas.offer(left, y - 1, WIDTH - left, LINE_PITCH, ITEM, first + index)
    canvas.invert(left, LINES_TOP - 1 + (chosen - first) * LINE_PITCH, WIDTH - left, LINE_PITCH)
    above = UP_ARROW if first else ""
    below = DOWN_ARROW if first + lines < len(rows) else ""
    canvas.right(above + below, WIDTH if left else WIDTH - 10, 0)  # clear of a low battery's sign
    canvas.offer(left, 0, WIDTH - left, 10, SCROLL, first + lines if below else 0)


def draw_paused_grid(canvas: Canvas, board: Board, fleet: Fleet | None, waters: Waters) -> None:
    """Beside a menu: a fleet with the calls against it, or else the grid that is aimed at."""
    if fleet:
        board.grid.draw_fleet(canvas, fleet, waters)
    else:
        board.draw_grid(canvas)
