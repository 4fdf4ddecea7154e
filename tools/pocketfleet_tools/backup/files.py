"""The `.nvm` files on the PC. None is ever overwritten."""

from __future__ import annotations

import os
from itertools import count
from pathlib import Path

from pocketfleet.store.summary import IMAGE_BYTES, Summary
from pocketfleet_tools.errors import UserError


def read_save(path: Path) -> bytes:
    """The file's bytes, if they are a save that the game can open whole."""
    try:
        size = path.stat().st_size
        if not path.is_file():
            fault = "it is not a plain file"
        elif size != IMAGE_BYTES:
            fault = f"it has {size} bytes, and a save has {IMAGE_BYTES}"
        else:
            image = path.read_bytes()
            fault = Summary(image).fault
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    if fault:
        raise UserError(f"{path} was not restored: {fault}")
    return image


def check_new(path: Path) -> None:
    """Refuse a name that is taken or has no folder, before anybody's game is interrupted."""
    if os.path.lexists(path):
        raise UserError(f"{path} exists already; name a new file")
    if not os.path.isdir(path.parent):
        raise UserError(f"cannot write {path}: there is no folder {path.parent}")


def name_for_replaced(path: Path) -> Path:
    """A free name beside the file that is being restored."""
    names = (path.with_name(f"{path.stem}-replaced-{number}.nvm") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def write_new(path: Path, image: bytes) -> None:
    """Write a file that does not exist yet, through to the disk, or leave none."""
    try:
        with path.open("xb") as file:
            try:
                file.write(image)
                file.flush()
                os.fsync(file.fileno())
            except OSError:
                path.unlink()
                raise
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error
