"""Swaps the names that no other program can see for a few short ones, which the modules share.

Those are the private names, the members of classes in the sealed rooms, and the variables,
arguments and functions whose names never follow a dot. Two of them get the same short name only if
no module and no object has both.
"""

from __future__ import annotations

import ast
import builtins
import gc
import hashlib
import io
import struct
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count
from types import GeneratorType

# The modules that other programs may import.
PUBLIC = ("pocketfleet.engine", "pocketfleet.main", "pocketfleet.device.assembly")
# Nothing reaches into these from outside, and they touch nothing of the firmware's but _FOREIGN.
_ROOMS = "ai colour_layout layout link part play rules seats store ui variants words"
_SEALED = tuple("pocketfleet." + room for room in _ROOMS.split())
_FOREIGN = (builtins, *vars(builtins).values(), GeneratorType, io.RawIOBase, gc, hashlib, struct)
_BUILT_IN = {name for each in _FOREIGN for name in dir(each)}


_Use = tuple[ast.AST, str, str]  # a node, its field that holds a name, and the name
_FIELDS: dict[type, tuple[str, ...]] = {
    ast.Name: ("id",),
    ast.Attribute: ("attr",),
    ast.FunctionDef: ("name",),
    ast.ClassDef: ("name",),
    ast.ExceptHandler: ("name",),
    ast.alias: ("name", "asname"),
    ast.arg: ("arg",),
    ast.keyword: ("arg",),
}


def shorten(trees: Mapping[str, ast.Module]) -> None:
    """Rename in place."""
    uses = {module: list(_uses(tree)) for module, tree in trees.items()}
    names = {name for each in uses.values() for node, _, name in each if _defines(node)}
    classes = {m: [n for n in ast.walk(trees[m]) if isinstance(n, ast.ClassDef)] for m in trees}
    members = _members([each for some in classes.values() for each in some])
    sealed = {
        name for m in trees if m.startswith(_SEALED) for c in classes[m] for name in members[c.name]
    }
    for module, tree in trees.items():
        free = sealed if module.startswith(_SEALED) else set()
        names -= set(_must_stay(module, tree, uses[module], free))
    names = {name for name in names - _BUILT_IN if not name.startswith("__")}
    rivals: dict[str, set[str]] = defaultdict(set)
    for together in (*({name for _, _, name in uses[m]} for m in trees), *members.values()):
        for name in together & names:
            rivals[name] |= together & names
    short: dict[str, str] = {}
    for name in sorted(names, key=lambda name: (-len(rivals[name]), name)):
        taken = {short.get(rival) for rival in rivals[name]}
        short[name] = next(f"_{n}" for n in count() if f"_{n}" not in taken)
    for each in uses.values():
        for node, field, name in each:
            setattr(node, field, short.get(name, name))


def _members(classes: list[ast.ClassDef]) -> dict[str, set[str]]:
    """By a class's name, all that its objects have, inherited or not."""
    members: dict[str, set[str]] = defaultdict(set)
    for each in classes:
        members[each.name] |= {name for statement in each.body for name in _defined(statement)}
        for node in ast.walk(each):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self":
                members[each.name].add(node.attr)
    for _ in classes:  # no line of descent is longer
        for each in classes:
            members[each.name].update(*(members[ast.unparse(base)] for base in each.bases))
    return members


def _must_stay(module: str, tree: ast.Module, uses: list[_Use], free: set[str]) -> Iterator[str]:
    """The names that something other than the game may know. `free` members are not among them."""
    yield from ("self", *module.split("."))
    for node in tree.body:
        ours = ast.unparse(node).startswith(("from pocketfleet", "from ."))
        if isinstance(node, ast.Import | ast.ImportFrom | ast.Try) and not ours:
            yield from (name for each, _, name in _uses(node) if isinstance(each, ast.alias))
        elif module.startswith(PUBLIC):
            yield from _offered(node)
    for each, field, name in uses:
        if isinstance(each, ast.keyword) or (
            field == "attr" and name[0] != "_" and name not in free
        ):
            yield name
        elif isinstance(each, ast.ClassDef) and not module.startswith(_SEALED):
            yield from (name for statement in (each, *each.body) for name in _offered(statement))
        elif isinstance(each, ast.FunctionDef) and module.startswith(PUBLIC):
            yield from (arg.arg for arg in each.args.args if name[0] != "_" or name[1] == "_")


def _defined(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    return [name for node, _, name in _uses(statement) if _defines(node)]


def _offered(statement: ast.stmt) -> list[str]:
    return [name for name in _defined(statement) if name[0] != "_"]


def _uses(tree: ast.AST) -> Iterator[_Use]:
    for node in ast.walk(tree):
        for field in _FIELDS.get(type(node), ()):
            if name := getattr(node, field):
                yield node, field, name


def _defines(node: ast.AST) -> bool:
    stored = isinstance(getattr(node, "ctx", None), ast.Store)
    return stored or isinstance(node, ast.FunctionDef | ast.ClassDef | ast.arg)
