"""The computer's end of the USB line: a handheld's console on one side, and a room on the other."""

from __future__ import annotations

import re
from base64 import b64decode, b64encode
from typing import Protocol

from pocketfleet.link.room_wire import LONGEST_MESSAGE, UNPLUGGED_MS

GREETING_MS = 500
_LONGEST_LINE = 1024
_MOST_AT_ONCE = 32  # messages; more is a flood, which a handheld would take seconds to read
# Not from the line's start, where CircuitPython may have put its status bar.
_FROM_HANDHELD = re.compile(
    rb"#(?:!|<((?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?))\r?$"
)


class Room(Protocol):
    """As much of a `RoomClient` as is needed."""

    @property
    def joined(self) -> bool: ...

    def send(self, message: bytes) -> None: ...

    def poll(self) -> list[bytes]: ...


class Tether:
    """Bytes and milliseconds in, bytes out. It is made afresh when a handheld is plugged in."""

    def __init__(self, room: Room, now_ms: float) -> None:
        self._room, self._line = room, b""
        self._heard_ms = now_ms - UNPLUGGED_MS
        self._greet_ms = now_ms

    def is_listening(self, now_ms: float) -> bool:
        """Whether the handheld has its link open."""
        return now_ms - self._heard_ms < UNPLUGGED_MS

    def exchange(self, output: bytes, now_ms: float) -> bytes:
        """Take what the handheld has written, and return what to write to it."""
        *lines, rest = (self._line + output).split(b"\n")
        self._line = rest[-_LONGEST_LINE:]
        for found in filter(None, map(_FROM_HANDHELD.search, lines)):
            self._heard_ms, self._greet_ms = now_ms, min(self._greet_ms, now_ms + GREETING_MS)
            if 0 < len(message := b64decode(found[1] or b"")) <= LONGEST_MESSAGE:
                self._room.send(message)
        typed = b""
        if now_ms >= self._greet_ms:
            # Ever more seldom while unread: a console whose buffer is full cannot hear Ctrl-C.
            unread_ms = now_ms - self._heard_ms - UNPLUGGED_MS
            self._greet_ms = now_ms + max(GREETING_MS, unread_ms / 4)
            typed = b"#?1\n" if self._room.joined else b"#?0\n"
        messages = [each for each in self._room.poll() if len(each) <= LONGEST_MESSAGE]
        if self.is_listening(now_ms):
            typed += b"".join(b"#>%b\n" % b64encode(each) for each in messages[-_MOST_AT_ONCE:])
        return typed
