"""Brings a folder up to date with the game, touching as little as it can.

A file is removed or overwritten only if the manifest shows that a deploy wrote it, just as it is.
Any other that is in the game's way is renamed.
"""

from __future__ import annotations

import itertools
import os
import shutil
import sys
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from pocketfleet_tools.deploy import manifest, spare
from pocketfleet_tools.deploy.files import PACKAGE, Files, import_names
from pocketfleet_tools.deploy.progress import progress_bar
from pocketfleet_tools.errors import UserError

# On a FAT drive macOS keeps the attributes of NAME, file or folder, in a sidecar called ._NAME.
_SIDECAR_SIZE = 4096
_ENTRY_SIZE = 128  # what a name of up to 39 letters takes in its folder


@dataclass
class Plan:
    """What has to be done to one folder."""

    folder: Path
    writes: Files = field(default_factory=dict)
    stale: list[str] = field(default_factory=list)
    backups: dict[str, str] = field(default_factory=dict)  # somebody else's file: its new name
    unlisted: list[str] = field(default_factory=list)  # in the package, but from no deploy
    litter: list[str] = field(default_factory=list)  # what macOS has left among our files


def plan(folder: Path, files: Files, settings: Files | None = None) -> Plan:
    """Compare the folder with the files, changing nothing. `settings` stay their owner's."""
    result, listed = Plan(folder, dict(settings or {})), manifest.read(folder)
    if not spare.is_in(folder):
        result.writes[spare.NAME] = spare.BLANK
    for name, content in manifest.with_manifest(files).items():
        if _content(folder / name) != content:
            result.writes[name] = content
    # A twin may run in a module's place, whoever put it there: CircuitPython prefers a .py to
    # the .mpy beside it, and the top of the drive to lib/.
    twins = {name + suffix for name in import_names(files) for suffix in (".py", ".mpy")}
    unwanted = (listed.keys() | twins) - files.keys()
    result.stale = sorted(name for name in unwanted if (folder / name).is_file())
    for name in (*result.writes, *result.stale):
        found = _content(folder / name)
        if found and not _is_ours(name, found, listed, result.writes.get(name, b"")):
            result.backups[name] = _backup_name(folder, name, found)
    result.unlisted = sorted(
        name
        for name in (files.keys() | twins) - listed.keys()
        if name.startswith(f"{PACKAGE}/") and (folder / name).is_file()
    )
    result.litter = _litter(folder, [*files, *result.stale])
    return result


def _is_ours(name: str, found: bytes, listed: dict[str, str], wanted: bytes) -> bool:
    if name == manifest.NAME:
        return bool(listed)
    cut_short = listed.get(name) == manifest.digest(wanted) and wanted.startswith(found)
    return cut_short or listed.get(name) == manifest.digest(found)


def _litter(folder: Path, names: list[str]) -> list[str]:
    paths = {sidecar for name in names for sidecar in _sidecars(folder, name)}
    for pattern in ("._*", ".DS_Store"):
        paths.update((folder / PACKAGE).rglob(pattern))
    return sorted(path.relative_to(folder).as_posix() for path in paths if path.is_file())


def _sidecars(folder: Path, name: str) -> list[Path]:
    """Where macOS would put those of a file, and of each folder on the way to it."""
    path = PurePosixPath(name)
    return [folder / step.with_name(f"._{step.name}") for step in (path, *path.parents[:-1])]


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
    new_files = [
        name for name in (*plan.writes, *plan.backups.values()) if not (folder / name).exists()
    ]
    needed = (
        sum(on_disk(len(content)) for content in plan.writes.values())
        + sum(2 * cluster for parent in parents if not (folder / parent).is_dir())
        + len(new_files) * _ENTRY_SIZE
        + taken(*plan.backups)
        - taken(*plan.writes, *plan.stale, *plan.litter)
    )
    if sys.platform == "darwin":  # Sidecars go after each file, so only one file's need room.
        most = max((len(_sidecars(folder, name)) for name in plan.writes), default=0)
        needed += most * on_disk(_SIDECAR_SIZE)
    free = shutil.disk_usage(folder).free
    if needed > free:
        raise UserError(
            f"{folder} has {free // 1024} KB free, and the game needs {-(-needed // 1024)} KB: "
            "delete some files and empty the trash"
        )


def carry_out(plan: Plan) -> None:
    """Do it in an order that a second deploy can finish, if this one is cut short."""
    folder = plan.folder
    for name in plan.litter:
        (folder / name).unlink(missing_ok=True)
        _remove_empty_parents(folder, name)
    for name, new_name in plan.backups.items():
        (folder / name).replace(folder / new_name)
    # The old files go while the old manifest can still show that they are ours.
    for name in (*plan.stale, *(name for name in plan.writes if name != manifest.NAME)):
        (folder / name).unlink(missing_ok=True)
    for name in plan.stale:
        _remove_empty_parents(folder, name)
    with progress_bar(sum(map(len, plan.writes.values()))) as bar:
        for name, content in plan.writes.items():
            _write(folder, name, content)
            bar.update(len(content))


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def _backup_name(folder: Path, name: str, content: bytes) -> str:
    names = (f"{name}.bak{number if number > 1 else ''}" for number in itertools.count(1))
    return next(
        copy for copy in names if not (folder / copy).exists() or _content(folder / copy) == content
    )


def _remove_empty_parents(folder: Path, name: str) -> None:
    for parent in PurePosixPath(name).parents:
        path = folder / parent
        if not parent.is_relative_to(PACKAGE) or not path.is_dir() or any(path.iterdir()):
            return
        path.rmdir()


def _write(folder: Path, name: str, content: bytes) -> None:
    """Write through to the drive, so that little is lost if it is pulled out."""
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    for sidecar in _sidecars(folder, name):
        sidecar.unlink(missing_ok=True)
    if sys.platform == "linux":  # where the file's name is not flushed along with it
        descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
