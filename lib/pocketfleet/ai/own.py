"""A maker's own player, which is a file with a function `turn(sea, ships, fire)`.

It is handed only lists, texts and a function. So it can see no fleet, and it needs none of the
game's names, which `deploy` shortens. docs/own-player.md describes it.
"""

from __future__ import annotations

import traceback

from pocketfleet.rules.chart import Chart
from pocketfleet.rules.grid import ROW, mask_of, square_name, squares_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from pocketfleet.rules.match import Match

_LONGEST_CAUSE = 120


class PlayerError(Exception):
    """The player has failed. The message names its file, the line and the cause."""


def volley_of(file: str, load: Callable[[], Any], match: Match) -> bytes:
    """The squares that are due. `load` gives the file's module. Raises PlayerError."""
    chart, squares = Chart(match.waters[match.opponents()[0]]).update(), bytearray()
    for _ in range(match.calls_due):
        chosen = mask_of(match.volley + squares)
        unknown = chart.worth_calling() & ~chosen
        if not unknown:  # a volley has to be filled even so
            squares.append(squares_in(match.rules.grid ^ chosen)[0])
            continue
        try:
            # By a text, which keeps its spelling when the game's names are shortened.
            fired = _ask(getattr(load(), "turn"), chart, unknown, chosen)  # noqa: B009
        except (Exception, SystemExit) as error:
            raise PlayerError(_blame(file, error)) from None
        if not fired:
            raise PlayerError("{file}: turn() ended without calling fire().".format(file=file))
        squares.extend(fired)
    return bytes(squares)


def _ask(turn: Callable[..., object], chart: Chart, unknown: int, chosen: int) -> bytearray:
    rules, fired = chart.waters.rules, bytearray()
    marks = bytearray(b"o" * (rules.size * ROW))
    for mask, mark in zip((chart.waters.hits, chart.sunk, unknown, chosen), b"x#.?"):
        for square in squares_in(mask):
            marks[square] = mark
    sea = [str(marks[at : at + rules.size], "ascii") for at in range(0, len(marks), ROW)]

    # It raises within the player's own call, so that the traceback has the guilty line.
    def fire(*place: int) -> None:
        if fired:
            raise ValueError("fire() may be called only once in a turn")
        if len(place) != 2 or not all(isinstance(n, int) and 0 <= n < rules.size for n in place):
            text = "fire() needs a row and a column from 0 to {last}, not {place}"
            raise ValueError(text.format(last=rules.size - 1, place=place))
        square = place[0] * ROW + place[1]
        if not unknown >> square & 1:
            raise ValueError("{square} is not open to a call".format(square=square_name(square)))
        fired.append(square)

    turn(sea, [rules.lengths[ship] for ship in chart.afloat], fire)
    return fired


def _blame(file: str, error: BaseException) -> str:
    cause, line = f"{type(error).__name__}: {error}"[:_LONGEST_CAUSE], ""
    for text in "".join(traceback.format_exception(error)).split("\n"):
        path, _, rest = text.replace("\\", "/").partition('", line ')
        name = path.split('"')[-1].split("/")[-1].replace(".mpy", ".py")
        if rest and name == file and "/pocketfleet/ai/" not in path:
            line = rest.split(",")[0]
    if not line:
        return "{file}: {cause}".format(file=file, cause=cause)
    return "{file}, line {line}: {cause}".format(file=file, line=line, cause=cause)
