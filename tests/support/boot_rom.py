"""What the RP2040's boot ROM does to flash with a UF2 file.

The rules are those of `bootrom/virtual_disk.c` in Raspberry Pi's pico-bootrom-rp2040. This shares
no code with `deploy`, so that it can judge what `deploy` makes.
"""

import struct

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
FLASH_ADDRESS, PAGE, SECTOR = 0x10000000, 256, 4096
_BLOCK = struct.Struct("<8I256s220xI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
_HAS_FAMILY = 0x2000


def blank(size=2 << 20):
    return b"\xff" * size


def drag(uf2, flash, family=RP2040):
    """The flash as it is when the board restarts, which must be at the file's last block."""
    flash, written, erased = bytearray(flash), set(), set()
    blocks = list(_BLOCK.iter_unpack(uf2))
    for *start, flags, address, size, number, total, its_family, page, end in blocks:
        assert (*start, end) == _MAGIC and (flags, size, its_family) == (_HAS_FAMILY, PAGE, family)
        assert total == len(blocks) and number < total and number not in written
        at = address - FLASH_ADDRESS
        assert at % PAGE == 0 and 0 <= at < len(flash)
        written.add(number)
        if number * PAGE // SECTOR not in erased:  # by number, not by address: RP2040-E14
            erased.add(number * PAGE // SECTOR)
            sector = at - at % SECTOR
            flash[sector : sector + SECTOR] = blank(SECTOR)
        # Programming can only clear bits.
        both = int.from_bytes(flash[at : at + PAGE]) & int.from_bytes(page)
        flash[at : at + PAGE] = both.to_bytes(PAGE)
    return bytes(flash)


def plain_uf2(parts, family=RP2040):
    """A file with each part at its offset in flash, and no padding beyond a whole page."""
    pages = [
        (FLASH_ADDRESS + offset + at, part[at : at + PAGE])
        for offset, part in parts.items()
        for at in range(0, len(part), PAGE)
    ]
    *start, end = _MAGIC
    return b"".join(
        _BLOCK.pack(*start, _HAS_FAMILY, address, PAGE, number, len(pages), family, page, end)
        for number, (address, page) in enumerate(pages)
    )
