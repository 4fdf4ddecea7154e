"""The tools know a computer player that a maker has added, whatever its level and its place."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import pocketfleet

PLAYER = """
from pocketfleet.ai.computer import Computer


class Novice(Computer):
    def __init__(self, rules, chance, study=None):
        assert not study, "this is the admiral's"
        super().__init__(rules, chance)


PLAYER = Novice
"""
LINE = 'Part("novice", "ai.novice", "player", level=7, title="Novice"),'


@pytest.fixture
def run(tmp_path):
    package = shutil.copytree(Path(pocketfleet.__file__).parent, tmp_path / "pocketfleet")
    (package / "ai/novice.py").write_text(PLAYER)
    table = package / "parts.py"
    table.write_text(table.read_text("utf-8").replace("PARTS = (", "PARTS = (" + LINE), "utf-8")
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}

    def run(code, *words, typed=""):
        command = [sys.executable, "-P", "-c", code, *words]
        done = subprocess.run(command, env=env, input=typed, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


COMMAND = "import sys; from pocketfleet_tools.cli import main; sys.exit(main(sys.argv[1:]))"


def test_the_bench_lets_it_shoot(run):
    words = "bench ai --rules quick --shooters novice --matches 2 --jobs 1"
    assert "| quick | novice " in run(COMMAND, *words.split())


def test_the_bot_does_not_hand_it_the_admirals_habits(run):
    assert run(COMMAND, "bot", "--level", "novice", "--person", typed="new\n")


def test_a_level_is_the_parts_number_and_not_its_place(run):
    code = """
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.rulesets import make_rules
from pocketfleet_tools.opponents import ADMIRAL, LEVELS, player_at

players = [player_at(level, make_rules(0), Chance(b"1")) for level in (ADMIRAL, 7)]
print(LEVELS[ADMIRAL], *(type(player).__name__ for player in players))
"""
    assert run(code).split() == ["Admiral", "Admiral", "Novice"]
