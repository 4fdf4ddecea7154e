"""`play --record`: a file for each match that a handheld plays."""

from __future__ import annotations

import os
import re
from itertools import count
from pathlib import Path

from pocketfleet_tools.errors import UserError
from pocketfleet_tools.play.user_files import replace_file

_FLEET = re.compile(r"^player .*: (?:paper, )?(?!paper)(.+)", re.MULTILINE)


class RecordFiles:
    """Follows the matches in a handheld's `nvm`, in `match.txt`, `match-2.txt` and so on."""

    def __init__(self, path: Path) -> None:
        self._first = self._path = path
        self._text: str | None = None
        # Say so now, and not at the end of a match.
        if not path.parent.is_dir():
            raise UserError(f"cannot write {path}: there is no folder {path.parent}")
        if not os.access(path.parent, os.W_OK | os.X_OK):
            raise UserError(f"cannot write {path}: Permission denied")
        if path.exists() and not path.is_file():
            raise UserError(f"cannot write {path}: it is not a plain file")

    def store(self, nvm: bytes) -> Path | None:
        """Bring the match's file up to date. Return it if it is not the one last used or named."""
        # Only a recorded match needs the rules loaded on the PC's side.
        from pocketfleet_tools.records.from_nvm import record_from_nvm

        text, before = record_from_nvm(nvm), self._path
        if text is not None and text != self._text:
            goes_on = self._text is not None and _same_fleets(self._text, text)
            path = before if goes_on else self._free_path(text.encode())
            replace_file(path.resolve(), text.encode())
            self._path = path
        self._text = text  # None comes between two matches, even if their fleets are the same
        return None if self._path == before else self._path

    def _free_path(self, record: bytes) -> Path:
        """The first that is unused, or that holds this very match as far as it had got."""
        first = self._first
        paths = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        return next(path for path in paths if not os.path.lexists(path) or _begins(record, path))


def _same_fleets(record: str, other: str) -> bool:
    """A fleet on paper may be entered at the end, so one of them may have more."""
    fleets, others = set(_FLEET.findall(record)), set(_FLEET.findall(other))
    return fleets <= others or others <= fleets


def _begins(record: bytes, path: Path) -> bool:
    try:
        fits = path.is_file() and path.stat().st_size <= len(record)
        return fits and os.access(path, os.W_OK) and record.startswith(path.read_bytes())
    except OSError:
        return False
