"""A simulated relay with a long way to each member, and the real tether at each handheld."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Callable

from board_sim.usb import UsbConsole
from pocketfleet_tools.relay.tether import Tether

_REJOIN_MS = (100, 5000)  # as `RoomClient` waits


class FarRoom:
    """`delay_ms` is one way, from member to member. Messages keep their order, as over TCP."""

    def __init__(
        self, count: int, chance: random.Random, wake: Callable[[float, int], None]
    ) -> None:
        """`wake` is told when something will reach which member."""
        self.chance, self.wake = chance, wake
        self.connected, self.now = True, 0
        self.delay_ms = self.jitter_ms = self.loss = self.repeats = 0.0
        self.blocked: set[int] = set()  # whose USB is unplugged
        self.bytes_sent = 0  # to the relay, by all
        self.members = [_Member(self, index) for index in range(count)]

    def restart(self, down_ms: float) -> None:
        """What is on its way is lost, and each member comes back in its own time."""
        for member in self.members:
            member.coming.clear()
            member.joins_at = self.now + down_ms + self.chance.uniform(*_REJOIN_MS)

    def carry(self, index: int, now: int) -> None:
        """Let one member's computer do its work."""
        self.now, member = now, self.members[index]
        if self.connected and index not in self.blocked:
            member.tether = member.tether or Tether(member, now)
            member.console.type(member.tether.exchange(member.console.take(), now))
        elif member.tether:
            member.tether = None
            member.coming.clear()


class _Member:
    def __init__(self, room: FarRoom, index: int) -> None:
        self.console = UsbConsole()
        self.tether: Tether | None = None
        self.coming: deque[tuple[float, bytes]] = deque()
        self.joins_at = 0.0
        self._room, self._index = room, index

    @property
    def joined(self) -> bool:
        return self._room.now >= self.joins_at

    def send(self, message: bytes) -> None:
        room = self._room
        if self.joined:
            room.bytes_sent += len(message)
            for other in room.members:
                if other is not self and other.joined and other.tether:
                    other._expect(message)

    def poll(self) -> list[bytes]:
        messages = []
        while self.coming and self.coming[0][0] <= self._room.now:
            messages.append(self.coming.popleft()[1])
        return messages

    def _expect(self, message: bytes) -> None:
        room, chance = self._room, self._room.chance
        if chance.random() >= room.loss:
            due = room.now + room.delay_ms + chance.uniform(0, room.jitter_ms)
            due = max(due, self.coming[-1][0]) if self.coming else due
            self.coming.extend([(due, message)] * (1 + (chance.random() < room.repeats)))
            room.wake(due, self._index)
