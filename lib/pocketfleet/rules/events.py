"""The events of a match, in the one encoding that handhelds and the journal share.

An event's first byte is its kind plus a seat; the kind fixes its length. A log is events end
to end.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

CALL = 0x00  # a square, called by the seat whose turn it is; a variant may have others up to 0x0F
ANSWERS = 0x10  # every answer to the oldest open call, packed by Match.pack
RESIGN = 0x20
DICE = 0x30  # a number whose base-6 digits are the throws
# The rest are not moves, but the promises between handhelds that `link/seals.py` explains.
SEAL = 0x40
INNER = 0x50
REVEAL = 0x60
KIND = 0xF0
SEAT = 0x0F
DICE_BYTES = 8
_LENGTHS = (2, 2, 1, 1 + DICE_BYTES, 17, 17, 31)  # in bytes, for each kind in turn

# A seat's answer. Under named rules, the sinking of ship n is NAMED + n.
MISS, HIT, SUNK, NAMED = range(4)
NAMED_HIT = 16  # plus the first ship of the kind that was hit.


class RuleError(ValueError):
    """Something that the rules do not allow; the message says why."""


def verdict_of(answer: int) -> int:
    """MISS, HIT or SUNK."""
    return HIT if answer >= NAMED_HIT else min(answer, SUNK)


def is_call(event: bytes) -> bool:
    """Whether it is a CALL, or a variant's event in place of one."""
    return event[0] & KIND == CALL


def is_move(event: bytes) -> bool:
    """Whether it is for a match to apply."""
    return event[0] < SEAL


def calls_for(squares: bytes | bytearray) -> bytes:
    """The CALL events of a volley."""
    return b"".join(bytes((CALL, square)) for square in squares)


def event_length(first_byte: int) -> int:
    """The length of the event that starts so, or 0 when there is no such kind."""
    kind = first_byte >> 4
    return _LENGTHS[kind] if kind < len(_LENGTHS) else 0


def event_at(log: bytes | bytearray, start: int) -> bytes:
    """The event at an offset, or nothing if no whole one is there."""
    end = start + event_length(log[start])
    return bytes(log[start:end]) if end <= len(log) else b""


def events_in(log: bytes | bytearray, start: int = 0) -> Iterator[bytes]:
    """Each whole event from an offset, up to the end or to the first that is not one."""
    while start < len(log):
        event = event_at(log, start)
        if not event:
            return
        yield event
        start += len(event)


def dice_rounds(event: bytes, seats: list[int]) -> tuple[list[list[tuple[int, int]]], int]:
    """The (seat, throw) pairs of each round, and who won. Those tied for highest throw again."""
    digits = int.from_bytes(event[1:], "little")
    rounds = []
    while True:
        throws, highest = [], 0
        leaders: list[int] = []
        for seat in seats:
            throw, digits = digits % 6 + 1, digits // 6
            throws.append((seat, throw))
            if throw > highest:
                highest, leaders = throw, []
            if throw == highest:
                leaders.append(seat)
        rounds.append(throws)
        if len(leaders) == 1 or not digits:  # a tie that outlasts the digits goes to the earliest
            return rounds, leaders[0]
        seats = leaders
