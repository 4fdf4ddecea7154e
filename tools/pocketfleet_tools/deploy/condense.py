"""Takes out of the game's modules the names that only a reader needs, before they are compiled.

CircuitPython keeps every name that it has ever loaded, at about 20 bytes of heap each. So
constants are put in place of their names, as `micropython.const` does but across modules, and
`short_names` has the modules share the rest. Each statement stays on its line.
"""

from __future__ import annotations

import ast
import graphlib
from collections.abc import Iterator, Mapping
from functools import lru_cache
from importlib.util import resolve_name

from pocketfleet_tools.deploy.short_names import PUBLIC, shorten

_Constants = dict[str, dict[str, int | str]]  # by module, and then by name


def condense(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same modules, by dotted name, condensed."""
    return dict(_condense(tuple(sources.items())))


@lru_cache(maxsize=2)  # tests and benchmarks ask for the same game again and again
def _condense(sources: tuple[tuple[str, bytes], ...]) -> dict[str, bytes]:
    trees = {name: _ForTheChip().visit(ast.parse(source, name)) for name, source in sources}
    imports = {name: set(_imported(name, tree)) & trees.keys() for name, tree in trees.items()}
    constants: _Constants = {}
    for name in graphlib.TopologicalSorter(imports).static_order():
        _Inliner(name, constants).visit(trees[name])
    shorten(trees)
    for tree in trees.values():
        _unbracket_pairs(tree)
    return {name: _on_the_same_lines(tree) for name, tree in trees.items()}


class _ForTheChip(ast.NodeTransformer):
    """Drops docstrings and what is there for types, and spells f-strings as the compiler would."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return _nothing(node) if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        return _nothing(node) if node.module == "__future__" else node

    def visit_If(self, node: ast.If) -> ast.AST:
        for_types = getattr(node.test, "id", "") == "TYPE_CHECKING" and not node.orelse
        return _nothing(node) if for_types else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """Python 3.12 would write them back with quotes that the compiler cannot read."""
        text, values = "", []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                spec = ":" + ast.unparse(part.format_spec)[2:-1] if part.format_spec else ""
                text += (
                    "{" + ("!" + chr(part.conversion) if part.conversion > 0 else "") + spec + "}"
                )
                values.append(self.visit(part.value))
            else:
                text += ast.literal_eval(part).replace("{", "{{").replace("}", "}}")
        return ast.Call(ast.Attribute(ast.Constant(text), "format", ast.Load()), values, [])


class _Inliner(ast.NodeTransformer):
    """Replaces each name in capitals that stands for a number or a text."""

    def __init__(self, module: str, constants: _Constants) -> None:
        self._module, self._constants = module, constants
        self._known = constants[module] = {}
        self._modules: _Constants = {}  # those that are imported whole

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        origin = _origin(self._module, node)
        theirs, kept = self._constants.get(origin, {}), []
        for alias in node.names:
            name = alias.asname or alias.name
            if alias.name in theirs:
                self._known[name] = theirs[alias.name]
            else:
                self._modules[name] = self._constants.get(f"{origin}.{alias.name}", {})
                kept.append(alias)
        node.names = kept
        return node if kept else _nothing(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        if node.col_offset:
            return node
        names = [each.id for each in ast.walk(node.targets[0]) if isinstance(each, ast.Name)]
        if not all(name.isupper() for name in names):
            return node
        values: dict[str, object] = {}
        try:
            exec(ast.unparse(node), {"__builtins__": {"range": range}}, values)
        except NameError:
            return node
        constants = {name: value for name, value in values.items() if isinstance(value, int | str)}
        if constants != values:
            return node
        self._known.update(constants)
        public = any(not name.startswith("_") and name != "TYPE_CHECKING" for name in names)
        return node if public and self._module.startswith(PUBLIC) else _nothing(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        known = isinstance(node.ctx, ast.Load) and node.id in self._known
        return _literal(self._known[node.id]) if known else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        theirs = self._modules.get(node.value.id, {}) if isinstance(node.value, ast.Name) else {}
        return _literal(theirs[node.attr]) if node.attr in theirs else self.generic_visit(node)


def _literal(value: int | str) -> ast.expr:
    return ast.parse(repr(value), mode="eval").body  # so that a minus sign gets its brackets


def _nothing(node: ast.stmt) -> ast.stmt:
    return ast.copy_location(ast.Pass(), node)


def _origin(module: str, node: ast.ImportFrom) -> str:
    return resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])


def _imported(module: str, tree: ast.Module) -> Iterator[str]:
    for node in _statements(tree):
        if isinstance(node, ast.ImportFrom):
            yield _origin(module, node)
            yield from (f"{_origin(module, node)}.{alias.name}" for alias in node.names)


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    for field in ("body", "handlers", "orelse", "finalbody"):
        for inner in getattr(node, field, ()):
            if isinstance(inner, ast.stmt):
                yield inner
            yield from _statements(inner)


def _unbracket_pairs(tree: ast.Module) -> None:
    """`ast.unparse` would write `a, b = (c, d)`, for which the chip allocates a tuple."""
    for node in _statements(tree):
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple):
            node.value = ast.Name(ast.unparse(node.value)[1:-1] or "()")


def _on_the_same_lines(tree: ast.Module) -> bytes:
    """`ast.unparse` puts each statement on one line, so blank lines can make up the difference."""
    text = ast.unparse(tree)
    new, old = _statements(ast.parse(text)), _statements(tree)
    belongs_on = {now.lineno: then.lineno for now, then in zip(new, old, strict=True)}
    lines: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if line:
            lines += [""] * (belongs_on.get(number, 0) - 1 - len(lines)) + [line]
    return "\n".join([*lines, ""]).encode()
