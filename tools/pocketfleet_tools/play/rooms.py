"""Simulated handhelds in a room, each by its USB console, as `pocketfleet link` does a real one."""

from __future__ import annotations

from collections.abc import Sequence

from board_sim.handheld import SimHandheld
from pocketfleet_tools.relay.client import RoomClient
from pocketfleet_tools.relay.tether import Tether


class Rooms:
    """Each handheld is a member of its own, and so hears the others on the table too."""

    def __init__(self, url: str, count: int) -> None:
        self._clients = [RoomClient(url) for _ in range(count)]
        self._tethers: dict[int, tuple[SimHandheld, Tether]] = {}

    @property
    def status(self) -> str:
        return self._clients[0].status

    def carry(self, handhelds: Sequence[SimHandheld]) -> None:
        """Pass on what has come from either side."""
        for index, (handheld, client) in enumerate(zip(handhelds, self._clients, strict=True)):
            now_ms, usb = handheld.bench.now_ms, handheld.parts.usb
            plugged, tether = self._tethers.pop(index, (None, None))
            if handheld.powered:
                tether = tether if tether and plugged is handheld else Tether(client, now_ms)
                usb.type(tether.exchange(usb.take(), now_ms))
                self._tethers[index] = handheld, tether

    def close(self) -> None:
        for client in self._clients:
            client.close()
