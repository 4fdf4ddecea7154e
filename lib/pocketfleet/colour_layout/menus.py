"""Menus: across the screen, beside a grid, or over a note."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, UP_ARROW
from pocketfleet.gfx.colour_canvas import FLUSH_RIGHT
from pocketfleet.gfx.palette import GOLD, INK, SKY, SLATE, WHITE
from pocketfleet.gfx.targets import ITEM, SCROLL

from .grid_view import BESIDE_A_MENU, MENU_WIDTH, GridView
from .page import MARGIN, TOP, bottom, draw_heading, draw_keys, draw_lines, draw_waves, fit, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.waters import Waters

    from .board import Board

    Rows = list[tuple[str, str]]  # each label, and its value if it has one

_PITCH = 12
_NOTE_HEIGHT = 34
_ARROWS_WIDTH = 26  # with the low-battery sign


def draw_menu(
    canvas: ColourCanvas, title: str, rows: Rows, chosen: int, keys: tuple[str, str], note: str = ""
) -> None:
    """Across the whole screen. A note is on the chosen row."""
    end = bottom(canvas) - (_NOTE_HEIGHT if note else 0)
    _draw_rows(canvas, title, rows, chosen, 0, end)
    if note:
        canvas.fill(0, end, canvas.width, _NOTE_HEIGHT, SLATE)
        lines = wrap(canvas, note)
        draw_lines(canvas, lines, end + 18 - 5 * len(lines), SKY)
    elif TOP + _PITCH * len(rows) < end - 14:
        draw_waves(canvas, end - 12, end)
    draw_keys(canvas, *keys)


def draw_side_menu(
    canvas: ColourCanvas, title: str, rows: Rows, chosen: int, keys: tuple[str, str]
) -> None:
    """At the right, leaving a grid's place free."""
    _draw_rows(canvas, title, rows, chosen, canvas.width - MENU_WIDTH, bottom(canvas))
    draw_keys(canvas, *keys)


def fits_row(canvas: ColourCanvas, label: str) -> bool:
    """Whether a label fits a row of a menu across the screen."""
    return canvas.font.width(label) <= canvas.width - 2 * MARGIN


def draw_paused_grid(
    canvas: ColourCanvas, board: Board, fleet: Fleet | None, waters: Waters
) -> None:
    """Beside a menu: a fleet with the calls against it, or else the grid that is aimed at."""
    full, board.grid = board.grid, GridView(board.grid.size, canvas, BESIDE_A_MENU)
    if fleet:
        board.grid.draw_fleet(canvas, fleet, waters)
    else:
        board.draw_grid(canvas)
    board.grid = full


def _draw_rows(
    canvas: ColourCanvas, title: str, rows: Rows, chosen: int, left: int, end: int
) -> None:
    lines, width = (end - TOP) // _PITCH, canvas.width - left
    first, inset = chosen - chosen % lines, 1 if left else MARGIN
    for index in range(first, min(first + lines, len(rows))):
        (label, value), y, is_chosen = rows[index], TOP + (index - first) * _PITCH, index == chosen
        canvas.fill(left, y, width, _PITCH - 1, GOLD if is_chosen else SLATE)
        label = fit(canvas, label, width - 4)
        canvas.write(label, left + inset, y + 2, INK if is_chosen else WHITE)
        canvas.write(value, canvas.width - inset, y + 2, INK if is_chosen else SKY, FLUSH_RIGHT)
        canvas.offer(left, y, width, _PITCH, ITEM, index)
    draw_heading(canvas, title)
    if len(rows) > lines:  # a tap on the heading turns the page
        is_last = first + lines >= len(rows)
        arrows = (UP_ARROW if first else "") + ("" if is_last else DOWN_ARROW)
        if canvas.font.width(title) < canvas.width - _ARROWS_WIDTH:
            canvas.write(arrows, canvas.width - 12, 1, GOLD, FLUSH_RIGHT)
        canvas.offer(0, 0, canvas.width, TOP, SCROLL, 0 if is_last else first + lines)
