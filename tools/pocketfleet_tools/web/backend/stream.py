"""A two-way stream of bytes through the page: its cable, or the console that leads to a room."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Stream:
    """As much of `busio.UART` as the link needs. What is written leaves at `flush`."""

    def __init__(self, receive: Callable[[], bytes], send: Callable[[bytes], None]) -> None:
        self._receive, self._send = receive, send
        self._received = self._written = b""

    @property
    def in_waiting(self) -> int:
        self._received += self._receive()
        return len(self._received)

    def read(self, count: int) -> bytes:
        data, self._received = self._received[:count], self._received[count:]
        return data

    def write(self, data: bytes) -> int:
        self._written += data
        return len(data)

    def flush(self) -> None:
        if self._written:
            self._send(self._written)
            self._written = b""
