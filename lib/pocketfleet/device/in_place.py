"""Writing into the middle of a file on the drive, without touching the file system's tables.

A power cut while those are being written can cost the whole drive. So the file never changes its
size, and it is never closed, which would rewrite its folder.
"""

from __future__ import annotations

import os

import storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import BinaryIO

_BLOCK = 512  # a part of one would be read first, and every read costs an erase
_SIZE = 6  # in what `os.stat` gives


def open_in_place(path: str, least_bytes: int) -> BinaryIO | None:
    """None if the file is missing or too short, or if a PC has the drive.

    From then on, a PC can only read the drive, until the handheld is switched off.
    """
    try:
        if os.stat(path)[_SIZE] >= least_bytes:
            storage.remount("/", readonly=False)
            return open(path, "r+b")
    except (OSError, RuntimeError):
        pass
    return None


def write_in_place(file: BinaryIO, start: int, length: int, pages: Iterable[bytes]) -> None:
    """Fill a stretch of whole blocks with the pages and then with 0xFF, and get it to the flash."""
    file.seek(start)
    rest = b""
    for page in pages:
        rest += page
        while len(rest) >= _BLOCK:
            file.write(rest[:_BLOCK])
            rest = rest[_BLOCK:]
    while file.tell() < start + length:
        file.write(rest + b"\xff" * (_BLOCK - len(rest)))
        rest = b""
    os.sync()
