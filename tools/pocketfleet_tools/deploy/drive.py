"""Finds drives by their names, and judges the board behind a CIRCUITPY drive."""

from __future__ import annotations

import ctypes
import os
import re
import string
import sys
import time
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from pocketfleet_tools.errors import UserError

LABEL, BOOT_OUT = "CIRCUITPY", "boot_out.txt"
OLDEST = (9, 2)
# Chips with too little RAM for the game's heap, as boot_out.txt starts their names.
TOO_SMALL = ("samd21", "samr21", "stm32f401")
LINUX_MOUNTS, MACOS_VOLUMES = Path("/proc/mounts"), Path("/Volumes")
CHROMEOS_DRIVES = Path("/mnt/chromeos/removable")  # folders in one mount, not mounts of their own
RESTART_SECONDS = 60  # a new board formats its drive first, and a PC may be slow to mount it
_POLL_SECONDS = 0.25
_BANNER = re.compile(r"Adafruit CircuitPython ((\d+)\.(\d+)\S*) on \S+; ([^\0\n]+) with ([!-~]+)")


class Board(NamedTuple):
    """What CircuitPython says of itself and its board."""

    description: str
    major: int  # of its version
    chip: str
    id: str


def mounted(*labels: str) -> list[Path]:
    """The drives with any of these names that are plugged in."""
    if sys.platform == "win32":
        return _windows_drives(labels)
    if sys.platform == "darwin":
        paths = list(MACOS_VOLUMES.glob("*"))
    else:
        paths = [*_linux_mount_points(), *CHROMEOS_DRIVES.glob("*")]
    # A second board is mounted as "CIRCUITPY1" or "CIRCUITPY 1".
    return sorted({path for path in paths if path.name.upper().startswith(labels)})


def only(drives: list[Path], kind: str, advice: str) -> Path:
    """The one drive of a kind, or a refusal."""
    if not drives:
        sharing = " and share it with Linux in Files" if CHROMEOS_DRIVES.parent.is_dir() else ""
        raise UserError(
            f"no {kind} drive found: {advice}, with a data cable{sharing}; "
            "or name its folder: pocketfleet deploy FOLDER"
        )
    if len(drives) > 1:
        raise UserError(f"several {kind} drives: name one of {', '.join(map(str, drives))}")
    return drives[0]


def await_restart(bootloader: Path, others: Collection[Path]) -> list[Path]:
    """The CIRCUITPY drives that appear beside `others`, or in the bootloader's place, in time."""
    deadline = time.monotonic() + RESTART_SECONDS
    while True:
        # A drive's folder may show before its files do, and a vanished drive gives any error.
        places = {bootloader.absolute(), *mounted(LABEL)}.difference(others)
        drives = sorted(place for place in places if os.path.isfile(place / BOOT_OUT))
        if drives or time.monotonic() >= deadline:
            return drives
        time.sleep(_POLL_SECONDS)


def check_board(folder: Path) -> Board | None:
    """Refuse a board that cannot run the game. Return what it is, if the folder says."""
    path = folder / BOOT_OUT
    text = path.read_text("utf-8", "replace") if path.is_file() else ""
    board_id = re.search(r"Board ID:(\S+)", text)
    return judge(text, board_id[1] if board_id else "")


def judge(text: str, board_id: str) -> Board | None:
    """The same, for any text that may hold CircuitPython's banner."""
    banner = _BANNER.search(text)
    if not banner:
        return None
    version, major, minor, board, chip = banner.groups()
    if chip.lower().startswith(TOO_SMALL):
        raise UserError(f"{board} ({chip}) has too little memory: use a Raspberry Pi Pico or alike")
    if (int(major), int(minor)) < OLDEST:
        raise UserError(
            f"this is CircuitPython {version} for {board}, and the game needs "
            f"{OLDEST[0]}.{OLDEST[1]} or later: get it from https://circuitpython.org/downloads"
        )
    return Board(f"{board}, CircuitPython {version}", int(major), chip, board_id)


def _linux_mount_points() -> list[Path]:
    if not LINUX_MOUNTS.is_file():
        return []
    lines = LINUX_MOUNTS.read_text("utf-8", "surrogateescape").splitlines()
    # Spaces and the like are written in octal, as \040.
    return [
        Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), line.split()[1]))
        for line in lines
    ]


def _windows_drives(labels: tuple[str, ...]) -> list[Path]:
    drives: list[Path] = []
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        earlier = kernel.SetErrorMode(1)  # no "insert a disk" dialog for an empty card reader
        for root in (f"{letter}:\\" for letter in string.ascii_uppercase):
            label = ctypes.create_unicode_buffer(261)
            kernel.GetVolumeInformationW(root, label, len(label), None, None, None, None, 0)
            if label.value in labels:
                drives.append(Path(root))
        kernel.SetErrorMode(earlier)
    return drives
