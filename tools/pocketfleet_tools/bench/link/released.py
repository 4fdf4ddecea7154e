"""Screenless handhelds that run release 0.1, from git's history, in a room with today's."""

from __future__ import annotations

import atexit
import importlib
import io
import shutil
import subprocess
import sys
import tempfile
import zipfile
from functools import cache
from pathlib import Path
from typing import Any

from pocketfleet.rules.rulesets import Rules
from pocketfleet.rules.setup import Seat

COMMIT = "9c0757b"
_ALIAS = "pocketfleet01"  # so that its modules load beside today's
_ROOT = Path(__file__).parents[4]


@cache
def unpack(commit: str = COMMIT) -> Path | None:
    """A folder with the release's packages, or None where there is no history to take it from."""
    if not shutil.which("git"):
        return None
    command = ["git", "archive", "--format=zip", commit, "lib", "tools"]
    done = subprocess.run(command, cwd=_ROOT, capture_output=True)
    if done.returncode:
        return None
    folder = Path(tempfile.mkdtemp(prefix="pocketfleet-released-"))
    atexit.register(shutil.rmtree, folder)
    archive = zipfile.ZipFile(io.BytesIO(done.stdout))
    for name in archive.namelist():
        if name.endswith(".py"):
            path = folder / name.partition("/")[2].replace("pocketfleet", _ALIAS)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(archive.read(name).replace(b"pocketfleet", _ALIAS.encode()))
    return folder


def package(folder: Path) -> str:
    """Make the release importable, and return the name of its package."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    return _ALIAS


def device(folder: Path, seats: list[Seat], rules: Rules | None, **others: object) -> Any:  # noqa: ANN401
    """The release's own `Device`, whose sessions have the names that a room looks for."""
    module = importlib.import_module(f"{package(folder)}_tools.bench.link_device")
    rules_for = importlib.import_module(f"{_ALIAS}.rules.rulesets").rules_for
    handheld = module.Device(
        seats=[module.Seat(seat.name, seat.level) for seat in seats],
        rules=rules and rules_for(rules.code),
        **others,
    )
    handheld.opened = _name_as_today
    return handheld


def _name_as_today(session: Any) -> None:  # noqa: ANN401
    for name in ("log", "handheld", "ours", "fleets"):
        setattr(session, name, getattr(session.table, name))
