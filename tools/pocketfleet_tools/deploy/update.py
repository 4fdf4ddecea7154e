"""Brings a folder up to date with the game, touching as little as it can."""

from __future__ import annotations

import itertools
import os
import shutil
import sys
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from pocketfleet_tools.deploy import manifest
from pocketfleet_tools.deploy.files import PACKAGE, Files
from pocketfleet_tools.errors import UserError


@dataclass
class Plan:
    """What has to be done to one folder."""

    folder: Path
    writes: Files = field(default_factory=dict)
    stale: list[str] = field(default_factory=list)
    backups: dict[str, str] = field(default_factory=dict)  # somebody else's file: its copy


def plan(folder: Path, files: Files) -> Plan:
    """Compare the folder with the files, changing nothing."""
    result, ours = Plan(folder), manifest.read(folder)
    for name, content in manifest.with_manifest(files).items():
        if _content(folder / name) != content:
            result.writes[name] = content
    unwanted = (ours.keys() | _twins(files)) - files.keys()
    result.stale = sorted(name for name in unwanted if (folder / name).is_file())
    for name in (*result.writes, *result.stale):
        found = None if name.startswith(f"{PACKAGE}/") else _content(folder / name)
        if found and manifest.digest(found) != ours.get(name):
            result.backups[name] = _backup_name(folder, name, found)
    return result


def _twins(files: Files) -> set[str]:
    """Every file that could be imported under one of our modules' names, whoever put it there.

    CircuitPython prefers a .py to the .mpy beside it, so a twin may run in the module's place.
    """
    modules = {
        name.rpartition(".")[0]
        for name in files
        if name.startswith("lib/") and name.endswith((".py", ".mpy"))
    }
    modules |= {module.removesuffix("/__init__") for module in modules if module.count("/") > 2}
    return {module + suffix for module in modules for suffix in (".py", ".mpy")}


def check_space(plan: Plan) -> None:
    """Refuse a plan that would fill the drive before it is done."""
    folder = plan.folder
    # Windows has no statvfs; a megabyte of FAT has clusters no larger than this.
    cluster = 1024 if sys.platform == "win32" else os.statvfs(folder).f_frsize

    def on_disk(size: int) -> int:
        return -(-size // cluster) * cluster

    def taken(*names: str) -> int:
        paths = (folder / name for name in names)
        return sum(on_disk(path.stat().st_size) for path in paths if path.is_file())

    parents = {parent for name in plan.writes for parent in PurePosixPath(name).parents}
    needed = (
        sum(on_disk(len(content)) for content in plan.writes.values())
        + sum(2 * cluster for parent in parents if not (folder / parent).is_dir())
        + taken(*plan.backups)
        - taken(*plan.writes, *plan.stale)
    )
    free = shutil.disk_usage(folder).free
    if needed > free:
        raise UserError(
            f"{folder} has {free // 1024} KB free, and the game needs {-(-needed // 1024)} KB: "
            "delete some files and empty the trash"
        )


def carry_out(plan: Plan) -> None:
    """Do it in an order that a second deploy can finish, if this one is cut short."""
    folder = plan.folder
    for name, copy in plan.backups.items():
        _write(folder / copy, (folder / name).read_bytes())
    for name in plan.stale:
        (folder / name).unlink()
        _remove_empty_parents(folder, name)
    for name, content in plan.writes.items():
        _write(folder / name, content)


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _backup_name(folder: Path, name: str, content: bytes) -> str:
    names = (f"{name}.bak{number if number > 1 else ''}" for number in itertools.count(1))
    return next(
        copy for copy in names if not (folder / copy).exists() or _content(folder / copy) == content
    )


def _remove_empty_parents(folder: Path, name: str) -> None:
    for parent in PurePosixPath(name).parents:
        if not parent.is_relative_to(PACKAGE) or any((folder / parent).iterdir()):
            return
        (folder / parent).rmdir()


def _write(path: Path, content: bytes) -> None:
    """Write through to the drive, so that it can be unplugged straight away."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    if sys.platform == "linux":  # where the file's name is not flushed along with it
        descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
