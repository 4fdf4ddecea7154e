"""Screenless handhelds on a simulated medium. Time skips to the next that has work."""

from __future__ import annotations

import heapq
import math
import random
from collections.abc import Callable, Mapping, Sequence

from board_sim.wires import Air, Cable
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.match import Match
from pocketfleet.rules.ruleset import Rules
from pocketfleet.rules.setup import Seat
from pocketfleet.seats.remote.linked import LinkedSession
from pocketfleet_tools.bench.link.device import Device
from pocketfleet_tools.bench.link.far import FarRoom
from pocketfleet_tools.bench.link.uart import END_MARK, FaultyUart

MEDIA = ("cable", "ir", "room")
_NAP_MS = 10  # the real loop's, which is how late a handheld may notice a frame
# With nothing to hear or send, passes are further apart than in the real loop, to save time.
_IDLE_HOST_MS, _IDLE_GUEST_MS = 90, 250


class Room:
    """The first handheld hosts. `lineup` has the seats of each; `makers`, any of another make."""

    def __init__(
        self,
        rules: Rules,
        lineup: Sequence[list[Seat]],
        medium: str,
        seed: int | str,
        makers: Mapping[int, Callable[..., Device]] | None = None,
    ) -> None:
        count = len(lineup)
        self.chance = random.Random(seed)
        self.cable, self.air = Cable(count, seed=seed), Air(count, seed=seed)
        self.far = FarRoom(count, self.chance, self._wake)
        self.rules, self.now = rules, 0
        self.skill = 0.5  # the share of calls made by peeking, which keeps matches short
        self.tap: Callable[[FaultyUart, bytes], None] | None = None  # sees all that is sent
        self.devices: list[Device] = []
        for index, seats in enumerate(lineup):
            cable, air = (
                FaultyUart(each, index, lambda: self.now, self.chance, self._wrote)
                for each in (self.cable, self.air)
            )
            device = (makers or {}).get(index, Device)(
                seats=seats,
                uarts=(cable, air),
                chance=self.chance,
                aim=self._aim,
                rules=None if index else rules,
                seat_count=sum(map(len, lineup)),
            )
            device.console = self.far.members[index].console
            self.devices.append(device)
        self.host = self.devices[0]
        self._passes = [(0, index, True) for index in range(count)]  # when, whose, whether regular
        self.connect(medium)

    def connect(self, medium: str) -> None:
        """Use "cable", "ir", "room" or "none"."""
        self.far.connected = medium == "room"
        self.cable.connected, self.air.connected = medium == "cable", medium == "ir"

    def spoil(self, loss: float, repeats: float = 0.0) -> None:
        """Lose or damage a share of frames: at each receiver, but per lap on a ring."""
        count = len(self.devices)
        self.far.loss, self.far.repeats = loss, repeats
        for device in self.devices:
            cable, air = device.uarts
            cable.loss = loss if count == 2 else 1 - (1 - loss) ** (1 / count)
            air.loss = loss
            cable.repeats = air.repeats = repeats

    def run(self, ms: float, until: Callable[[], object] | None = None) -> bool:
        """Let time pass, stopping early with True once the condition holds."""
        end, passes = self.now + round(ms), self._passes
        while passes[0][0] <= end:
            when, index, regular = heapq.heappop(passes)
            if when > self.now:
                self.now = when
                self.cable.advance(when)
                self.air.advance(when)
            device = self.devices[index]
            self.far.carry(index, when)
            device.step(when)
            self.far.carry(index, when)
            if regular:
                idle_ms = _IDLE_GUEST_MS if index else _IDLE_HOST_MS
                heapq.heappush(passes, (when + self._jitter(idle_ms), index, True))
            if device.powered:
                self._keep_sending(device, index)
            if until and regular and not index and until():
                return True
        self.now = end
        return False

    def sessions(self) -> list[LinkedSession]:
        """Those of the handhelds that are on, and in a match."""
        return [device.session for device in self.devices if device.session]

    def finished(self) -> bool:
        """Whether every handheld has the whole of a match, down to the last fleet revealed."""
        host = self.host.session
        if not (host and host.match.over and len(self.sessions()) == len(self.devices)):
            return False
        return all(host.party.seals.owed(n) is None for n in range(len(host.setup.seats))) and all(
            each.party.match_id == host.party.match_id and each.log == host.log
            for each in self.sessions()
        )

    def _keep_sending(self, device: Device, index: int) -> None:
        for uart, wire in zip(device.uarts, device.port.wires, strict=True):
            # Asked about the far future, a wire is busy only if it still has bytes queued.
            if wire.quiet_ms(1 << 40) < 0:
                wait_ms = _NAP_MS * (
                    6 if uart.medium is self.air and wire.sent_until > device.clock(self.now) else 1
                )
                is_far = self.far.connected and wire is device.port.wires[0]
                if (uart.medium.connected or is_far) and not any(
                    each[1] == index and each[0] <= self.now + wait_ms for each in self._passes
                ):
                    heapq.heappush(self._passes, (self.now + wait_ms, index, False))

    def _wrote(self, uart: FaultyUart, data: bytes) -> None:
        if self.tap:
            self.tap(uart, data)
        if END_MARK in data:
            count = len(self.devices)
            arrival = math.ceil(uart.medium.stations[uart.index].outbox[-1][0])
            for step in range(1, count if uart.medium is self.air else 2):
                when = arrival + self._jitter(_NAP_MS) - _NAP_MS // 2
                heapq.heappush(self._passes, (when, (uart.index + step) % count, False))

    def _wake(self, when: float, index: int) -> None:
        heapq.heappush(self._passes, (math.ceil(when) + self._jitter(_NAP_MS // 2), index, False))

    def _jitter(self, ms: int) -> int:
        return int(ms * (0.5 + self.chance.random()))

    def _aim(self, match: Match) -> bytes:
        grid, target = match.rules.grid, self.chance.choice(match.opponents())
        unknown = grid & ~match.waters[target].answered
        ships = 0
        for session in self.sessions():
            if target in session.fleets:
                ships = sum(session.fleets[target].masks[: match.rules.vital])
        squares = bytearray(match.volley)
        for _ in range(match.calls_due):
            free = grid & ~sum(1 << square for square in squares)
            peek = ships & unknown & free if self.chance.random() < self.skill else 0
            squares.append(self.chance.choice(squares_in(peek or unknown & free or free)))
        return bytes(squares[len(match.volley) :])
