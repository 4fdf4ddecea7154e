"""What a grid shows, in words."""

from __future__ import annotations

from pocketfleet.rules.commentary import ship_title
from pocketfleet.rules.grid import ROW, square_name, squares_in
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.fleet import Fleet


class Sea:
    """Each fact is a few words, with the set of squares of which they are true."""

    def __init__(self, size: int) -> None:
        self.size = size  # 0 if the screen has no grid
        self.facts: list[tuple[int, str]] = []
        self.cursor: int | None = None
        self.fleet: Fleet | None = None

    def note(self, squares: int, words: str) -> None:
        """Add a fact."""
        self.facts.append((squares, words))

    def at_cursor(self) -> str:
        """Such as "D5: miss". It is said unasked, so it does not name a ship that lies there."""
        if self.cursor is None:
            return ""
        return self._square(self.cursor, []) or f"{square_name(self.cursor)}: {say('not called')}"

    def row(self, row: int) -> list[str]:
        """Each square of it of which anything is known."""
        fleet = self.fleet
        ships = list(zip(fleet.masks, map(ship_title, fleet.rules.ships))) if fleet else []
        known = [self._square(row * ROW + column, ships) for column in range(self.size)]
        rest = say("Nothing else") if any(known) else say("Nothing is known")
        return [say("Row {number}", number=row + 1)] + known + ([] if all(known) else [rest])

    def ships(self) -> list[str]:
        """Where each ship that is showing lies."""
        return [self.ship(mask) for mask in self.fleet.masks if mask] if self.fleet else []

    def ship(self, mask: int) -> str:
        """Such as "Cruiser from A1 to C1"."""
        assert self.fleet
        name, squares = self.fleet.rules.ships[self.fleet.masks.index(mask)], squares_in(mask)
        first, last = square_name(squares[0]), square_name(squares[-1])
        if first == last:
            return say("{ship} at {square}", ship=ship_title(name), square=first)
        return say("{ship} from {first} to {last}", ship=ship_title(name), first=first, last=last)

    def _square(self, square: int, ships: list[tuple[int, str]]) -> str:
        facts = [words for squares, words in ships + self.facts if squares >> square & 1]
        return f"{square_name(square)}: {', '.join(facts)}" if facts else ""
