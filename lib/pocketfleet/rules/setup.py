"""What is settled before a match begins: its rules and its seats, and their bytes."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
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
    """A name that two seats share is numbered for the later one. Raises RuleError."""

    def __init__(self, rules: Rules, seats: list[Seat]) -> None:
        if not 2 <= len(seats) <= rules.most_players:
            raise RuleError(f"{rules.name} is not for {len(seats)} players")
        self.rules = rules
        self.seats: list[Seat] = []
        self.names: list[str] = []
        for seat in seats:
            name, number = seat.name, 1
            while name.lower() in [taken.lower() for taken in self.names]:
                number += 1
                name = seat.name[: LONGEST_NAME - 1] + str(number)
            self.names.append(name)
            self.seats.append(Seat(name, seat.level, seat.handheld))

    @staticmethod
    def decode(data: bytes) -> Setup:
        """Undo `encode`, or raise RuleError."""
        if not data:
            raise RuleError("no rules")
        return Setup(Rules(data[0]), decode_seats(data[1:]))

    def encode(self) -> bytes:
        """The rules' byte, then the seats."""
        return bytes((self.rules.code,)) + encode_seats(self.seats)


def encode_seats(seats: list[Seat]) -> bytes:
    """For each seat, `handheld << 5 | level << 3 | length of name`, then the name."""
    return b"".join(
        bytes((seat.handheld << 5 | seat.level << 3 | len(seat.name),)) + seat.name.encode()
        for seat in seats
    )


def decode_seats(data: bytes) -> list[Seat]:
    """Undo `encode_seats`, or raise RuleError."""
    seats = []
    while data:
        head = data[0]
        length = head & LONGEST_NAME
        name, data = data[1 : 1 + length], data[1 + length :]
        if not (len(name) == length and is_name(name) and head >> 5 < MOST_SEATS):
            raise RuleError("a seat is garbled")
        seats.append(Seat(name.decode(), head >> 3 & 3, head >> 5))
    return seats


def is_name(name: bytes) -> bool:
    """Whether it is one to seven ASCII letters or digits."""
    plain = all(chr(letter).isalpha() or chr(letter).isdigit() for letter in name)
    return 0 < len(name) <= LONGEST_NAME and plain and max(name) < 128
