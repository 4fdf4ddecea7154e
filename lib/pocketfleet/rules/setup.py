"""What is settled before a match begins: its rules and its seats."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.rulesets import Rules

PERSON, CADET, CAPTAIN, ADMIRAL = range(4)
LEVELS = ("Person", "Cadet", "Captain", "Admiral")
LONGEST_NAME = 7
MOST_SEATS = 6


class Seat:
    """A person or a computer player, and the handheld that it is at; the host is 0."""

    def __init__(self, name: str, level: int = PERSON, handheld: int = 0) -> None:
        self.name = name
        self.level = level
        self.handheld = handheld


class Setup:
    """Made by `seating.setup_for`. It has no methods, so it keeps no code in the heap."""

    rules: Rules
    seats: list[Seat]
    names: list[str]
