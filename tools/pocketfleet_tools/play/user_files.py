"""Reading, replacing and watching the user's files."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pocketfleet_tools.errors import UserError
from pocketfleet_tools.reading import read_start
from pocketfleet_tools.text import decode

MOST_BYTES = 1 << 20


def read_text(path: Path) -> str:
    """A script or settings, as any editor saved them."""
    return decode(_read(path))


def check_program(path: Path) -> None:
    """Refuse a program that CircuitPython could not read."""
    try:
        _read(path).decode()
    except UnicodeDecodeError as error:
        raise UserError(f"cannot read {path}: it is not UTF-8 text") from error


def _read(path: Path) -> bytes:
    content = read_start(path, MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise UserError(f"cannot read {path}: it is over {MOST_BYTES >> 20} MiB")
    return content


def replace_file(path: Path, data: bytes) -> None:
    """Write a file so that a crash leaves all of the old one or all of the new."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise UserError(f"cannot write {path}: {error.strerror}") from error


class Watcher:
    """Notices when any of some files, or of those in some folders, is saved."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._paths = list(paths)
        self._seen = self._stamps()

    def changed(self) -> bool:
        before, self._seen = self._seen, self._stamps()
        return self._seen != before

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        for root in self._paths:
            # Editors make and remove files as they save.
            with suppress(OSError):
                for path in filter(_is_source, root.rglob("*.*")) if root.is_dir() else [root]:
                    status = path.stat()
                    stamps[path] = (status.st_mtime_ns, status.st_size)
        return stamps


def _is_source(path: Path) -> bool:
    is_scrap = path.name.startswith((".", "#")) or path.name.endswith("~")
    return not is_scrap and "__pycache__" not in path.parts
