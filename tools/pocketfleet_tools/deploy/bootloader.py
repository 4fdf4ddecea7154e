"""The drive that a board shows in place of CIRCUITPY while it waits for a UF2."""

from __future__ import annotations

import os
import re
from pathlib import Path

from pocketfleet_tools.deploy import boards, drive, uf2
from pocketfleet_tools.deploy.progress import progress_bar
from pocketfleet_tools.errors import UserError

# A boot ROM gives its drive this name, and repeats it as the Board-ID in INFO_UF2.TXT.
_CHIPS = {"RPI-RP2": boards.RP2040, "RP2350": boards.RP2350}
_INFO, _FILE = "INFO_UF2.TXT", "pocketfleet.uf2"
_CHUNK = 64 * 1024
HOW_TO_START = "hold BOOTSEL (X on a PicoSystem, Down on a Thumby Color) as the board starts"


def mounted() -> list[Path]:
    """The drives of RP2040 and RP2350 boot ROMs."""
    return drive.mounted(*_CHIPS)


def is_at(folder: Path) -> bool:
    """Whether this is the drive of a bootloader, on any chip."""
    # A copy of the file on CIRCUITPY does not make that a bootloader.
    return (folder / _INFO).is_file() and not (folder / drive.BOOT_OUT).exists()


def refusal(folder: Path) -> UserError:
    """Says what this drive is, and what to do with it."""
    advice = "copy your board's UF2 from https://circuitpython.org/downloads onto it, then deploy"
    if _chip(folder):
        advice += "; or do both at once with --firmware THAT.uf2"
    return UserError(f"{folder} is a board's bootloader, which takes only a UF2 file: {advice}")


def write(folder: Path, chip: str, content: bytes) -> None:
    """Copy a UF2 for this chip onto the drive. The board restarts once it has the last block."""
    found = _chip(folder)
    if found is None:
        raise refusal(folder)
    if found != chip:
        raise UserError(
            f"the firmware is for an {chip}, and {folder} is an {found}: "
            "get your board's UF2 from https://circuitpython.org/downloads"
        )
    body, last_block = content[: -uf2.BLOCK_SIZE], content[-uf2.BLOCK_SIZE :]
    finishing = False
    try:
        with (folder / _FILE).open("wb") as file, progress_bar(len(body)) as bar:
            for at in range(0, len(body), _CHUNK):
                bar.update(file.write(body[at : at + _CHUNK]))
                file.flush()
                os.fsync(file.fileno())
            finishing = True
            file.write(last_block)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # The restart takes the drive away, and may do so before the PC has closed the file.
        if not finishing or os.path.exists(folder / _INFO):
            raise UserError(
                f"cannot write to {folder}: {error.strerror}; {HOW_TO_START}, and deploy again"
            ) from error


def _chip(folder: Path) -> str | None:
    board_id = re.search(r"Board-ID: *(\S+)", (folder / _INFO).read_text("utf-8", "replace"))
    return _CHIPS.get(board_id[1]) if board_id else None
