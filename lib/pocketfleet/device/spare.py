"""A spare copy of the save, in the middle of a file that `deploy` puts on the drive."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import BinaryIO

_PATH = "/pocketfleet.spare"
_START = _BYTES = 4096  # a whole flash sector lies between the copy and each end of the file


class Spare:
    """It is written before whatever erases `nvm`, which on most chips is every write."""

    def __init__(self) -> None:
        self.every_write_erases = not sys.platform.startswith("RP2")
        self._file: BinaryIO | None = None

    def read(self) -> bytes:
        """The last copy, which may be blank or torn; nothing if there is no file."""
        try:
            with open(_PATH, "rb") as file:
                file.seek(_START)
                return file.read(_BYTES)
        except OSError:
            return b""

    def keep(self, pages: Iterable[bytes]) -> None:
        """Write a copy, unless the file is missing or a PC has the drive."""
        from pocketfleet.device.in_place import open_in_place, write_in_place

        self._file = self._file or open_in_place(_PATH, 2 * _START + _BYTES)
        if self._file:
            write_in_place(self._file, _START, _BYTES, pages)
