"""A page of the calls so far."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.layout.arrows import offer_arrows
from pocketfleet.layout.page import (
    FOOTER,
    LINE_PITCH,
    LINES,
    LINES_TOP,
    MIDDLE,
    draw_heading,
    draw_keys,
    squeeze,
)
from pocketfleet.rules.grid import square_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.layout.board import Board
    from pocketfleet.rules.commentary import Call

_NAME_COLUMN, _WIDEST_NAME = 43, 48  # the column widens for a long name
_SQUARE_COLUMN = 16


def calls_on_a_page() -> int:
    """How many fit."""
    return LINES


def draw_calls(
    canvas: Canvas, board: Board, title: str, calls: list[Call], keys: tuple[str, str]
) -> None:
    """Who called which square, and what came of it."""
    draw_heading(canvas, title)
    names = [squeeze(canvas, name, "", _WIDEST_NAME) for name in board.view.names]
    left = max([_NAME_COLUMN] + [canvas.font.width(name) for name in names]) + 2
    for row, call in enumerate(calls):
        y, details = LINES_TOP + LINE_PITCH * row, board.details(canvas, call)
        outcome = f"{call.outcome()} {details}"
        canvas.text(names[call.caller], 0, y)
        canvas.text(square_name(call.square), left, y)
        x = max(MIDDLE, left + _SQUARE_COLUMN)
        if x + canvas.font.width(outcome) > WIDTH:
            outcome = call.outcome() if call.sunk else details  # a sinking must not pass for a hit
        canvas.text(outcome, x, y)
    offer_arrows(canvas, 0, 0, FOOTER)
    draw_keys(canvas, *keys)
