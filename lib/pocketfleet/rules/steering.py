"""Moving and turning a ship by hand. It stays on the grid, but may come to lie on another."""

from __future__ import annotations

from pocketfleet.rules.grid import ROW, STEPS, squares_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.fleet import Fleet


def slide(fleet: Fleet, ship: int, down: int, across: int) -> None:
    """Move a ship by so many rows and columns."""
    row, column = divmod(fleet.spots[2 * ship], ROW)
    _lay(fleet, ship, row + down, column + across, fleet.heading(ship))


def turn(fleet: Fleet, ship: int) -> None:
    """Turn a ship to the next heading, about its middle square."""
    headings, squares = fleet.rules.headings, squares_in(fleet.masks[ship])
    heading = headings[(headings.index(fleet.heading(ship)) + 1) % len(headings)]
    back = (len(squares) - 1) // 2
    row, column = divmod(squares[back], ROW)
    down, across = _direction(heading)
    _lay(fleet, ship, row - back * down, column - back * across, heading)


def _lay(fleet: Fleet, ship: int, row: int, column: int, heading: int) -> None:
    """Put the ship as near to there as the edges allow."""
    last, reach = fleet.rules.size - 1, fleet.rules.lengths[ship] - 1
    down, across = _direction(heading)
    row = max(0, min(row, last - reach * down))
    # A ship that runs to the left needs its room on that side, and one to the right on the other.
    column = max(reach * (across < 0), min(column, last - reach * (across > 0)))
    fleet.put(ship, row * ROW + column, heading)


def _direction(heading: int) -> tuple[int, int]:
    """Rows and columns from one of a ship's squares to the next."""
    down = (STEPS[heading] + 1) // ROW
    return down, STEPS[heading] - down * ROW
