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


def shorten(trees: Mapping[str, ast.Module], reach: Mapping[str, set[str]]) -> None:
    """Rename in place. `reach` has, for each module, those whose classes it could inherit."""
    names = _may_change(trees)
    used = {module: {name for _, _, name in _names(tree)} & names for module, tree in trees.items()}
    dotted = {module: _after_dots(tree) & names for module, tree in trees.items()}
    rivals: dict[str, set[str]] = defaultdict(set)
    for module in trees:
        for together in (used[module], set().union(*(dotted[other] for other in reach[module]))):
            for name in together:
                rivals[name] |= together
    short: dict[str, str] = {}
    for name in sorted(names, key=lambda name: (-len(rivals[name]), name)):
        taken = {short.get(rival) for rival in rivals[name]}
        short[name] = next(f"_{n}" for n in count() if f"_{n}" not in taken)
    for tree in trees.values():
        for node, field, name in _names(tree):
            setattr(node, field, short.get(name, name))


def _may_change(trees: Mapping[str, ast.Module]) -> set[str]:
    defined, kept = set(), set(vars(builtins)) | {"self"}
    for module, tree in trees.items():
        defined |= {name for node, _, name in _names(tree) if _defines(node)}
        kept |= {name for name in _after_dots(tree) if not name.startswith("_")}
        kept.update(module.split("."))
        for node in ast.walk(tree):
            if isinstance(node, ast.keyword):
                kept.add(node.arg or "")
            elif isinstance(node, ast.Global | ast.Nonlocal):
                kept.update(node.names)
            elif isinstance(node, ast.Import) or (
                isinstance(node, ast.ImportFrom) and "pocketfleet" not in (node.module or "")
            ):
                kept.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ClassDef):  # `bench chip` reaches in by a class's name
                members = [node, *node.body] if ".ui." not in module else node.body
                kept.update(_public(members))
        if module.startswith(PUBLIC):
            functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
            offered = [each for each in functions if each.name[0] != "_" or each.name[1] == "_"]
            kept.update(_public([*tree.body, *(arg for f in offered for arg in f.args.args)]))
    return {name for name in defined - kept if not name.startswith("__")}


def _public(nodes: list[ast.stmt] | list[ast.AST]) -> Iterator[str]:
    """The names without an underscore that these statements or arguments define."""
    for node in nodes:
        whole = isinstance(node, ast.FunctionDef | ast.ClassDef)
        for each, _, name in _names(node):
            if _defines(each) and name[0] != "_" and (each is node or not whole):
                yield name


def _names(tree: ast.AST) -> Iterator[tuple[ast.AST, str, str]]:
    for node in ast.walk(tree):
        for field in ("id", "attr", "name", "asname", "arg"):
            if isinstance(name := getattr(node, field, None), str):
                yield node, field, name


def _defines(node: ast.AST) -> bool:
    stored = isinstance(getattr(node, "ctx", None), ast.Store)
    return stored or isinstance(node, ast.FunctionDef | ast.ClassDef | ast.arg)


def _after_dots(tree: ast.Module) -> set[str]:
    return {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
