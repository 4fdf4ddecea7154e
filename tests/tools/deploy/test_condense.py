"""Condensed modules do what their sources do, on the same lines, with fewer names."""

import ast

from board_sim.bench import SimBench
from pocketfleet_tools.deploy.condense import condense
from pocketfleet_tools.deploy.files import collect
from pocketfleet_tools.pilot import Pilot, play_out
from pocketfleet_tools.pilot.scenarios import begin_local

BASE = b'''"""Words."""
SIZE, _STEP = 3, -2
class Base:
    def __init__(self, start):
        self._secret = start * _STEP ** 2
    def total(self):
        return f"{self._secret:>4}{{}}"
'''
USER = b"""
from pocketfleet import base
from pocketfleet.base import SIZE, Base


class Kind(Base):
    def __init__(self):
        super().__init__(
            start=SIZE + base.SIZE
        )
        self._other = 1

    def fail(self):
        return 1 // (self._other - 1)
"""


def test_constants_and_private_names_go_and_the_lines_stay():
    made = condense({"pocketfleet.base": BASE, "pocketfleet.user": USER})
    both = b"".join(made.values())
    assert not any(word in both for word in (b"SIZE", b"_STEP", b"_secret", b"_other", b"Words"))
    names = {}
    exec(made["pocketfleet.base"], names)
    exec(made["pocketfleet.user"].replace(b"from pocketfleet", b"#"), names)
    assert names["Kind"]().total() == "  24{}"
    returns = [
        n for n in ast.walk(ast.parse(made["pocketfleet.user"])) if isinstance(n, ast.Return)
    ]
    assert [node.lineno for node in returns] == [14]


SCREEN = b"""
class Screen:
    stale = False
    def __init__(self, rows):
        self.rows, self.values = rows, {}
    def append(self, row):
        self.rows.append(row)
        self.stale = not self.values.values()
"""
MENU = b"""
from pocketfleet.ui.screen import Screen
class Menu(Screen):
    chosen = 5
def __call__():
    menu = Menu([1])
    menu.append(2)
    return menu.rows, menu.stale, menu.chosen
"""


def test_a_screens_members_go_but_not_those_that_a_list_or_a_dict_has():
    made = condense({"pocketfleet.ui.screen": SCREEN, "pocketfleet.ui.menu": MENU})
    assert not any(word in b"".join(made.values()) for word in (b"stale", b"rows", b"chosen"))
    names = {}
    exec(made["pocketfleet.ui.screen"], names)
    exec(made["pocketfleet.ui.menu"].replace(b"from pocketfleet", b"#"), names)
    assert names["__call__"]() == ([1, 2], True, 5)


def test_a_pair_is_assigned_without_making_a_tuple():
    source = b"_0, _1 = print, (1, 2)\n_0 = 1,\n_0 = ()\n"
    lines = condense({"pocketfleet.pairs": source})["pocketfleet.pairs"].splitlines()
    assert [line.partition(b" = ")[2] for line in lines] == [b"print, (1, 2)", b"1,", b"()"]


def game_modules():
    files = {n: data for n, data in collect().items() if n.startswith("lib/pocketfleet/")}
    paths = {
        n[4:-3].removesuffix("/__init__").replace("/", "."): n for n in files if n.endswith(".py")
    }
    made = condense({module: files[path] for module, path in paths.items()})
    return files, files | {paths[module]: text for module, text in made.items()}


def test_the_engine_keeps_its_public_names():
    def public(source):
        nodes = ast.parse(source).body
        names = [n.name for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)]
        targets = [t for n in nodes if isinstance(n, ast.Assign) for t in ast.walk(n.targets[0])]
        names += [target.id for target in targets if isinstance(target, ast.Name)]
        return {name for name in names if name[0] != "_" and name != "TYPE_CHECKING"}

    plain, condensed = game_modules()
    path = "lib/pocketfleet/engine.py"
    assert public(condensed[path]) == public(plain[path]) == {"Game"}
    assert all(name in condensed[path] for name in (b"def caller(", b"def call(self, square)"))


def test_the_condensed_game_plays_as_the_plain_one_does(tmp_path):
    for path, data in game_modules()[1].items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(data)
    ends = []
    for lib in (None, tmp_path / "lib"):
        with SimBench(lib=[lib], settings="POCKETFLEET_SEED = 3\n") as bench:
            pilot = Pilot(bench.handhelds[0])
            pilot.start()
            begin_local(pilot, "quick salvo", ["Mom", "Admiral"])
            play_out([pilot])
            ends.append((pilot.handheld.console, pilot.handheld.pixels(), pilot.handheld.nvm))
    assert ends[0] == ends[1]
