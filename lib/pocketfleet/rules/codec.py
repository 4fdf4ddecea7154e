"""The bytes of rules and seats, as saves and other handhelds have them.

Version 1 is the short form, which is used whenever it can hold them. docs/save-format.md has both.
"""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.names import (
    in_latin,
    is_full_name,
    is_name,
    name_bytes,
    name_from,
    plain_name,
)
from pocketfleet.rules.rulesets import CUSTOM, FIRST_OF_VERSION_2, RULE_SET, RULE_SETS, make_rules
from pocketfleet.rules.setup import MOST_SEATS, Seat, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.ruleset import Rules

_LONG_FORM = 0x80  # plus the number of ships
_FLEET_AT = 5  # after that byte, the code (3) and the grid's size
_HIGHEST_LEVEL = 3  # that fits a seat's two bits; `store/who.py` keeps higher ones


def encode_setup(setup: Setup) -> bytes:
    """The rules, then the seats."""
    return encode_lineup(setup.rules, setup.seats)


def decode_setup(data: bytes) -> Setup:
    """Undo `encode_setup`, or raise RuleError."""
    return Setup(*decode_lineup(data))


def encode_lineup(rules: Rules, seats: list[Seat]) -> bytes:
    """Rules and any number of seats."""
    needs_long_form = any(seat.paper or seat.name != plain_name(seat.name) for seat in seats)
    version = 2 if needs_long_form else rules.version
    return encode_rules(rules, version) + encode_seats(seats, version, True)


def decode_lineup(data: bytes) -> tuple[Rules, list[Seat]]:
    """Undo `encode_lineup`, or raise RuleError."""
    rules, seats = decode_rules(data)
    return rules, decode_seats(seats, 1 if data[0] < _LONG_FORM else 2)


def encode_rules(rules: Rules, version: int) -> bytes:
    """Version 2 spells out the grid and the fleet, so that an unknown rule set can be played."""
    if version == 1:
        return bytes((rules.code,))
    code = (rules.code | rules.switches).to_bytes(3, "little")
    return bytes((_LONG_FORM + len(rules.lengths),)) + code + bytes((rules.size,)) + rules.lengths


def decode_rules(data: bytes) -> tuple[Rules, bytes]:
    """The rules at the start of some bytes, and what follows them. Raises RuleError."""
    if not data:
        raise RuleError("no rules")
    if data[0] < FIRST_OF_VERSION_2:
        return make_rules(data[0]), data[1:]
    end = _FLEET_AT + data[0] - _LONG_FORM
    if not _FLEET_AT < end <= len(data):
        raise RuleError("unknown rule set")
    code, size, lengths = int.from_bytes(data[1:4], "little"), data[4], data[_FLEET_AT:end]
    for rule_set in (code & RULE_SET, CUSTOM):
        if rule_set >> 4 < len(RULE_SETS):
            switches = code & ~(RULE_SET | RULE_SETS[rule_set >> 4].always)
            rules = make_rules(rule_set | switches, size, lengths)
            if (rules.size, rules.lengths) == (size, lengths):
                return rules, data[end:]
    raise RuleError("unknown rule set")


def encode_seats(seats: list[Seat], version: int = 1, is_whole: bool = False) -> bytes:
    """For each seat, `handheld << 5 | level << 3 | length of name`, then the name.

    Version 2 has the paper flag in place of the length, which follows in a byte of its own.
    Release 0.2 has no Cyrillic, so such names are spelt in Latin letters unless `is_whole`.
    """
    data = b""
    for seat in seats:
        head = seat.handheld << 5 | min(seat.level, _HIGHEST_LEVEL) << 3
        spelling = seat.name if is_whole else in_latin(seat.name)
        name = name_bytes(plain_name(seat.name) if version == 1 else spelling)
        data += bytes((head | len(name),) if version == 1 else (head | seat.paper, len(name)))
        data += name
    return data


def decode_seats(data: bytes, version: int = 1) -> list[Seat]:
    """Undo `encode_seats`, or raise RuleError."""
    seats = []
    while data:
        head, second = data[0], data[1] if len(data) > 1 else 0
        length, flags = (head & 7, 0) if version == 1 else (second, head & 7)
        name, data = data[version : version + length], data[version + length :]
        spelled = is_name(name) if version == 1 else is_full_name(name)
        if not (len(name) == length and spelled and head >> 5 < MOST_SEATS and flags < 2):
            raise RuleError("a seat is garbled")
        seats.append(Seat(name_from(name), head >> 3 & _HIGHEST_LEVEL, head >> 5, bool(flags)))
    return seats
