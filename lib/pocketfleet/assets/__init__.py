"""Pictures, tunes and help: files that cost no heap until they are read."""

from __future__ import annotations

FOLDER = __file__[: __file__.rindex("__init__")]


def table(name: str) -> list[list[str]]:
    """The rows of a text file whose columns are parted by bars. `#` starts a comment line."""
    with open(FOLDER + name + ".txt") as file:
        lines = [line.strip().strip("\ufeff") for line in file]
    return [[cell.strip() for cell in line.split("|")] for line in lines if line[:1] not in "#"]


def entry(name: str, key: str) -> str:
    """What follows `key: ` on a line of a text file."""
    with open(FOLDER + name + ".txt") as file:
        for line in file:
            if line.startswith(key + ": "):
                return line[len(key) + 2 :].strip()
    return ""
