"""Reads the CircuitPython UF2 that the user downloaded, and refuses one that would not do."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from pocketfleet_tools.deploy import boards, drive, uf2
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.reading import read_start

MOST_BYTES = 8 << 20  # firmware fills 1.5 MB of flash at most, and its UF2 is twice that
_CHIPS = {family: chip for chip, family in uf2.FAMILIES.items()}
# Two of the facts that the firmware holds for picotool: its board, and where its drive starts.
_BOARD_ID = re.compile(rb"BOARD=([\w.\-]+)\x00")
_DRIVE_AT = re.compile(rb"\x07\x00CP...\x10(....)", re.DOTALL)


class Firmware(NamedTuple):
    """CircuitPython for one board."""

    board: drive.Board
    layout: boards.Layout
    image: bytes  # from the start of flash
    file: bytes  # the UF2, as it was downloaded


def read(path: Path, wanted: str | None) -> Firmware:
    """The firmware in a file, if it suits the game and the wanted one of `boards.IDS`."""
    content, blocks = _unpack(path, wanted)
    chip = _CHIPS.get(blocks[0].family)
    if chip is None:
        raise _refusal(path, "is not for an RP2040 or RP2350, as one UF2 must be", wanted)
    if wanted in boards.LAYOUTS and chip != (needed := boards.LAYOUTS[wanted].chip):
        raise _refusal(path, f"is for an {chip}, and {wanted} has an {needed}", wanted)

    image = b"".join(block.data for block in blocks)
    board_id = _BOARD_ID.search(image)
    board = board_id and drive.judge(image.decode("latin-1"), board_id[1].decode())
    if not board:
        raise _refusal(path, "is not CircuitPython", wanted)
    if wanted and board.id not in (boards.PICOS if wanted in boards.HATS else [wanted]):
        raise _refusal(path, f"is for {board.id}, not for {wanted}", wanted)
    if board.id not in boards.LAYOUTS:
        raise UserError(
            f"{path} is for {board.id}, whose flash `deploy` does not know: "
            "copy it onto the board as it is, then deploy with no --firmware"
        )

    layout = boards.LAYOUTS[board.id]
    addresses = range(uf2.FLASH_ADDRESS, uf2.FLASH_ADDRESS + len(image), uf2.PAGE)
    if [block.address for block in blocks] != list(addresses) or len(image) > layout.nvm_at:
        raise _refusal(path, "holds more than CircuitPython", wanted)
    # A later CircuitPython may move the drive, and ours would then land on the saved games.
    stated = _DRIVE_AT.search(image)
    if stated and int.from_bytes(stated[1], "little") != layout.drive_at:
        raise UserError(
            f"{path} keeps its drive in a place that `deploy` does not know: "
            "copy it onto the board as it is, then deploy with no --firmware"
        )
    return Firmware(board, layout, image, content)


def _unpack(path: Path, wanted: str | None) -> tuple[bytes, list[uf2.Block]]:
    content = read_start(path, MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise _refusal(path, f"is over {MOST_BYTES >> 20} MB, too large for firmware", wanted)
    try:
        return content, uf2.unpack(content)
    except ValueError as error:
        raise _refusal(path, str(error), wanted) from error


def _refusal(path: Path, fault: str, wanted: str | None) -> UserError:
    whose = "your Pico's" if wanted in boards.HATS else "your board's"
    page = f"board/{wanted}/" if wanted in boards.LAYOUTS else "downloads"
    return UserError(f"{path} {fault}: get {whose} UF2 from https://circuitpython.org/{page}")
