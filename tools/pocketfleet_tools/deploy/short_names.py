"""Swaps the names that no other program can see for a few short ones, which the modules share.

Those are the private names, and the variables, arguments and functions whose names never follow a
dot. Two of them get the same short name only if no module has both.
"""

from __future__ import annotations

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import count

PUBLIC = ("pocketfleet.rules.", "pocketfleet.main")  # modules that other programs may import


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


def shorten(trees: Mapping[str, ast.Module], reach: Mapping[str, set[str]]) -> None:
    """Rename in place. `reach` has, for each module, those whose classes it could inherit."""
    uses = {module: list(_uses(tree)) for module, tree in trees.items()}
    names = {name for each in uses.values() for node, _, name in each if _defines(node)}
    for module, tree in trees.items():
        names -= set(_must_stay(module, tree, uses[module]))
    names = {name for name in names - set(vars(builtins)) if not name.startswith("__")}
    used = {module: {name for _, _, name in uses[module]} & names for module in trees}
    dotted = {m: {name for _, field, name in uses[m] if field == "attr"} & names for m in trees}
    rivals: dict[str, set[str]] = defaultdict(set)
    for module in trees:
        for together in (used[module], set().union(*(dotted[other] for other in reach[module]))):
            for name in together:
                rivals[name] |= together
    short: dict[str, str] = {}
    for name in sorted(names, key=lambda name: (-len(rivals[name]), name)):
        taken = {short.get(rival) for rival in rivals[name]}
        short[name] = next(f"_{n}" for n in count() if f"_{n}" not in taken)
    for each in uses.values():
        for node, field, name in each:
            setattr(node, field, short.get(name, name))


def _must_stay(module: str, tree: ast.Module, uses: list[_Use]) -> Iterator[str]:
    """The names that something other than the game's own variables may know."""
    yield from ("self", *module.split("."))
    for node in tree.body:
        ours = isinstance(node, ast.ImportFrom) and (node.module or "").startswith("pocketfleet")
        if isinstance(node, ast.Import | ast.ImportFrom | ast.Try) and not ours:
            yield from (name for each, _, name in _uses(node) if isinstance(each, ast.alias))
        elif module.startswith(PUBLIC):
            yield from _offered(node)
    for each, field, name in uses:
        if isinstance(each, ast.keyword) or (field == "attr" and name[0] != "_"):
            yield name
        elif isinstance(each, ast.ClassDef):
            yield from (member for statement in each.body for member in _offered(statement))
            if ".ui." not in module:  # `bench chip` reaches in by a class's name
                yield from _offered(each)
        elif isinstance(each, ast.FunctionDef) and module.startswith(PUBLIC):
            yield from (arg.arg for arg in each.args.args if name[0] != "_" or name[1] == "_")


def _offered(statement: ast.stmt) -> list[str]:
    """The names without an underscore that a statement defines."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        names = [statement.name]
    else:
        names = [name for node, _, name in _uses(statement) if _defines(node)]
    return [name for name in names if name[0] != "_"]


def _uses(tree: ast.AST) -> Iterator[_Use]:
    for node in ast.walk(tree):
        for field in _FIELDS.get(type(node), ()):
            if name := getattr(node, field):
                yield node, field, name


def _defines(node: ast.AST) -> bool:
    stored = isinstance(getattr(node, "ctx", None), ast.Store)
    return stored or isinstance(node, ast.FunctionDef | ast.ClassDef | ast.arg)
