"""A page of the calls so far."""

from __future__ import annotations

from pocketfleet.gfx.palette import EMBER, GOLD, SLATE
from pocketfleet.rules.grid import square_name

from .arrows import offer_arrows
from .page import TOP, bottom, draw_heading, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas
    from pocketfleet.rules.commentary import Call

    from .board import Board

_CALLS, _PITCH = 8, 12


def calls_on_a_page() -> int:
    """How many fit."""
    return _CALLS


def draw_calls(
    canvas: ColourCanvas, board: Board, title: str, calls: list[Call], keys: tuple[str, str]
) -> None:
    """Who called which square, and what came of it."""
    draw_heading(canvas, title)
    for row, call in enumerate(calls):
        y, name = TOP + _PITCH * row, board.view.names[call.caller]
        x, details = max(40, canvas.font.width(name) + 6), board.details(canvas, call)
        outcome, room = f"{call.outcome()} {details}".strip(), canvas.width - x - 19
        canvas.fill(0, y, canvas.width, _PITCH - 1, EMBER if call.verdict else SLATE)
        canvas.text(name, 2, y + 2)
        canvas.write(square_name(call.square), x, y + 2, GOLD)
        if canvas.font.width(outcome) > room:  # and then a sinking must not pass for a hit
            outcome = call.outcome() if call.sunk or canvas.font.width(details) > room else details
        canvas.right(outcome, canvas.width - 2, y + 2)
    offer_arrows(canvas, 0, 0, bottom(canvas))
    draw_keys(canvas, *keys)
