"""Finds the CIRCUITPY drive, and judges the board behind it."""

from __future__ import annotations

import ctypes
import re
import string
import sys
from pathlib import Path
from typing import NamedTuple

from pocketfleet_tools.errors import UserError

LABEL = "CIRCUITPY"
OLDEST = (9, 2)
# Chips with too little RAM for the game's heap, as boot_out.txt starts their names.
TOO_SMALL = ("samd21", "samr21", "stm32f401")
LINUX_MOUNTS, MACOS_VOLUMES = Path("/proc/mounts"), Path("/Volumes")
_BANNER = re.compile(r"Adafruit CircuitPython ((\d+)\.(\d+)\S*) on \S+; (.+) with (\S+)")


class Board(NamedTuple):
    """What a drive says of the board behind it."""

    description: str
    major: int  # of its CircuitPython's version


def find() -> Path:
    """The one CIRCUITPY drive that is plugged in."""
    if sys.platform == "win32":
        drives = _windows_drives()
    else:
        mounted = MACOS_VOLUMES.glob("*") if sys.platform == "darwin" else _linux_mount_points()
        # A second board is mounted as "CIRCUITPY1" or "CIRCUITPY 1".
        drives = sorted({path for path in mounted if path.name.upper().startswith(LABEL)})
    if not drives:
        raise UserError(
            f"no {LABEL} drive found: plug the board in with a data cable, "
            "or name its folder: pocketfleet deploy FOLDER"
        )
    if len(drives) > 1:
        raise UserError(f"several {LABEL} drives: name one of {', '.join(map(str, drives))}")
    return drives[0]


def check_board(folder: Path) -> Board | None:
    """Refuse a board that cannot run the game. Return what it is, if the folder says."""
    boot_out = folder / "boot_out.txt"
    banner = boot_out.is_file() and _BANNER.search(boot_out.read_text("utf-8", "replace"))
    if not banner:
        return None
    version, major, minor, board, chip = banner.groups()
    if chip.lower().startswith(TOO_SMALL):
        raise UserError(f"{board} ({chip}) has too little memory: use a Raspberry Pi Pico or alike")
    if (int(major), int(minor)) < OLDEST:
        raise UserError(
            f"{board} runs CircuitPython {version}, and the game needs {OLDEST[0]}.{OLDEST[1]} "
            "or later: get it from https://circuitpython.org/downloads"
        )
    return Board(f"{board}, CircuitPython {version}", int(major))


def _linux_mount_points() -> list[Path]:
    if not LINUX_MOUNTS.is_file():
        return []
    lines = LINUX_MOUNTS.read_text("utf-8", "surrogateescape").splitlines()
    # Spaces and the like are written in octal, as \040.
    return [
        Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), line.split()[1]))
        for line in lines
    ]


def _windows_drives() -> list[Path]:
    drives: list[Path] = []
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        earlier = kernel.SetErrorMode(1)  # no "insert a disk" dialog for an empty card reader
        for root in (f"{letter}:\\" for letter in string.ascii_uppercase):
            label = ctypes.create_unicode_buffer(261)
            kernel.GetVolumeInformationW(root, label, len(label), None, None, None, None, 0)
            if label.value == LABEL:
                drives.append(Path(root))
        kernel.SetErrorMode(earlier)
    return drives
