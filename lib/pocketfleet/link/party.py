"""What the host and a guest have in common, once a match has begun.

The host alone puts events in order. It sends its log, from wherever a guest has got to, in LOG
frames that name one guest; that guest replies with how far it has got and what it offers next.
Every frame says where its sender stands and nothing else, so losing or repeating one does no
harm, and a handheld that was switched off is merely behind.
"""

from __future__ import annotations

from pocketfleet.link import frames
from pocketfleet.link.seals import Seals
from pocketfleet.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.wire import Wire
    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.table import Table

LINGER_MS = 10_000  # after a match, how long one that gets no further is worth staying on for


class Party:
    """One handheld's end of a linked match. Frames and milliseconds in, frames out."""

    def __init__(self, table: Table, match_id: bytes, wires: list[Wire], chance: Chance) -> None:
        self.table = table
        self.match, self.seals = table.match, Seals(table.match)
        table.referee = self.seals.apply
        self.match_id = match_id
        self.wires = wires  # the cable, or a room in its place, and the infrared
        self.pace = wires[0].medium  # that of the wire on which this match was last heard
        self.chance = chance
        self.commitments: dict[int, dict[int, bytes]] = {}  # by seat, once its fleet is placed
        self.tokens = b""  # on a host, those under which the guests joined
        self.start = b""  # and the set-up's bytes, for those that have yet to hear it
        self.differs = False  # the logs cannot be reconciled, which ends the match without blame
        self.unknown = 0  # the first byte of an event that only a later version knows
        self.rematch_id = b""  # of a later match that the host has gone on to
        self.moved_at = 0  # when the match last got any further
        self.speak_at = 0  # when a guest next sends a REPLY unasked; negative for never
        self._length = -1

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

    def awaited(self, now: int) -> list[int]:
        """The seats at other handhelds from which something is due at once."""
        raise NotImplementedError

    def offering(self) -> bool:
        """Whether something that a person did here has yet to reach the log."""
        return False

    def cut_off(self, now: int) -> bool:
        """Whether nothing gets from here to any other handheld and back."""
        raise NotImplementedError

    def owing(self) -> list[int]:
        """The seats at other handhelds that owe a commitment or an answer."""
        seats = range(len(self.match.waters))
        return [n for n in seats if n not in self.table.ours and self.seals.owed(n) is not None]

    def frame(self, kind: int, body: bytes) -> bytes:
        """A frame of this match, or DIFFER in its place once it has been given up."""
        kind = frames.DIFFER if self.differs and kind != frames.START else kind
        return frames.build(self.match_id, kind, body, self.match.rules.version)

    def note_progress(self, now: int) -> None:
        """Keep `moved_at` up to date."""
        if self._length != len(self.table.log):
            self._length, self.moved_at = len(self.table.log), now

    def owed(self) -> list[bytes]:
        """The commitments and answers due from our seats. An answer is marked with its seat."""
        due = []
        for seat in self.commitments:
            kind = self.seals.owed(seat)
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
