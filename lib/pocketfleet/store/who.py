"""Who is in each seat: a byte for each, saved beside the set-up, which knows only names."""

from __future__ import annotations

from pocketfleet.rules.setup import GUEST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.setup import Seat

_GUEST = 0x7F
_COMPUTER = 0x80  # plus its level


def who_is_in(seats: list[Seat]) -> bytes:
    """A player's slot, or the mark of a guest or a computer player."""
    return bytes(
        _COMPUTER + seat.level if seat.level else _GUEST if seat.player == GUEST else seat.player
        for seat in seats
    )


def identify(seats: list[Seat], who: bytes) -> None:
    """Undo `who_is_in`."""
    for seat, byte in zip(seats, who):
        if seat.level and byte > _COMPUTER:
            seat.level = byte - _COMPUTER
        elif not seat.level and byte < _GUEST:
            seat.player = byte
