"""Who may import what. The source is read, not run, so imports inside functions count too."""

import ast
import graphlib
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from pocketfleet_tools.chip import firmware
from pocketfleet_tools.chip.bench import ChipBench
from pocketfleet_tools.deploy.files import LIBRARIES, write_game
from support.parts import owner

ROOT = Path(__file__).parents[1]
# From the bottom up. A room may import those before it, and a part (see parts.py) any of them.
ORDER = "version part parts loader assets words catalogue device gfx rules ai link store "
ORDER += "seats play layout ui engine main"
ROOMS = {room: set(ORDER.split()[:at]) for at, room in enumerate(ORDER.split())}
for room in ("ai", "link", "store"):
    ROOMS[room] = {"part", "parts", "words", "rules"}
ROOMS["rules"], ROOMS["device"] = {"part", "parts", "words"}, set()
HARDWARE = {
    *("analogio", "board", "busdisplay", "busio", "digitalio", "fourwire", "i2cdisplaybus"),
    *(
        "audiocore",
        "keypad",
        "microcontroller",
        "neopixel_write",
        "pwmio",
        "rp2pio",
        "storage",
        "usb_cdc",
        *LIBRARIES,
    ),
}
CIRCUITPYTHON = HARDWARE | {
    *("__future__", "array", "binascii", "bitmaptools", "collections", "displayio", "errno", "gc"),
    *("hashlib", "io", "json", "math", "micropython", "os", "random", "re", "struct"),
    *("supervisor", "sys", "time", "traceback"),
}


class Import(NamedTuple):
    module: str
    names: tuple[str, ...]
    for_types: bool  # under `if TYPE_CHECKING:`


