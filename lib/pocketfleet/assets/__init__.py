"""Pictures, tunes and help: files that cost no heap until they are read."""

from __future__ import annotations

FOLDER = __file__[: __file__.rindex("__init__")]


def table(name: str, whole: int | None = None) -> list[list[str]]:
    """The rows of a text file whose columns are parted by bars. `#` starts a comment line.

    To spare the heap, `whole` numbers the only row of which more than the first cell is wanted.
    """
    rows: list[list[str]] = []
    with open(FOLDER + name + ".txt") as file:
        for line in file:
            cells = [cell.strip() for cell in line.strip("\ufeff").split("|")]
            if cells != [""] and not cells[0].startswith("#"):
                rows.append(cells if whole in (None, len(rows)) else cells[:1])
    return rows


def entry(name: str, key: str) -> str:
    """What follows `key: ` on a line of a text file."""
    with open(FOLDER + name + ".txt") as file:
        for line in file:
            if line.startswith(key + ": "):
                return line[len(key) + 2 :].strip()
    return ""
