"""Making a set-up, and its bytes for the journal and the lobby."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import Rules, rules_for
from pocketfleet.rules.setup import LONGEST_NAME, MOST_SEATS, Seat, Setup


def setup_for(rules: Rules, seats: list[Seat]) -> Setup:
    """A name that two seats share is numbered for the later one. Raises RuleError."""
    if not 2 <= len(seats) <= rules.most_players:
        raise RuleError(f"{rules.name} is not for {len(seats)} players")
    setup = Setup()
    setup.rules, setup.seats, setup.names = rules, [], []
    for seat in seats:
        name, number = seat.name, 1
        while name.lower() in [taken.lower() for taken in setup.names]:
            number += 1
            name = seat.name[: LONGEST_NAME - 1] + str(number)
        setup.names.append(name)
        setup.seats.append(Seat(name, seat.level, seat.handheld))
    return setup


def encode_setup(setup: Setup) -> bytes:
    """The rules' byte, then the seats."""
    return bytes((setup.rules.code,)) + encode_seats(setup.seats)


def decode_setup(data: bytes) -> Setup:
    """Undo `encode_setup`, or raise RuleError."""
    if not data:
        raise RuleError("no rules")
    return setup_for(rules_for(data[0]), decode_seats(data[1:]))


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
