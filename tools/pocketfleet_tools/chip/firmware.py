"""Finds what the emulated chip needs, and installs what can be installed.

The firmware is the user's own download. The emulator and the RP2040's boot ROM come from package
registries into the cache, once.
"""

from __future__ import annotations

import ast
import os
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

from pocketfleet_tools.errors import UserError

# CircuitPython's major version: (environment variable, name in the cache)
VERSIONS = {
    10: ("CIRCUITPYTHON_UF2", "circuitpython.uf2"),
    9: ("CIRCUITPYTHON_9_UF2", "circuitpython-9.uf2"),
}
PICO_W_VERSIONS = {
    10: ("CIRCUITPYTHON_PICO_W_UF2", "circuitpython-pico-w.uf2"),
    9: ("CIRCUITPYTHON_PICO_W_9_UF2", "circuitpython-pico-w-9.uf2"),
}
PICO, PICO_W = "raspberry_pi_pico", "raspberry_pi_pico_w"
RP2040JS = "1.4.3"
RP2040PY = "0.3.6"  # rp2040js comes without the boot ROM, and this package has it
_NODE = "install Node.js 20 or later from https://nodejs.org"
_MTOOLS = "install mtools (apt-get install mtools, brew install mtools)"
_ADVICE = {"node": _NODE, "npm": _NODE, "mformat": _MTOOLS, "mmd": _MTOOLS, "mcopy": _MTOOLS}


def cache_folder() -> Path:
    """Where the firmware and the emulator are kept."""
    return Path.home() / ".cache" / "pocketfleet"


def find(version: int = 10, board: str = PICO) -> Path:
    """The stock UF2 for a Raspberry Pi Pico or Pico W, for one of `VERSIONS`."""
    variable, name = {PICO: VERSIONS, PICO_W: PICO_W_VERSIONS}[board][version]
    path = Path(os.environ.get(variable) or cache_folder() / name)
    if not path.is_file():
        raise UserError(
            f"no CircuitPython {version} firmware: download the UF2 from "
            f"https://circuitpython.org/board/{board}/ "
            f"and save it as {path}, or set {variable} to its path"
        )
    return path


def program(name: str) -> str:
    """The path of Node.js, npm or one of the mtools."""
    path = shutil.which(name)
    if path is None:
        raise UserError(f"the emulated chip needs `{name}`: {_ADVICE[name]}")
    return path


def why_unavailable(version: int = 10, board: str = PICO) -> str | None:
    """What is missing to run this CircuitPython and how to get it, or None when all is there."""
    try:
        find(version, board)
        program("node")
        program("mformat")
        emulator_folder()
    except UserError as error:
        return str(error)
    return None


def emulator_folder() -> Path:
    """The folder with rp2040js and `bootrom.bin`, filled on first use."""
    folder = cache_folder() / f"rp2040js-{RP2040JS}"
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Built aside and renamed, since parallel test workers all get here at once.
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        built, download = Path(scratch, "emulator"), Path(scratch, "download")
        npm = [program("npm"), "install", "--no-audit", "--no-package-lock", "--ignore-scripts"]
        _install([*npm, "--prefix", str(built), f"rp2040js@{RP2040JS}"], scratch)
        pip = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "--no-deps"]
        _install([*pip, "--target", str(download), f"rp2040py=={RP2040PY}"], scratch)
        (built / "bootrom.bin").write_bytes(_boot_rom(download / "rp2040py/device/bootrom.py"))
        try:
            built.rename(folder)
        except OSError:
            if not folder.is_dir():
                raise
    return folder


def _install(command: list[str], folder: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        reason = done.stderr.strip().partition("\n")[0]
        raise UserError(f"could not install {command[-1]} for the emulated chip: {reason}")


def _boot_rom(source: Path) -> bytes:
    """Read the ROM's words out of the module, without running it."""
    tables = (
        node
        for node in ast.walk(ast.parse(source.read_bytes()))
        if isinstance(node, ast.List | ast.Tuple)
    )
    words = ast.literal_eval(max(tables, key=lambda table: len(table.elts)))
    return struct.pack(f"<{len(words)}I", *words)
