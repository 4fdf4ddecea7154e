"""Reading and writing the save in a board's `microcontroller.nvm`."""

from __future__ import annotations

from binascii import crc32
from contextlib import suppress

from pocketfleet.store.summary import IMAGE_BYTES
from pocketfleet_tools.backup.raw_repl import RawRepl
from pocketfleet_tools.errors import UserError

_PIECE = 512
_PIECES = [(at, at + _PIECE) for at in range(0, IMAGE_BYTES, _PIECE)]
_IMPORTS = "from binascii import crc32, hexlify, unhexlify\nfrom microcontroller import nvm\n"
_GARBLED = "the save was garbled on its way over the port; try again"


def read_image(repl: RawRepl) -> bytes:
    """The save, checked against the board's own CRC of it."""
    if repl.run(f"{_IMPORTS}print(len(nvm or b'') >= {IMAGE_BYTES})") != "True":
        raise UserError(f"this board has less than {IMAGE_BYTES} bytes of nvm, so it keeps no save")
    repl.run(f"image = nvm[:{IMAGE_BYTES}]")
    digits = [repl.run(f"print(hexlify(image[{at}:{end}]).decode())") for at, end in _PIECES]
    with suppress(ValueError):
        image = bytes.fromhex("".join(digits))
        if _board_has(repl, image):
            return image
    raise UserError(_GARBLED)


def write_image(repl: RawRepl, image: bytes) -> None:
    """Replace the save in one write, once all of it has arrived, and then read it back."""
    repl.run(f"{_IMPORTS}image = bytearray({IMAGE_BYTES})")
    for at, end in _PIECES:
        repl.run(f"image[{at}:{end}] = unhexlify('{image[at:end].hex()}')")
    if not _board_has(repl, image):
        raise UserError(_GARBLED)
    repl.run(f"nvm[:{IMAGE_BYTES}] = image")
    if read_image(repl) != image:
        raise UserError("the board's flash does not hold what was written to it")


def _board_has(repl: RawRepl, image: bytes) -> bool:
    return repl.run("print(crc32(image))") == str(crc32(image))
