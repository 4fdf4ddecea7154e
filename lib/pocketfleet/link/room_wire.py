"""A room at a relay, reached through the USB console: lines of text, and a measured round trip.

Only printable text is safe on a console, and each line is a comment in case the REPL reads it.
A message is two stamps and a frame. The first stamp is the sender's tag and clock. The second
returns the latest stamp that it heard, moved on by the time since, which times the round trip.
"""

from __future__ import annotations

from binascii import a2b_base64, b2a_base64

from pocketfleet.link.media import Medium
from pocketfleet.link.room_rota import ask_all
from pocketfleet.link.wire import Wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.port_ends import Uart

STAMPS_BYTES = 8
LONGEST_MESSAGE = STAMPS_BYTES + 85  # a START with six whole names
UNPLUGGED_MS = 3000  # six greetings missed
_LONGEST_LINE = 3 + (LONGEST_MESSAGE + 2) // 3 * 4
_MOST_QUEUED = 8 * _LONGEST_LINE  # a LOG for each guest, and some to spare
_FIRST_TRIP_MS, _LONGEST_TRIP_MS = 1000, 5000
_SLACK_MS = 150  # for a handheld to get round to replying
_FORGET_MS = 10_000
_MOST_TIMED = 16  # the members of a room


class RoomWire(Wire):
    """Everybody hears everybody, as on infrared, but late, and all may talk at once."""

    def __init__(self, console: Uart, tag: bytes) -> None:
        """`tag` is two random bytes."""
        super().__init__(Medium("room", 0, is_shared=False))
        self.medium.is_far, self.medium.rota = True, ask_all
        self.is_joined = True  # whether the computer last said that it is in the room
        self._console, self._tag = console, tag
        self._line = b""
        self._their_tag, self._their_lead = bytes(2), 0  # of that clock over ours
        self._trips: dict[bytes, tuple[int, int]] = {}  # by tag: how long, and when measured
        self._set_pace(_FIRST_TRIP_MS)

    def is_plugged(self, now: int) -> bool:
        """Whether the computer at the other end of the console is still heard."""
        return now - self.heard_at < UNPLUGGED_MS

    def receive(self, data: bytes, now: int) -> list[bytes]:
        """The frames that these bytes complete. Any other text is ignored."""
        lines, frames = (self._line + data).split(b"\n"), []
        self._line = lines.pop()[-_LONGEST_LINE:]
        for line in lines:
            line = line[line.rfind(b"#") :]  # an outage may have cut the one before it short
            if line.startswith(b"#?"):
                self.heard_at, self.is_joined = now, line[2:3] != b"0"
                self._enqueue(b"#!\n")
            elif line.startswith(b"#>") and len(line) <= _LONGEST_LINE:
                try:
                    message = a2b_base64(line[2:])
                except ValueError:
                    continue
                if len(message) > STAMPS_BYTES:
                    self._read_stamps(message, now)
                    frames.append(message[STAMPS_BYTES:])
        return frames

    def send(self, frame: bytes, now: int) -> None:
        """Queue a frame."""
        stamps = _stamp(self._tag, now) + _stamp(self._their_tag, now + self._their_lead)
        self._enqueue(b"#<" + b2a_base64(stamps + frame))

    def outgoing(self, now: int) -> bytes:
        """Nothing: only the console knows how much it can take, so this writes to it itself."""
        if self._queue:
            self._queue = self._queue[self._console.write(self._queue) or 0 :]
        return b""

    def discard(self) -> None:
        """Nothing is passed on in a room, so all that is queued is wanted."""

    def _enqueue(self, line: bytes) -> None:
        if len(self._queue) < _MOST_QUEUED:
            self._queue += line

    def _read_stamps(self, message: bytes, now: int) -> None:
        tag = self._their_tag = message[:2]
        self._their_lead = int.from_bytes(message[2:4], "little") - now
        trip = now - int.from_bytes(message[6:8], "little") & 0xFFFF
        if message[4:6] != self._tag or trip > _LONGEST_TRIP_MS:
            return
        # Up at once and down slowly, so that jitter does not bring retries.
        before = self._trips.pop(tag, (trip, 0))[0]
        recent = [each for each in self._trips.items() if now - each[1][1] < _FORGET_MS]
        self._trips = dict(recent[: _MOST_TIMED - 1])
        self._trips[tag] = max(trip, (3 * before + trip) // 4), now
        self._set_pace(max(self._trips.values())[0])

    def _set_pace(self, trip_ms: int) -> None:
        pace = self.medium
        pace.reply_ms = pace.retry_ms = trip_ms * 5 // 4 + _SLACK_MS
        pace.lost_ms = pace.heartbeat_ms * 7 // 2 + 2 * trip_ms


def _stamp(tag: bytes, clock: int) -> bytes:
    return tag + (clock & 0xFFFF).to_bytes(2, "little")
