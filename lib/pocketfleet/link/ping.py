"""The self-test's talker: numbered frames on both media, and a count of those heard from others."""

from __future__ import annotations

from pocketfleet.link import frames

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.wire import Wire
    from pocketfleet.rules.chance import Chance

_PING_MS = 300


class Pinger:
    """Counts one other handheld: the first that it hears."""

    def __init__(self, token: bytes, wires: list[Wire], chance: Chance) -> None:
        self._token, self._wires, self._chance = token, wires, chance
        self._number = self._ping_at = 0
        self._other = b""
        self._first = self._last = self._heard = 0

    def quality(self) -> int | None:
        """The percentage of the other handheld's pings that arrived, once any have."""
        return 100 * self._heard // (self._last - self._first + 1) if self._other else None

    def hear(self, wire: Wire, frame: bytes, now: int) -> bool:
        """Take a frame, and say whether it was the other handheld's ping."""
        kind, body = frames.parse(frames.PUBLIC, frame)
        token, number = body[:-3], int.from_bytes(body[-3:], "little")
        if kind != frames.PING or token in (b"", self._token) or self._other not in (b"", token):
            return False
        if not self._other:
            self._other, self._first = token, number
        if number > self._last:
            self._last = number
            self._heard += 1
        return True

    def speak(self, now: int) -> None:
        """Send a ping when one is due."""
        if now >= self._ping_at:
            self._ping_at = now + _PING_MS + self._chance.below(_PING_MS)
            self._number += 1
            body = self._token + self._number.to_bytes(3, "little")
            for wire in self._wires:
                wire.send(frames.build(frames.PUBLIC, frames.PING, body), now)
