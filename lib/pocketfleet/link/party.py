"""What the host and a guest have in common, once a match has begun.

The host alone puts events in order. It sends its log, from wherever a guest has got to, in LOG
frames that name one guest; that guest replies with how far it has got and what it offers next.
Every frame says where its sender stands and nothing else, so losing or repeating one does no
harm, and a handheld that was switched off is merely behind.
"""

from __future__ import annotations

from pocketfleet.link import frames
from pocketfleet.link.seals import SealedMatch
from pocketfleet.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.wire import Wire
    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.table import Table

HEARTBEAT_MS = 1000
LOST_MS = 3500  # three heartbeats missed


class Party:
    """One handheld's end of a linked match. Frames and milliseconds in, frames out."""

    def __init__(
        self, table: Table, match_id: bytes, wires: tuple[Wire, Wire], chance: Chance
    ) -> None:
        assert isinstance(table.match, SealedMatch)
        self.table = table
        self.match = table.match
        self.match_id = match_id
        self.cable, self.infrared = wires
        self.chance = chance
        self.commitments: dict[int, dict[int, bytes]] = {}  # by seat, once its fleet is placed
        self.tokens = b""  # on a host, those under which the guests joined
        self.differs = False  # the logs cannot be reconciled, which ends the match without blame
        self.rematch_heard = False  # the host has gone on to the next match

    def hear(self, wire: Wire, frame: bytes, now: int) -> bool:
        """Take a frame, and say whether it was one of this match's."""
        raise NotImplementedError

    def speak(self, now: int) -> None:
        """Send whatever is due."""
        raise NotImplementedError

    def submit(self, offer: bytes) -> None:
        """Get our volley, or a resignation, into the log."""
        raise NotImplementedError

    def lost(self, now: int) -> int:
        """A bit for each handheld that has fallen silent."""
        raise NotImplementedError

    def needed(self, now: int) -> bool:
        """Whether others would be left waiting if this handheld were switched off."""
        raise NotImplementedError

    def owed(self) -> list[bytes]:
        """The commitments and answers due from our seats. An answer is marked with its seat."""
        due = []
        for seat in self.commitments:
            kind = self.match.owed(seat)
            if kind == events.ANSWERS:
                due.append(bytes((kind | seat, self.table.answer(seat))))
            elif kind is not None:
                due.append(self.commitments[seat][kind])
        return due

    def position_of(self, place: bytes) -> int:
        """The position that a frame gives, noting it if the log up to there is not ours."""
        position = int.from_bytes(place[:2], "little")
        if position <= len(self.table.log) and frames.place_in(self.table.log, position) != place:
            self.differs = True
        return position
