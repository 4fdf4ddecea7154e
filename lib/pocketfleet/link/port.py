"""The two UARTs, or a room in their place, pumped for whoever is using the link."""

from __future__ import annotations

from pocketfleet.link.media import CABLE, INFRARED
from pocketfleet.link.wire import Wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.device.hardware import Hardware
    from pocketfleet.link.epilogue import Epilogue
    from pocketfleet.link.port_ends import Talker, Uart
    from pocketfleet.link.room_wire import RoomWire

MOST_BARS = 4
_ECHO_MS = 100  # after sending, a damaged frame may be our own
_BAR_MS = 1300  # a little over the time between heartbeats


class Port:
    """It serves one talker at a time. With none it still passes frames on round a cable ring."""

    def __init__(
        self,
        cable: Uart | None,
        infrared: Uart | None,
        console: Uart | None,
        entropy: Callable[[int], bytes],
    ) -> None:
        self.wires = [Wire(CABLE), Wire(INFRARED)]
        self.room: RoomWire | None = None  # once a computer has greeted us on the console
        self._console, self._entropy = console, entropy
        self.talker: Talker | None = None
        self.epilogue: Epilogue | None = None  # it listens too, until the next linked match
        self.lobby_id = b""  # of the match on offer; guests stay while its host is in the menus
        self.on_cable: bool | None = None  # whether the cable brought the latest frames, if any
        self._fitted = [(uart, wire) for uart, wire in zip((cable, infrared), self.wires) if uart]
        self.absent = [wire for uart, wire in zip((cable, infrared), self.wires) if not uart]
        self._bars = self._bars_at = self._cable_at = 0
        self._near = self.wires[0], self._fitted, self.absent  # to go back to, after a room

    def pump(self, now: int) -> None:
        """Read, let the talker hear and speak, and write. Never blocks."""
        for uart, wire in self._fitted:
            if uart.in_waiting:
                for frame in wire.receive(uart.read(uart.in_waiting) or b"", now):
                    if self.epilogue:
                        self.epilogue.hear(wire, frame, now)
                    if self.talker:
                        self._gauge(wire, self.talker.hear(wire, frame, now), now)
        if self.talker:
            self.talker.speak(now)
        for uart, wire in self._fitted:
            data = wire.outgoing(now)
            if data:
                uart.write(data)
        for wire in self.absent:
            wire.discard()
        console = self._console
        if self.room and self.room is self.wires[0]:
            if not self.room.is_plugged(now):
                self.wires[0], self._fitted, self.absent = self._near
        elif console and console.in_waiting and b"#?" in (console.read(console.in_waiting) or b""):
            self._enter_room(console, now)

    def is_talking(self) -> bool:
        """Whether anybody is using it."""
        return self.talker is not None

    def hang_up(self) -> None:
        """Go back to just passing frames on."""
        self.talker = None

    def bars(self, now: int) -> int:
        """A bar up for each good frame, one down for a missed one, and none after two missed."""
        missed = (now - self._bars_at) // _BAR_MS
        return max(0, self._bars - missed) if missed < 2 else 0

    def _enter_room(self, console: Uart, now: int) -> None:
        """The room alone is used, since a host cannot keep to its pace and to infrared's."""
        if not self.room:
            from pocketfleet.link.room_wire import RoomWire

            self.room = RoomWire(console, self._entropy(2))
        self.room.receive(b"#?\n", now)
        self.wires[0], self._fitted, self.absent = self.room, [(console, self.room)], self.wires[1:]

    def _gauge(self, wire: Wire, good: bool, now: int) -> None:
        if good:
            self._bars, self._bars_at = min(MOST_BARS, self.bars(now) + 1), now
            if not wire.medium.is_shared:
                self._cable_at = now
            self.on_cable = 0 < self._cable_at > now - _BAR_MS
        elif not self.bars(now) and now > wire.sent_until + _ECHO_MS:
            self._bars, self._bars_at = 1, now  # something is getting through, if damaged


def open_port(hardware: Hardware) -> Port:
    """The port on whichever UARTs the handheld has."""
    return Port(*hardware.open_links(CABLE.baud, INFRARED.baud), hardware.random_bytes)
