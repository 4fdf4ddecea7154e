"""What outlasts the simulator: each handheld's `nvm`, and the record of its match."""

from __future__ import annotations

import errno
import os
import sys
from itertools import count
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_data_path

from board_sim.flash import SIZE
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.play.user_files import replace_file

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def default_folder() -> Path:
    return user_data_path("pocketfleet", appauthor=False)


class Saves:
    """The first `handheld-N.nvm` files in a folder that no other simulator is using."""

    def __init__(self, folder: Path, handhelds: int) -> None:
        self.paths: list[Path] = []
        self._locks: list[BinaryIO] = []
        try:
            folder.mkdir(parents=True, exist_ok=True)
            numbers = count(1)
            while len(self.paths) < handhelds:
                self._claim(folder / f"handheld-{next(numbers)}.nvm")
            self.images = [path.read_bytes() if path.exists() else None for path in self.paths]
        except OSError as error:
            self.close()
            raise UserError(
                f"cannot keep saved games in {folder}: {error.strerror}; use --saves or --fresh"
            ) from error
        for path, image in zip(self.paths, self.images, strict=True):
            if image is not None and len(image) != SIZE:
                self.close()
                raise UserError(f"{path} is not a saved game; move it away, or use --fresh")

    def _claim(self, path: Path) -> None:
        # The system drops a lock with its process, so a crash leaves none behind.
        lock = path.with_suffix(".lock").open("ab")
        try:
            _lock(lock)
        except OSError as error:
            lock.close()
            if error.errno not in (errno.EAGAIN, errno.EACCES):
                raise
        else:
            self._locks.append(lock)
            self.paths.append(path)

    def store(self, index: int, nvm: bytes) -> None:
        replace_file(self.paths[index], nvm)

    def close(self) -> None:
        for lock in self._locks:
            lock.close()


class RecordFile:
    """A file that follows the match in a handheld's `nvm`."""

    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self._text: str | None = None
        # Say so now, and not at the end of a match.
        if not self._path.parent.is_dir():
            raise UserError(f"cannot write {path}: there is no folder {path.parent}")
        if self._path.exists() and not self._path.is_file():
            raise UserError(f"cannot write {path}: it is not a plain file")
        guarded = [self._path.parent, *([self._path] if self._path.exists() else [])]
        if not all(os.access(each, os.W_OK) for each in guarded):
            raise UserError(f"cannot write {path}: Permission denied")

    def store(self, nvm: bytes) -> None:
        # Only a recorded match needs the rules loaded on the PC's side.
        from pocketfleet_tools.records.from_nvm import record_from_nvm

        text = record_from_nvm(nvm)
        if text is not None and text != self._text:
            replace_file(self._path, text.encode())
            self._text = text
