"""What is settled before a match begins: its rules and its seats."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.names import LONGEST_NAME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.ruleset import Rules

PERSON = 0  # in place of a computer player's level
MOST_SEATS = 6
GUEST = -1  # in place of a player


class Seat:
    """A person or a computer player, and the handheld that it is at; the host is 0.

    A person may play on paper, and then no handheld knows that fleet. `player` says who a person
    is to this handheld; other handhelds learn only the name.
    """

    def __init__(
        self,
        name: str,
        level: int = PERSON,
        handheld: int = 0,
        paper: bool = False,
        player: int = GUEST,
    ) -> None:
        self.name = name
        self.level = level
        self.handheld = handheld
        self.paper = paper
        self.player = player


class Setup:
    """Where seats share a name, the first person keeps it and the others are numbered."""

    def __init__(self, rules: Rules, seats: list[Seat], longest: int = LONGEST_NAME) -> None:
        """A numbered name is cut to `longest`. Raises RuleError."""
        if not 2 <= len(seats) <= rules.most_players:
            raise RuleError(f"{rules.name} is not for {len(seats)} players")
        self.rules = rules
        self.seats = [Seat(s.name, s.level, s.handheld, s.paper, s.player) for s in seats]
        taken: list[str] = []
        people = [seat for seat in self.seats if not seat.level]
        for seat in people + [seat for seat in self.seats if seat.level]:
            stem, number = seat.name[: longest - 1], 1
            while seat.name.lower() in taken:
                number += 1
                seat.name = stem + str(number)
            taken.append(seat.name.lower())
        self.names = [seat.name for seat in self.seats]

    def has_every_fleet(self) -> bool:
        """Whether the handhelds between them know where everybody hides."""
        return not any(seat.paper for seat in self.seats)
