"""As much of CIRCUITPY as a program may write to: the file for the save's spare copy."""

from __future__ import annotations

import errno
import io

from board_sim.chip import running_chip
from board_sim.firmware.nvm import ERASE_MS

SPARE_PATH = "/pocketfleet.spare"
_SPARE_BYTES = 16384


class Drive:
    """Set `spare` to None for a drive without the file, and `on_pc` while a PC has it mounted."""

    def __init__(self) -> None:
        self.spare: bytes | None = b"\xff" * _SPARE_BYTES
        self.on_pc = False
        self._is_writable = False
        self._written: io.BytesIO | None = None

    def restart(self) -> None:
        """The power has come on. What had not reached the flash is gone."""
        self._is_writable, self._written = False, None

    def remount(self, path: str, readonly: bool = False) -> None:
        """`storage.remount`."""
        if self.on_pc:
            raise RuntimeError("Cannot remount path when visible via USB.")
        self._is_writable = not readonly

    def stat(self, path: str) -> tuple[int, ...]:
        """`os.stat`, of which only the size is filled in."""
        return (0,) * 6 + (len(self._contents(path)), 0, 0, 0)

    def open(self, path: str, mode: str) -> io.BytesIO:
        """`open`, for reading or for writing in place."""
        if mode != "rb" and not (mode == "r+b" and self._is_writable):
            raise OSError(errno.EROFS, "Read-only filesystem")
        file = io.BytesIO(self._contents(path))
        if mode == "r+b":
            self._written = file
        return file

    def sync(self) -> None:
        """`os.sync`. A power cut meanwhile leaves the file blank."""
        if self._written:
            self.spare = b"\xff" * _SPARE_BYTES
            running_chip().spend(2 * ERASE_MS)
            self.spare = self._written.getvalue()

    def _contents(self, path: str) -> bytes:
        if path != SPARE_PATH or self.spare is None:
            raise OSError(errno.ENOENT, "No such file/directory")
        return self.spare
