"""Screenless handhelds that run an earlier release, in a room with today's."""

from __future__ import annotations

import importlib
import shutil
import sys
from pathlib import Path
from typing import Any

from pocketfleet.rules.ruleset import Rules
from pocketfleet.rules.setup import Seat
from pocketfleet_tools import releases

_ALIASES = {release: f"pocketfleet{release.replace('.', '')}" for release in releases.COMMITS}


def unpack(release: str = "0.1") -> Path:
    """A folder with the release's packages, renamed so that they load beside today's."""
    source, alias = releases.folder(releases.COMMITS[release]), _ALIASES[release]
    folder = source / alias
    if folder.exists():
        return folder
    shutil.copytree(source / "lib/pocketfleet", folder / alias)
    shutil.copytree(source / "tools/pocketfleet_tools", folder / f"{alias}_tools")
    for path in folder.rglob("*.py"):
        path.write_bytes(path.read_bytes().replace(b"pocketfleet", alias.encode()))
    return folder


def package(folder: Path) -> str:
    """Make a folder from `unpack` importable, and return the name of the game's package there."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    return folder.name


def device(folder: Path, seats: list[Seat], rules: Rules | None, **others: object) -> Any:  # noqa: ANN401
    """The release's own `Device`, whose sessions have the names that a room looks for."""
    alias = package(folder)
    rulesets = importlib.import_module(f"{alias}.rules.rulesets")
    setup = importlib.import_module(f"{alias}.rules.setup")
    seats = [setup.Seat(seat.name, seat.level) for seat in seats]
    if alias == _ALIASES["0.1"]:
        module = importlib.import_module(f"{alias}_tools.bench.link_device")
        rules = rules and rulesets.rules_for(rules.code)
        handheld = module.Device(seats=seats, rules=rules, **others)
        handheld.opened = _name_as_today
        return handheld
    module = importlib.import_module(f"{alias}_tools.bench.link.device")
    rules = rules and rulesets.Rules(rules.code, rules.size, bytes(rules.lengths))
    handheld = module.Device(seats=seats, rules=rules, **others)
    handheld.opened = _name_seals
    return handheld


def _name_seals(session: Any) -> None:  # noqa: ANN401
    session.party.seals = session.party.match


def _name_as_today(session: Any) -> None:  # noqa: ANN401
    _name_seals(session)
    for name in ("log", "handheld", "ours", "fleets"):
        setattr(session, name, getattr(session.table, name))
