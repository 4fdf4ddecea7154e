"""Makes one UF2 of CircuitPython and a drive with the game on it.

Nothing in the file touches `nvm`, which lies between the two, so saved games survive it.
"""

from __future__ import annotations

import tempfile
from pathlib import Path

import folder2uf2

from pocketfleet_tools.deploy import boards, drive, manifest, spare, uf2
from pocketfleet_tools.deploy.files import PACKAGE, SETTINGS, Files, write_all
from pocketfleet_tools.deploy.firmware import Firmware
from pocketfleet_tools.errors import UserError


def build(firmware: Firmware, files: Files, hat: str | None) -> bytes:
    """The UF2's contents."""
    settings = f"{boards.hat_setting(hat)}\n" if hat else ""
    everything = manifest.with_manifest(files) | {
        spare.NAME: spare.BLANK,
        SETTINGS: settings.encode(),
    }
    layout = firmware.layout
    return uf2.pack(
        layout.chip, {0: firmware.image, layout.drive_at: _volume(firmware, everything)}
    )


def save(path: Path, content: bytes) -> None:
    """Write the file, over an earlier one of ours but over nothing else, such as the firmware."""
    if path.exists() and not _is_ours(path):
        raise UserError(f"{path} exists and is not a UF2 of the game: choose another name")
    path.write_bytes(content)


def _is_ours(path: Path) -> bool:
    if not path.is_file() or path.stat().st_size > 32 << 20:  # a UF2 of the largest flash
        return False
    try:
        blocks = uf2.unpack(path.read_bytes())
    except ValueError:
        return False
    image = b"".join(block.data for block in blocks)
    # A copy of a whole board has the manifest too, but no gap where the saved games are.
    has_gap = blocks[-1].address - blocks[0].address > len(image)
    return has_gap and f" {PACKAGE}/".encode() in image


def _volume(firmware: Firmware, files: Files) -> bytes:
    """The drive as CircuitPython would format it, up to the last cluster in use."""
    size = firmware.layout.drive_size
    volume = folder2uf2.FatBuilder(folder2uf2.Geometry(size // folder2uf2.SECTOR), drive.LABEL)
    with tempfile.TemporaryDirectory() as scratch:
        write_all(Path(scratch), files)
        try:
            volume.layout(folder2uf2.build_tree(scratch))
        except ValueError as error:
            game = sum(map(len, files.values()))
            raise UserError(
                f"the game's {len(files)} files, {game // 1024} KB, do not fit the {size // 1024} "
                f"KB drive of {firmware.board.id}: use bytecode, on CircuitPython 9 or 10"
            ) from error
    return bytes(volume.image[: volume.used_bytes()])
