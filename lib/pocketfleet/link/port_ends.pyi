from typing import Protocol

from pocketfleet.link.wire import Wire

class Uart(Protocol):
    """As much of `busio.UART`, with no timeout, as the link needs."""

    @property
    def in_waiting(self) -> int: ...
    def read(self, count: int, /) -> bytes | None: ...
    def write(self, data: bytes, /) -> int | None: ...

class Talker(Protocol):
    """A lobby, a finder, a host or a guest."""

    def hear(self, wire: Wire, frame: bytes, now: int) -> bool: ...
    def speak(self, now: int) -> None: ...
