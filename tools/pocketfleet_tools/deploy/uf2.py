"""UF2, the file that a boot ROM copies into flash: numbered blocks, each with a page of bytes."""

from __future__ import annotations

import struct
from collections.abc import Mapping
from typing import NamedTuple

from pocketfleet_tools.deploy.boards import RP2040, RP2350

FAMILIES = {RP2040: 0xE48BFF56, RP2350: 0xE48BFF59}
FLASH_ADDRESS = 0x10000000
PAGE, SECTOR = 256, 4096  # what flash writes at a time, and what it erases
_BLOCK = struct.Struct("<8s6I476s4s")
BLOCK_SIZE = _BLOCK.size
_START, _END = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_HAS_FAMILY = 0x2000


class Block(NamedTuple):
    """Bytes for one address, and the chip that they are meant for."""

    address: int
    data: bytes
    family: int


def unpack(content: bytes) -> list[Block]:
    """A file's blocks. The ValueError for a bad file reads on from the file's name."""
    if not content.startswith(_START):
        raise ValueError("is not a UF2 file")
    count, rest = divmod(len(content), BLOCK_SIZE)
    if rest:
        raise ValueError("is cut short")
    blocks = []
    for start, _, address, size, _, total, family, data, end in _BLOCK.iter_unpack(content):
        if (start, end) != (_START, _END):
            raise ValueError("is damaged")
        if total > count:
            raise ValueError("is cut short")
        blocks.append(Block(address, data[:size], family))
    return blocks


def pack(chip: str, parts: Mapping[int, bytes]) -> bytes:
    """One file that writes each part at its offset in flash, which must be a sector's start.

    The RP2040's boot ROM erases a sector for every 16 block numbers, not for every new address
    (erratum RP2040-E14). So each part is filled up to whole sectors, or the next would be spoiled.
    """
    pages = []
    for offset, part in parts.items():
        filled = part + b"\xff" * (-len(part) % SECTOR)
        for at in range(0, len(filled), PAGE):
            pages.append((FLASH_ADDRESS + offset + at, filled[at : at + PAGE]))
    family = FAMILIES[chip]
    return b"".join(
        _BLOCK.pack(_START, _HAS_FAMILY, address, PAGE, number, len(pages), family, page, _END)
        for number, (address, page) in enumerate(pages)
    )
