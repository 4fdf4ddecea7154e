"""The USB console as `usb_cdc.console` has it, for bytes that a program reads and writes itself."""

from __future__ import annotations

BUFFER_BYTES = 256  # CircuitPython's, in each direction


class UsbConsole:
    """It never waits. On a board `print` shares the stream; here that has a console of its own."""

    def __init__(self) -> None:
        self.timeout: float | None = 1
        self.write_timeout: float | None = None
        self._typed, self._written = bytearray(), bytearray()

    @property
    def in_waiting(self) -> int:
        return min(len(self._typed), BUFFER_BYTES)

    def read(self, size: int = 1) -> bytes:
        data = bytes(self._typed[:size])
        del self._typed[:size]
        return data

    def write(self, data: bytes) -> int:
        taken = data[: BUFFER_BYTES - len(self._written)]
        self._written += taken
        return len(taken)

    def type(self, data: bytes) -> None:
        """The PC writes. What the board has no room for yet waits, as in the PC's own buffer."""
        self._typed += data

    def take(self) -> bytes:
        """The PC reads."""
        data, self._written = bytes(self._written), bytearray()
        return data

    def clear(self) -> None:
        """The power has gone."""
        self._typed, self._written = bytearray(), bytearray()
