"""What is settled before a match begins: its rules and its seats, and their bytes."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import Rules

PERSON, CADET, CAPTAIN, ADMIRAL = range(4)
LEVELS = ("Person", "Cadet", "Captain", "Admiral")
LONGEST_NAME = 7  # in version 1, which has no accents
LONGEST_FULL_NAME = 9
MOST_SEATS = 6
GUEST = -1  # in place of a player
_FIRST_ACCENTED = 0xC0  # names are in Latin-1, and these are its letters without their accents
_UNACCENTED = "AAAAAAACEEEEIIIIDNOOOOO-OUUUUYTsaaaaaaaceeeeiiiidnooooo-ouuuuyty"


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

    def __init__(self, rules: Rules, seats: list[Seat], longest: int = LONGEST_FULL_NAME) -> None:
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

    @staticmethod
    def decode(data: bytes) -> Setup:
        """Undo `encode`, or raise RuleError."""
        return Setup(*decode_lineup(data))

    def encode(self) -> bytes:
        """The rules, then the seats."""
        return encode_lineup(self.rules, self.seats)


def encode_lineup(rules: Rules, seats: list[Seat]) -> bytes:
    """Rules and any number of seats, in version 1 if that can hold them."""
    fancy = any(seat.paper or seat.name != plain_name(seat.name) for seat in seats)
    version = 2 if fancy else rules.version
    return rules.encode(version) + encode_seats(seats, version)


def decode_lineup(data: bytes) -> tuple[Rules, list[Seat]]:
    """Undo `encode_lineup`, or raise RuleError."""
    rules, seats = Rules.decode(data)
    return rules, decode_seats(seats, 1 if data[0] < 0x80 else 2)


def encode_seats(seats: list[Seat], version: int = 1) -> bytes:
    """For each seat, `handheld << 5 | level << 3 | length of name`, then the name.

    Version 2 has the paper flag in place of the length, which follows in a byte of its own.
    """
    data = b""
    for seat in seats:
        head = seat.handheld << 5 | seat.level << 3
        name = name_bytes(plain_name(seat.name) if version == 1 else seat.name)
        data += bytes((head | len(name),) if version == 1 else (head | seat.paper, len(name)))
        data += name
    return data


def decode_seats(data: bytes, version: int = 1) -> list[Seat]:
    """Undo `encode_seats`, or raise RuleError."""
    seats = []
    while data:
        head = data[0]
        length, flags = (head & 7, 0) if version == 1 else (sum(data[1:2]), head & 7)
        name, data = data[version : version + length], data[version + length :]
        spelled = is_name(name) if version == 1 else is_full_name(name)
        if not (len(name) == length and spelled and head >> 5 < MOST_SEATS and flags < 2):
            raise RuleError("a seat is garbled")
        seats.append(Seat(name_from(name), head >> 3 & 3, head >> 5, bool(flags)))
    return seats


def name_bytes(name: str) -> bytes:
    """A name in Latin-1, which CircuitPython has no codec for."""
    return bytes(map(ord, name))


def name_from(data: bytes) -> str:
    """Undo `name_bytes`."""
    return "".join(map(chr, data))


def unaccented(name: str) -> str:
    """Such as "Zoe"."""
    return "".join(
        _UNACCENTED[ord(letter) - _FIRST_ACCENTED] if "\xc0" <= letter <= "\xff" else letter
        for letter in name
    )


def plain_name(name: str) -> str:
    """As much of a name as version 1 can hold."""
    return unaccented(name)[:LONGEST_NAME]


def is_name(name: bytes) -> bool:
    """Whether it is one to seven ASCII letters or digits."""
    return len(name) <= LONGEST_NAME and is_full_name(name) and max(name) < 128


def is_full_name(name: bytes) -> bool:
    """Whether it is one to nine letters, with or without accents, or digits."""
    bare = unaccented(name_from(name))
    spelled = all(each <= "z" and (each.isalpha() or each.isdigit()) for each in bare)
    return spelled and 0 < len(name) <= LONGEST_FULL_NAME
