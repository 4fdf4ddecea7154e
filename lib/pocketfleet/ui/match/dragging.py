"""Moving a ship with a finger, or turning it with a tap."""

from __future__ import annotations

from pocketfleet.rules.grid import ROW, squares_in
from pocketfleet.rules.steering import slide, turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.fleet import Fleet


class Drag:
    """One ship, from when a finger comes down on it."""

    def __init__(self, fleet: Fleet, ship: int, square: int) -> None:
        self._fleet, self._ship = fleet, ship
        self._along = list(squares_in(fleet.masks[ship])).index(square)  # where it is held
        self._start, self._has_moved = square, False

    def pull(self, square: int | None) -> None:
        """Bring the part that is held as near to a square as the grid allows. None is off it."""
        self._has_moved = self._has_moved or square != self._start
        if square is None:
            return
        for _ in range(self._fleet.rules.size):
            held = squares_in(self._fleet.masks[self._ship])[self._along]
            down, right = square // ROW - held // ROW, square % ROW - held % ROW
            slide(self._fleet, self._ship, (down > 0) - (down < 0), 0)
            slide(self._fleet, self._ship, 0, (right > 0) - (right < 0))

    def let_go(self) -> None:
        """If it has not moved, that was a tap."""
        if not self._has_moved:
            turn(self._fleet, self._ship)
