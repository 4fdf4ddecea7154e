"""What the admiral keeps for a whole match, while its code comes and goes."""

from __future__ import annotations

from pocketfleet.rules.grid import ROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    Study = tuple[bytes, list[int], list[int], list[int]]


def new_study(size: int, habits: bytes = b"") -> Study:
    """What `habits.read` has made of an opponent, and room for the odds, scores and scratch.

    The lists are made once, since in a battle the heap may have no gaps that hold them.
    """
    squares = size * ROW
    return habits, [0] * squares, [0] * squares, [0] * (squares + ROW + 2)