def imports(source, module):
    def walk(node, for_types):
        if isinstance(node, ast.Import):
            yield from (Import(alias.name, (), for_types) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = module.split(".")[: -node.level] if node.level else []
            origin = ".".join(filter(None, [*base, node.module]))
            yield Import(origin, tuple(alias.name for alias in node.names), for_types)
        guard = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        for child in ast.iter_child_nodes(node):
            yield from walk(child, for_types or (guard and child in node.body))

    return list(walk(ast.parse(source), False))


def targets(found):
    """The modules that an import may mean: `from a import b` can be a.b."""
    return {found.module, *(f"{found.module}.{name}" for name in found.names)}


def room_of(module):
    parts = module.split(".")
    parts = [part.removeprefix("colour_") for part in parts]  # the layouts are twins
    return parts[1] if parts[0] == "pocketfleet" and len(parts) > 1 else None


def breaches(module, source):
    room, part = room_of(module), owner(module)
    for found in imports(source, module):
        if found.module.partition(".")[0] == "pocketfleet":
            theirs = {owner(target) for target in targets(found)} - {None, part}
            if theirs and not module.endswith(".odds"):  # the hook that the admiral asks for
                yield f"only the table of parts may lead to {theirs.pop()}"
            allowed = {room, None, *(ROOMS[room] if room in ROOMS and not part else ORDER.split())}
            allowed |= {"variants"} if part else set()
            if room != "main":  # which hands the hardware to the rest
                allowed -= {"device"}
            if found.for_types or room == "device":
                allowed.add("device")
            for other in sorted(set(map(room_of, targets(found))) - allowed):
                if module != "code" and not theirs:
                    yield f"{room} may not import {other}"
        elif not found.for_types:
            if found.module not in CIRCUITPYTHON:
                yield f"CircuitPython has no {found.module}"
            elif found.module in HARDWARE and room != "device":
                yield f"only device may import {found.module}"


def cycle(sources, with_types=False):
    graph = {
        module: {
            target
            for found in imports(source, module)
            for target in targets(found) & sources.keys()
            if with_types or not found.for_types
        }
        for module, source in sources.items()
    }
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return None


def modules(folder):
    return {
        ".".join(path.relative_to(folder.parent).with_suffix("").parts): path.read_text("utf-8")
        for path in folder.rglob("*.py")
    }


GAME = modules(ROOT / "lib/pocketfleet") | {"code": (ROOT / "code.py").read_text("utf-8")}
SIMULATOR = modules(ROOT / "board_sim")
TOOLS = modules(ROOT / "tools/pocketfleet_tools")


def test_the_game_keeps_the_import_rules():
    broken = [f"{name}: {why}" for name in GAME for why in breaches(name, GAME[name])]
    assert not broken, "\n".join(sorted(broken))


def test_every_room_has_its_rule():
    assert {room_of(name) for name in GAME if name.count(".") > 1} <= {*ROOMS, "variants"}


def test_the_games_init_files_are_empty():
    filled = [name for name, source in GAME.items() if name.endswith("__init__") and source]
    assert filled == ["pocketfleet.assets.__init__"]


def test_home_and_a_match_import_nothing_of_each_other():
    crossing = [
        (name, found.module)
        for name, source in GAME.items()
        for found in imports(source, name)
        for here, there in [
            ("home", "match"),
            ("home", "result"),
            ("match", "home"),
            ("result", "home"),
            ("kit", "home"),
            ("kit", "match"),
            ("kit", "result"),
        ]
        if f".ui.{here}." in name and f".ui.{there}." in found.module
    ]
    assert crossing == []


def test_only_the_flows_between_stages_drop_code():
    users = {name for name, source in GAME.items() if "Stage(" in source}
    assert users == {"pocketfleet.main", "pocketfleet.ui.game", "pocketfleet.ui.kit.waits"}


def test_only_the_store_knows_a_key_or_a_byte_of_the_save():
    inner = {f"pocketfleet.store.{name}" for name in ("keys", "journal", "scanning", "who")}
    assert inner < GAME.keys()
    for name, source in GAME.items():
        if room_of(name) != "store":
            assert not any(targets(found) & inner for found in imports(source, name)), name
            assert not re.search(r"(save|store)\.(values|put|get|journal)\b", source), name


def test_only_the_layout_says_where_things_go():
    drawing = re.compile(r"canvas\.(text|centre|right|fill|line|box|tint|invert|font|large)\b")
    assert {room_of(name) for name in GAME if drawing.search(GAME[name])} <= {"layout", "gfx"}
    assert any(drawing.search(source) for source in GAME.values())


def test_all_but_the_device_imports_on_a_pc_with_no_side_effect(tmp_path):
    names = [name for name in GAME if room_of(name) not in (None, "device")]
    program = f"""
import os, sys
import {", ".join(names)}
print(os.getcwd(), sorted({HARDWARE | {"displayio"}!r} & set(sys.modules)), end="")
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert printed == f"{tmp_path} []"


def test_no_imports_go_round_in_a_circle():
    assert cycle(GAME | SIMULATOR | TOOLS, with_types=True) is None


def test_the_simulator_does_not_import_the_tools():
    assert [
        name
        for name, source in SIMULATOR.items()
        if any(found.module.startswith("pocketfleet_tools") for found in imports(source, name))
    ] == []


@pytest.mark.parametrize(
    ("room", "source", "expected"),
    [
        ("rules", "from pocketfleet import ai", ["rules may not import ai"]),
        ("ai", "def f():\n from ..ui.menu import Menu", ["ai may not import ui"]),
        ("play", "import pocketfleet.main", ["play may not import main"]),
        ("ui", "import pocketfleet.link.host", ["only the table of parts may lead to link"]),
        ("ui", "import pocketfleet.device.keys", ["ui may not import device"]),
        ("ui", "if TYPE_CHECKING:\n import typing, pocketfleet.device.keys", []),
        ("ui", "if TYPE_CHECKING:\n pass\nelse:\n import enum", ["CircuitPython has no enum"]),
        ("ui", "from typing import TYPE_CHECKING", ["CircuitPython has no typing"]),
        ("ui", "import collections.abc", ["CircuitPython has no collections.abc"]),
        ("link", "import busio", ["only device may import busio"]),
        ("device", "import busio", []),
    ],
)
def test_the_rules_catch_a_breach(room, source, expected):
    assert list(breaches(f"pocketfleet.{room}.example", source)) == expected


def test_a_cycle_is_found_unless_it_is_only_for_types():
    assert cycle({"p.a": "from p import b", "p.b": "import p.a"})
    for_types = {"p.a": "from p import b", "p.b": "if TYPE_CHECKING:\n import p.a"}
    assert not cycle(for_types)
    assert cycle(for_types, with_types=True)


@pytest.mark.chip
@pytest.mark.parametrize("version", firmware.VERSIONS)
def test_circuitpython_has_the_modules_that_are_allowed(tmp_path, version):
    if reason := firmware.why_unavailable(version):
        pytest.skip(reason)
    program = f"import {', '.join(sorted(CIRCUITPYTHON))}\nprint('imported')"
    (write_game(tmp_path) / "code.py").write_text(program)
    with ChipBench(tmp_path, firmware=firmware.find(version)) as bench:
        bench.until(lambda: "Code done running" in bench.handhelds[0].console, 5000)
        assert "imported" in bench.handhelds[0].console
