"""What a host leaves behind of a finished match, for a guest that was away when it ended."""

from __future__ import annotations

from pocketfleet.link import frames
from pocketfleet.rules import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.party import Party
    from pocketfleet.link.wire import Wire


class Epilogue:
    """It speaks only when spoken to, and holds none of the match's code in the heap."""

    def __init__(self, party: Party) -> None:
        self._match_id, self._log = party.match_id, bytearray(party.table.log)
        self._owed = [events.REVEAL | seat for seat in party.owing()]

    def hear(self, wire: Wire, frame: bytes, now: int) -> None:
        """Send a guest the next part of the log.

        A fleet that the guest reveals is added, or it would wait for ever to see that in the log.
        """
        kind, body = frames.parse(self._match_id, frame)
        log, place = self._log, body[1 : 1 + frames.PLACE_BYTES]
        start = int.from_bytes(place[:2], "little")
        if kind != frames.REPLY or frames.place_in(log, start) != place:
            return
        for event in events.events_in(body, 1 + frames.PLACE_BYTES):
            if event[0] in self._owed:
                self._owed.remove(event[0])
                log += event
        if start < len(log):
            body = bytes((body[0] & 7,)) + place + log[start : start + frames.MOST_EVENT_BYTES]
            wire.send(frames.build(self._match_id, frames.LOG, body, frame[0] >> 4), now)
