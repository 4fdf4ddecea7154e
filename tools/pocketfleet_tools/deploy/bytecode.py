"""Compiles modules to .mpy files, which a board loads sooner and with no room to compile in.

The `mpy-cross` on PyPI is MicroPython's. In the pinned version it writes what CircuitPython's own
compiler writes, but for the first byte.
"""

from __future__ import annotations

import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from pocketfleet_tools.errors import UserError

Compiler = Callable[[str, bytes], bytes]  # from a module's name in tracebacks, and its source

NEWEST_MAJOR = 10  # the last CircuitPython on which the chip tests have run this bytecode
_CIRCUITPYTHON, _MICROPYTHON = b"C\x06", b"M\x06"  # how their .mpy files start
_ADVICE = "leave out --mpy-cross, or name CircuitPython's own for version 9 or 10"


def pinned_compiler() -> Compiler | None:
    """The compiler that is installed with Pocket Fleet, unless this kind of PC has none."""
    return _compile_with_pinned if find_spec("mpy_cross") else None


def named_compiler(program: str) -> Compiler:
    """CircuitPython's own mpy-cross, at a path that the user gave."""

    def compile_module(name: str, source: bytes) -> bytes:
        mpy = _run(program, name, source)
        if mpy.startswith(b"M"):
            raise UserError(f"{program} is MicroPython's mpy-cross: {_ADVICE}")
        if not mpy.startswith(_CIRCUITPYTHON):
            raise UserError(f"{program} is not an mpy-cross that fits: {_ADVICE}")
        return mpy

    return compile_module


@cache  # tests and benchmarks ask for the same game again and again
def _compile_with_pinned(name: str, source: bytes) -> bytes:
    package = import_module("mpy_cross")
    package.fix_perms()
    mpy = _run(package.mpy_cross, name, source)
    if not mpy.startswith(_MICROPYTHON):
        raise UserError("the installed mpy-cross is the wrong version: install Pocket Fleet again")
    return _CIRCUITPYTHON + mpy.removeprefix(_MICROPYTHON)


def _run(program: str, name: str, source: bytes) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        given, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        given.write_bytes(source)
        output.write_bytes(b"")
        # The board keeps this path as a name in any case, so a traceback's costs no more heap.
        path = "/lib/" + name.removesuffix(".py") + ".mpy"
        command = [program, "-s", path, "-o", str(output), str(given)]
        try:
            done = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
            )
        except OSError as error:
            raise UserError(
                f"cannot run {program}: {error.strerror}; --source needs no compiler"
            ) from error
        if done.returncode:
            # Its last two lines are the place and the fault.
            reason = ": ".join(line.strip() for line in done.stderr.strip().splitlines()[-2:])
            reason = reason.replace(f'File "{given}", ', "") or f"exit status {done.returncode}"
            raise UserError(f"{program} failed on lib/{name}: {reason}")
        return output.read_bytes()
