"""The 2 MB flash of a Pico or Pico W: the firmware, then `nvm`, then the CIRCUITPY drive."""

from __future__ import annotations

import struct
import subprocess
from pathlib import Path

from pocketfleet_tools.chip.firmware import PICO, PICO_W, program
from pocketfleet_tools.deploy.boards import LAYOUTS, NVM_SIZE, Layout
from pocketfleet_tools.errors import UserError

FLASH_ADDRESS, FLASH_SIZE = 0x10000000, 0x200000
_UF2_BLOCK = struct.Struct("<8s4xII8xI476s4x")  # magic, address, size, family, data
_UF2_MAGIC = b"UF2\nWQ]\x9e"
_RP2040_FAMILY = 0xE48BFF56


def layout_of(firmware: Path) -> Layout:
    """Where this UF2 keeps `nvm` and the drive."""
    return _layout(_flash_with(firmware))


def flash_image(firmware: Path, drive: bytes, nvm: bytes | None) -> bytes:
    """A board that was given this UF2 and this drive, and whose `nvm` starts with these bytes."""
    flash = _flash_with(firmware)
    layout = _layout(flash)
    if nvm:
        if len(nvm) > NVM_SIZE:
            raise ValueError(f"nvm holds {NVM_SIZE} bytes, not {len(nvm)}")
        flash[layout.nvm_at : layout.nvm_at + len(nvm)] = nvm
    flash[layout.drive_at : layout.drive_at + len(drive)] = drive
    return bytes(flash)


def _layout(flash: bytearray) -> Layout:
    return LAYOUTS[PICO_W if f"BOARD={PICO_W}\0".encode() in flash else PICO]


def _flash_with(firmware: Path) -> bytearray:
    flash = bytearray(b"\xff" * FLASH_SIZE)
    try:
        blocks = list(_UF2_BLOCK.iter_unpack(firmware.read_bytes()))
    except OSError as error:
        raise UserError(f"cannot read {firmware}: {error.strerror}") from error
    except struct.error:
        blocks = []
    if not blocks:
        raise UserError(f"{firmware} is not a UF2 file")
    room = LAYOUTS[PICO_W].nvm_at
    for magic, address, size, family, data in blocks:
        at = address - FLASH_ADDRESS
        if magic != _UF2_MAGIC or family != _RP2040_FAMILY or not 0 <= at < room:
            raise UserError(f"{firmware} is not firmware for the original Raspberry Pi Pico")
        flash[at : at + size] = data[:size]
    return flash


def drive_image(folder: Path, image: Path, size: int = LAYOUTS[PICO].drive_size) -> bytes:
    """A FAT file system that holds the folder's files, built in the file `image`."""

    def mtool(name: str, *arguments: str | Path) -> None:
        command = [program(name), "-i", image, *arguments]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        if done.returncode:
            raise UserError(f"cannot make a drive of {size // 1024} KB: {done.stderr.strip()}")

    sectors = str(size // 512)
    shape = "-h", "1", "-s", "32", "-c", "1" if size < 2 << 20 else "2"  # as CircuitPython formats
    mtool("mformat", "-C", "-T", sectors, *shape, "-v", "CIRCUITPY", "::")
    # In sorted order: a file's place in its folder changes how long it takes to open.
    for parent in [folder, *sorted(path for path in folder.rglob("*") if path.is_dir())]:
        target = "/".join(["::", *parent.relative_to(folder).parts])
        if parent != folder:
            mtool("mmd", target)
        if files := sorted(path for path in parent.iterdir() if path.is_file()):
            mtool("mcopy", "-Q", *files, f"{target}/")
    return image.read_bytes()
