"""A handheld on a USB port, kept in a room through unplugging and plugging in."""

from __future__ import annotations

import time
from contextlib import suppress

import serial

from pocketfleet_tools.errors import UserError
from pocketfleet_tools.ports import find_port, open_port
from pocketfleet_tools.relay.tether import Room, Tether

_READ_SECONDS, _WRITE_SECONDS, _RETRY_SECONDS = 0.005, 5, 0.5
_READ_BYTES = 4096


class UsbHandheld:
    """Raises UserError if it is not there at first. Later on, that is only an outage."""

    def __init__(self, name: str | None) -> None:
        """With no name it is looked for each time, since it may come back under another."""
        self._name = name
        self._tether: Tether | None = None
        self._port: serial.Serial | None = self._open()

    @property
    def status(self) -> str:
        """In a sentence."""
        if not self._port:
            return "The handheld is unplugged. Waiting for it."
        if self._tether and self._tether.is_listening(_now_ms()):
            return "The handheld is linked."
        return "On the handheld, choose Link handhelds, or Continue a linked match."

    def carry(self, room: Room) -> None:
        """Pass on what has come from either side, after a short wait for the handheld."""
        try:
            self._port = self._port or self._open()
            self._tether = self._tether or Tether(room, _now_ms())
            if typed := self._tether.exchange(self._port.read(_READ_BYTES), _now_ms()):
                self._port.write(typed)
        except (OSError, UserError):
            self.close()
            time.sleep(_RETRY_SECONDS)

    def close(self) -> None:
        """Free the port."""
        if self._port:
            with suppress(Exception):  # a port that has gone raises termios's own error
                self._port.reset_output_buffer()  # or closing would wait for it to be read
            with suppress(OSError):
                self._port.close()
        self._port = self._tether = None

    def _open(self) -> serial.Serial:
        name = self._name or find_port()
        port = open_port(name, _READ_SECONDS)
        if not name.startswith("rfc2217:"):  # whose client refuses a limit on writes
            port.write_timeout = _WRITE_SECONDS
        return port


def _now_ms() -> float:
    return 1000 * time.monotonic()
