"""One connection to the relay, which is closed if it sends too fast or reads too slowly."""

from __future__ import annotations

import socket

from websockets.asyncio.server import ServerConnection
from websockets.protocol import Event, State

from pocketfleet_tools.relay.allowance import Allowance
from pocketfleet_tools.relay.limits import Dismissal

GRACE_SECONDS = 2  # in which to read the reason for a dismissal
_SLICE_BYTES = 2048
_SYSTEM_BUFFER_BYTES = 16_384


class Member(ServerConnection):
    """Until it is given an allowance, it is only an HTTP request."""

    _allowance: Allowance | None = None
    _dismissed = False

    def hold_to(self, allowance: Allowance) -> None:
        """Count its frames from now on."""
        self._allowance = allowance
        # Left alone, the system would keep megabytes for a member that does not read.
        link = self.transport.get_extra_info("socket")
        link.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SYSTEM_BUFFER_BYTES)

    def dismiss(self, why: Dismissal) -> None:
        """Send the reason and stop listening, without waiting for the other end."""
        if self.state is State.OPEN:
            self._dismissed = True
            self.protocol.fail(*why.value)
            self.send_data()
        self.loop.call_later(GRACE_SECONDS, self.transport.abort)

    def data_received(self, data: bytes) -> None:
        """Parse in slices, so that a flood is dismissed before the bulk of it takes any time."""
        for start in range(0, len(data), _SLICE_BYTES):
            super().data_received(data[start : start + _SLICE_BYTES])

    def process_event(self, event: Event) -> None:
        """Charge for every frame, since pings and fragments cost as much as messages."""
        allowance = self._allowance if self.state is State.OPEN else None
        if allowance and not allowance.spend(self.loop.time()):
            self.dismiss(Dismissal.TOO_FAST)
        if not self._dismissed:
            super().process_event(event)

    def pause_writing(self) -> None:
        """Called by asyncio, in the middle of a write, when too much is waiting to be read."""
        super().pause_writing()
        if self._allowance:
            self.loop.call_soon(self.dismiss, Dismissal.TOO_SLOW)
