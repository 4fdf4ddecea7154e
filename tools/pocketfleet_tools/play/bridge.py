"""The far end of the simulated cable: a serial port, or another simulator over TCP.

Once open, a bridge treats any failure as a pulled plug, and keeps trying to connect again.
"""

from __future__ import annotations

import re
import socket
import time
from abc import ABC, abstractmethod
from contextlib import suppress

import serial

from pocketfleet_tools.errors import UserError

BAUD = 115_200
LOOPBACK = "127.0.0.1"
RETRY_SECONDS = 1.0
STALL_SECONDS = 0.2  # The longest that the far end may hold up the window.


class Bridge(ABC):
    """A stream of bytes that may be lost, as on a wire."""

    status: str
    _retry_at = 0.0

    @abstractmethod
    def exchange(self, outgoing: bytes, room: int) -> bytes:
        """Send some bytes, and return up to `room` that have come."""

    @abstractmethod
    def close(self) -> None: ...

    def _may_retry(self) -> bool:
        due = time.monotonic() >= self._retry_at
        if due:
            self._retry_at = time.monotonic() + RETRY_SECONDS
        return due


class SerialBridge(Bridge):
    def __init__(self, url: str) -> None:
        self._url = url
        # pyserial's RFC 2217 client refuses a limit on writes.
        limit = None if url.startswith("rfc2217:") else STALL_SECONDS
        try:
            self._port = serial.serial_for_url(url, BAUD, timeout=0, write_timeout=limit)
        except (OSError, ValueError, re.error) as error:  # hwgrep:// takes a pattern
            raise UserError(f"cannot open the serial port {url!r}: {error}") from error
        self.status = f"cable to {url}"

    def exchange(self, outgoing: bytes, room: int) -> bytes:
        try:
            if not self._port.is_open:
                if not self._may_retry():
                    return b""
                self._port.open()
                self.status = f"cable to {self._url}"
            if outgoing:
                self._port.write(outgoing)
            return bytes(self._port.read(room))
        except OSError:
            self.close()
            self.status = f"waiting for {self._url}"
            return b""

    def close(self) -> None:
        with suppress(OSError):
            self._port.close()


class _TcpBridge(Bridge):
    _peer: socket.socket | None = None

    def __init__(self, waiting: str) -> None:
        self.status = self._waiting = waiting

    @abstractmethod
    def _connect(self) -> socket.socket:
        """Make the connection, or raise OSError."""

    def exchange(self, outgoing: bytes, room: int) -> bytes:
        try:
            if self._peer is None:
                self._peer = self._connect()
                self._peer.setblocking(False)
                self._peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self.status = f"cable to {self._peer.getpeername()[0]}"
            if outgoing:
                self._peer.send(outgoing)
            if not room:
                return b""
            if incoming := self._peer.recv(room):
                return incoming
        except BlockingIOError:
            return b""
        except OSError:
            pass
        self._hang_up()
        return b""

    def _hang_up(self) -> None:
        if self._peer is not None:
            self._peer.close()
        self._peer, self.status = None, self._waiting

    def close(self) -> None:
        self._hang_up()


class TcpServer(_TcpBridge):
    def __init__(self, address: str) -> None:
        host, port = _parse(address)
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            self._server = socket.create_server((host, port), family=family)
        except (OSError, TypeError) as error:
            raise UserError(f"cannot listen on {host}:{port}: {error}") from error
        self._server.setblocking(False)
        self.host, self.port = self._server.getsockname()[:2]
        super().__init__(f"listening on {self.host}:{self.port}")

    def _connect(self) -> socket.socket:
        return self._server.accept()[0]

    def close(self) -> None:
        super().close()
        self._server.close()


class TcpClient(_TcpBridge):
    def __init__(self, address: str) -> None:
        self._address = host, port = _parse(address)
        try:
            socket.getaddrinfo(host, port)
        except (OSError, UnicodeError) as error:
            raise UserError(f"cannot find the host {host!r}: {error}") from error
        super().__init__(f"waiting for {host}:{port}")

    def _connect(self) -> socket.socket:
        if not self._may_retry():
            raise BlockingIOError
        return socket.create_connection(self._address, STALL_SECONDS)


def _parse(address: str) -> tuple[str, int]:
    match = re.fullmatch(r"(?:\[?(.*?)\]?:)?(\d{1,5})", address)
    if not match or int(match[2]) > 0xFFFF:
        raise UserError(f"{address!r} is not PORT or HOST:PORT, such as 7531")
    return match[1] or LOOPBACK, int(match[2])
