"""What a player should hear about a drive that the game has been written to."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from pocketfleet.device.profiles import BUTTONS, DEFAULTS, profile
from pocketfleet_tools.deploy import settings
from pocketfleet_tools.deploy.drive import Board
from pocketfleet_tools.deploy.files import SETTINGS, Files, import_names


def about_files(folder: Path, files: Files) -> Iterator[str]:
    """Files and folders that will not do what their owner expects."""
    if (folder / "code.txt").exists():
        yield "CircuitPython runs code.txt in place of code.py: rename it to play."
    if (folder / f"{SETTINGS}.txt").exists():
        yield (
            f"{SETTINGS}.txt is not read: rename it to {SETTINGS}. "
            "Notepad adds the .txt, and Windows may hide it."
        )
    for name in sorted(import_names(files)):
        if (folder / name).is_dir() and not any(ours.startswith(f"{name}/") for ours in files):
            yield f"CircuitPython imports the folder {name} in place of the game's code: rename it."


def about_board(folder: Path, board: Board) -> Iterator[str]:
    """What this board still needs, and what it cannot promise."""
    keys = settings.keys_set(folder)
    missing = [f"POCKETFLEET_{button.upper()}" for button in BUTTONS if button not in keys]
    if profile(board.id) == DEFAULTS and "board" not in keys and missing:
        yield (
            f"The game has no profile for this board, so it needs its pins in {SETTINGS}, as "
            f"docs/settings.md says: the display's, and {', '.join(missing)}."
        )
    if not board.chip.lower().startswith("rp2"):
        yield (
            f"Saves are not safe from power cuts on this chip ({board.chip}): switching off "
            "during one can lose the match and the records."
        )
