"""The latest match's values. Its events are in `Save.log`."""

from __future__ import annotations

from pocketfleet.store.keys import (
    CLOSED,
    COUNTED,
    DRAFT,
    FIRST_WIN,
    FLAGS,
    FLEET,
    HINTED,
    MATCH,
    MISSION,
    SEED,
    SERIES,
    TICKET,
)
from pocketfleet.store.ticket import Ticket

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save

_ID_BYTES = 4


class SavedMatch:
    """Each method reads or writes the save as it is now."""

    def __init__(self, save: Save) -> None:
        self._save = save

    def seed(self) -> bytes:
        """The seed of the dice and the first fleets, so that a power cut changes neither."""
        return self._save.get(SEED)

    def ticket(self) -> Ticket | None:
        """This handheld's place in a match on several, or None for a match on one."""
        value = self._save.get(TICKET)
        if len(value) <= _ID_BYTES:
            return None
        ticket = Ticket(value[:_ID_BYTES], value[_ID_BYTES], value[_ID_BYTES + 1 :])
        ticket.start = self._save.get(MATCH)
        return ticket

    def handheld(self) -> int:
        """This handheld's number in the match."""
        ticket = self.ticket()
        return ticket.handheld if ticket else 0

    def mission(self) -> tuple[int, int] | None:
        """The mission's number and its fog, if the match is one."""
        value = self._save.get(MISSION)
        return (value[0], value[1]) if len(value) >= 2 else None

    def series(self) -> list[int]:
        """Each seat's wins in this run of rematches, or nothing before the first."""
        return list(self._save.get(SERIES))

    def keep_series(self, wins: list[int]) -> None:
        """Save each seat's wins in this run of rematches."""
        self._save.put({SERIES: bytes(min(0xFF, each) for each in wins)})

    def fleet(self, seat: int) -> bytes:
        """The spots of a seat's fleet, after any salt; nothing until it is ready."""
        return self._save.get(FLEET + seat)

    def keep_fleet(self, seat: int, secret: bytes) -> None:
        """Save a seat's fleet, with any salt."""
        self._save.put({FLEET + seat: secret})

    def draft(self, seat: int) -> bytes:
        """The spots of the ships that a seat has laid, if it has begun to arrange its fleet."""
        value = self._save.get(DRAFT)
        return value[1:] if value[:1] == bytes((seat,)) else b""

    def keep_draft(self, seat: int, spots: bytes) -> None:
        """Save the ships that a seat has laid so far, in place of any other seat's."""
        self._save.put({DRAFT: bytes((seat,)) + spots})

    def is_hinted(self) -> bool:
        """Whether somebody has taken a hint that has a price."""
        return bool(self._save.flags() & HINTED)

    def is_counted(self) -> bool:
        """Whether the result has gone into the records."""
        return bool(self._save.flags() & COUNTED)

    def is_first_win(self) -> bool:
        """Whether it has won its mission for the first time."""
        return bool(self._save.flags() & FIRST_WIN)

    def mark_first_win(self) -> None:
        """Note that it has won its mission for the first time."""
        self._mark(FIRST_WIN)

    def mark_hinted(self) -> None:
        """Note a hint."""
        self._mark(HINTED)

    def mark_counted(self) -> None:
        """Note that the result has been counted."""
        self._mark(COUNTED)

    def close(self) -> None:
        """Note that the match is no longer to be continued."""
        self._mark(CLOSED)

    def _mark(self, flag: int) -> None:
        self._save.put({FLAGS: bytes((self._save.flags() | flag,))})
