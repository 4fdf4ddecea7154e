"""Reads the game's keys in a drive's `settings.toml`, and sets the one that a hat needs."""

from __future__ import annotations

import re
from pathlib import Path

from pocketfleet_tools.deploy.boards import hat_setting
from pocketfleet_tools.deploy.files import SETTINGS, Files
from pocketfleet_tools.text import decode

_SETTING = re.compile(r"[ \t\"']*pocketfleet_(\w+)[ \t\"']*=\W*(\w*)")


def keys_set(folder: Path) -> set[str]:
    """In lower case, and without their prefix."""
    return {key for key, _ in map(_setting, _lines(folder)) if key}


def for_hat(folder: Path, hat: str) -> Files:
    """The file with this hat chosen and its other lines kept, or nothing if it is so already."""
    lines = _lines(folder)
    if [value for key, value in map(_setting, lines) if key == "board"] == [hat]:
        return {}
    others = [line for line in lines if _setting(line)[0] != "board"]
    # At the top, since a key below a [table] belongs to that table.
    return {SETTINGS: "".join([f"{hat_setting(hat)}\n", *others]).encode()}


def _lines(folder: Path) -> list[str]:
    path = folder / SETTINGS
    return decode(path.read_bytes()).splitlines(keepends=True) if path.is_file() else []


def _setting(line: str) -> tuple[str, str]:
    found = _SETTING.match(line.lower())
    return (found[1], found[2]) if found else ("", "")
