"""The file in whose middle the game keeps a spare copy of its save.

The game cannot make the file itself: a power cut while a file is created or grows can cost the
whole drive. Its contents are the game's to change, so the manifest does not list it.
"""

from __future__ import annotations

from pathlib import Path

NAME = "pocketfleet.spare"
BLANK = b"\xff" * 16_384


def is_in(folder: Path) -> bool:
    """Whether the folder has one that the game can use."""
    path = folder / NAME
    return path.is_file() and path.stat().st_size == len(BLANK)
