"""What outlasts the simulator: each handheld's `nvm`."""

from __future__ import annotations

import errno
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


def _read(path: Path) -> bytes | None:
    """Enough to tell a save from a longer file, or None if there is no file yet."""
    try:
        with path.open("r+b") as file:  # a rename would replace even a read-only save
            return file.read(SIZE + 1)
    except FileNotFoundError:
        return None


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
            self.images = [_read(path) for path in self.paths]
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
        # A save may be a link, as into a synced folder, which a rename would replace.
        replace_file(self.paths[index].resolve(), nvm)

    def close(self) -> None:
        for lock in self._locks:
            lock.close()
