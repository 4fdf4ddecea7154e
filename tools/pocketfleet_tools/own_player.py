"""`--opponent FILE.py`: checking a maker's own player, and making it one of the game's parts."""

from __future__ import annotations

import ast
import functools
import os
import re
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from pocketfleet.ai.computer import Computer
from pocketfleet.ai.own import PlayerError, volley_of
from pocketfleet.part import OWN_LEVEL
from pocketfleet.parts import PARTS
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.match import Match
from pocketfleet.rules.names import LONGEST_PLAIN_NAME
from pocketfleet.rules.ruleset import Rules
from pocketfleet_tools.deploy.files import PACKAGE, Files
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.play.user_files import read_text

_TABLE, _FOLDER = f"{PACKAGE}/parts.py", "lib/opponents"


def read_player(path: Path) -> str:
    """Its source, which is checked without being run."""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]*\.py", path.name):
        raise UserError(f"{path}: name a player with plain letters, digits, _ and -, and then .py")
    if any(_title(path) == part.title for part in PARTS if part.level):
        raise UserError(f"{path}: the game has its own {_title(path)} already, so rename the file")
    source = read_text(path)
    try:
        compile(source, path.name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        line, cause = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
        raise UserError(f"{path}, line {line}: SyntaxError: {cause}") from None
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef) and node.name == "turn":
            if not _takes_three(node.args):
                raise UserError(f"{path}, line {node.lineno}: turn must take (sea, ships, fire)")
            return source
    raise UserError(f"{path} has no function turn(sea, ships, fire)")


def _takes_three(parameters: ast.arguments) -> bool:
    most = len(parameters.posonlyargs + parameters.args)
    needs_more = most - len(parameters.defaults) > 3 or None in parameters.kw_defaults
    return not needs_more and (most >= 3 or parameters.vararg is not None)


def with_player(files: Files, path: Path | None) -> Files:
    """The game's files, with any player's own and its line in the table of parts."""
    if path is None:
        return files
    source = read_player(path)
    line = (
        f'    Part("{path.name}", "ui.match.own_turn", "attend", '
        f'level={OWN_LEVEL}, title="{_title(path)}", note="yours"),'
    )
    table = re.sub(r"^\)", line + "\n)", files[_TABLE].decode(), count=1, flags=re.MULTILINE)
    return files | {
        _TABLE: table.encode(),
        f"{_FOLDER}/__init__.py": b"",
        f"{_FOLDER}/{path.name}": source.encode(),
    }


def is_deployed(path: Path, folder: Path) -> bool:
    """Whether a player's file lies where a deploy to the folder puts its own copy."""
    return os.path.realpath(path) == os.path.realpath(folder / _FOLDER / path.name)


def _title(path: Path) -> str:
    return re.sub("[_-]", "", path.stem)[:LONGEST_PLAIN_NAME].capitalize()


class OwnPlayer(Computer):
    """The same on the bench. Its file is run afresh for each match."""

    def __init__(self, rules: Rules, chance: Chance, path: Path) -> None:
        super().__init__(rules, chance)
        self._path, self._load = path, functools.cache(self._run_file)

    def volley(self, match: Match) -> Iterator[bytes | None]:
        try:
            yield volley_of(self._path.name, self._load, match)
        except PlayerError as error:
            raise UserError(str(error)) from None

    def _run_file(self) -> ModuleType:
        module = ModuleType(self._path.stem)
        exec(compile(read_text(self._path), self._path.name, "exec"), vars(module))
        return module
