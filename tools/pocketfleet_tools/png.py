"""PNG files that are signed, so that a command can replace its own and no others."""

from __future__ import annotations

import hashlib
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from pocketfleet_tools.errors import UserError

_KEY = "Pocket Fleet"


def check_free(path: Path) -> None:
    """Refuse a name that any file has, but for a picture that is still as `save` wrote it."""
    if path.exists() and not _is_ours(path):
        raise UserError(f"{path} exists and is not a picture that pocketfleet made: choose another")


def save(picture: Image.Image, path: Path) -> None:
    """Write a PNG, where `check_free` allows."""
    info = PngInfo()
    info.add_text(_KEY, _signature(picture))
    try:
        check_free(path)
        picture.save(path, "PNG", pnginfo=info)
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}") from error


def _is_ours(path: Path) -> bool:
    if not path.is_file():
        return False
    try:
        with Image.open(path, formats=["PNG"]) as picture:
            return _KEY in picture.info and picture.info[_KEY] == _signature(picture)
    except (OSError, Image.DecompressionBombError):
        return False


def _signature(picture: Image.Image) -> str:
    return hashlib.sha256(picture.convert("RGB").tobytes()).hexdigest()[:16]
