"""Reads a file that the user named, which may be missing, huge or endless."""

from __future__ import annotations

from pathlib import Path

from pocketfleet_tools.errors import UserError


def read_start(path: Path, count: int) -> bytes:
    """At most so many bytes."""
    try:
        with path.open("rb") as file:
            return file.read(count)
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
