"""A program written against the released `pocketfleet.rules` keeps working."""

import ast
import importlib
import inspect
import os
import subprocess
import sys
from pathlib import Path

from pocketfleet.rules import chart, commentary, events, seating
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.match import Match
from pocketfleet.rules.rulesets import rules_for
from pocketfleet.rules.setup import Seat
from pocketfleet.rules.table import Table
from support import released

USER = Path(__file__).with_name("rules_user.py")


def released_modules():
    """Today's module of each released name, with the released source's statements."""
    paths = sorted((released.folder() / "lib/pocketfleet/rules").glob("[a-z]*.py"))
    assert len(paths) == 14
    for path in paths:
        module = importlib.import_module(f"pocketfleet.rules.{path.stem}")
        yield module, ast.parse(path.read_text("utf-8")).body


def assigned(node):
    """The variables, and the attributes of `self`, that a statement sets or declares."""
    for each in ast.walk(node):
        if isinstance(getattr(each, "ctx", None), ast.Store):
            if isinstance(each, ast.Attribute) and ast.unparse(each.value) == "self":
                yield each.attr
            elif isinstance(each, ast.Name) and isinstance(node, ast.Assign | ast.AnnAssign):
                yield each.id


def public_names(statements):
    names = set()
    for node in statements:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.add(node.name)
        if not isinstance(node, ast.ClassDef):
            names.update(assigned(node))
    return {name for name in names - {"TYPE_CHECKING"} if not name.startswith("_")}


def instances():
    """One of each released class, by its name."""
    rules = rules_for(0)
    setup, match = seating.setup_for(rules, [Seat("Mom"), Seat("Dad")]), Match(rules, 2)
    match.apply(bytes((events.DICE,)) + bytes(events.DICE_BYTES))
    match.apply(bytes((events.CALL, 0)))
    made = [rules, setup, setup.seats[0], match, match.waters[0], Table(setup, match)]
    made += [Chance(b""), Fleet(rules), chart.Chart(match.waters[0]), events.RuleError()]
    made.append(commentary.Call(match, match.pack([events.MISS])))
    return {type(each).__name__: each for each in made}


def test_every_public_name_is_still_there():
    objects, missing = instances(), []
    for module, statements in released_modules():
        owners = [(module.__name__, module, statements)] + [
            (node.name, objects[node.name], node.body)
            for node in statements
            if isinstance(node, ast.ClassDef)
        ]
        for label, owner, body in owners:
            missing += [f"{label}.{n}" for n in public_names(body) if not hasattr(owner, n)]
    assert missing == []


def test_every_function_takes_the_arguments_that_it_took():
    def check(owner, statements):
        for node in statements:
            if isinstance(node, ast.ClassDef):
                check(getattr(owner, node.name), node.body)
            elif isinstance(node, ast.FunctionDef) and (
                node.name == "__init__" or not node.name.startswith("_")
            ):
                names = [argument.arg for argument in node.args.args]
                signature = inspect.signature(getattr(owner, node.name))
                assert list(signature.parameters)[: len(names)] == names, (owner, node.name)
                signature.bind(*names[: len(names) - len(node.args.defaults)])

    for module, statements in released_modules():
        check(module, statements)


def run_with(lib, *arguments):
    # -S keeps the installed game off the path.
    command, environment = [sys.executable, "-SPB", *arguments], os.environ | {"PYTHONPATH": lib}
    return subprocess.check_output(command, env=environment, text=True).splitlines()


def test_typical_use_gives_the_same_results():
    then = run_with(str(released.folder() / "lib"), USER)
    now = run_with(str(released.ROOT / "lib"), USER)
    assert sum(line.startswith("winner") for line in then) > 100
    for number, (old, new) in enumerate(zip(then, now, strict=True), 1):
        assert new == old, f"line {number}"


def test_every_constant_keeps_its_value():
    """A table may have grown at its end."""
    modules = released_modules()
    wanted = [(m, name) for m, body in modules for name in public_names(body) if name.isupper()]
    program = "".join(f"import {m.__name__} as m; print(repr(m.{name}))\n" for m, name in wanted)
    then = run_with(str(released.folder() / "lib"), "-c", program)
    for (module, name), line in zip(wanted, then, strict=True):
        old, new = ast.literal_eval(line), getattr(module, name)
        if isinstance(old, tuple):
            new = new[: len(old)]
        elif isinstance(old, dict):
            new = {key: new.get(key) for key in old}
        assert new == old, f"{module.__name__}.{name}"
