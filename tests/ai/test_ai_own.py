"""A maker's own player: the manual's example, and what is said when one fails."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from board_sim.bench import SimBench
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet_tools.cli import main
from pocketfleet_tools.pilot.pilot import Pilot, play_out
from pocketfleet_tools.pilot.scenarios import reach_aim
from pocketfleet_tools.play.tabletop import Plan, Tabletop
from support.game import resign, resume, step_until

MANUAL = (Path(__file__).parents[2] / "docs/own-player.md").read_text("utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
TURN = "def turn(sea, ships, fire):\n"


@pytest.fixture
def hunter(tmp_path):
    (path := tmp_path / "hunter.py").write_text(EXAMPLE)
    return path


def bench(path, *more):
    options = ["--matches", "5", "--jobs", "1", "--shooters", "random", "admiral", *more]
    return main(["bench", "ai", "--opponent", str(path), *options])


@pytest.mark.parametrize("rules", ["classic", "german salvo"])
def test_the_example_ranks_between_the_admiral_and_chance(hunter, capsys, rules):
    assert bench(hunter, "--rules", rules) == 0
    ranked = re.findall(r"admiral|hunter\.py|random +\|", capsys.readouterr().out)
    assert [name.split()[0] for name in ranked] == ["admiral", "hunter.py", "random"]


@pytest.mark.parametrize(
    ("source", "said"),
    [
        (TURN + "    pass\n    1 / 0\n", "hunter.py, line 3: ZeroDivisionError"),
        (TURN + "    fire(4, 3)\n", "hunter.py, line 2: ValueError: D5 is not open"),
        (TURN + "    fire(10, 0)\n", "line 2: ValueError: fire() needs a row and a column"),
        (TURN + "    fire('A1')\n", "line 2: ValueError: fire() needs a row and a column"),
        (TURN + "    fire(0, 0)\n    fire(0, 1)\n", "line 3: ValueError: fire() may be"),
        (TURN + "    return 0, 0\n", "hunter.py: turn() ended without calling fire()"),
        ("import nothing_such\n" + TURN + "    pass\n", "hunter.py, line 1: ModuleNotFound"),
        (TURN + "    if\n", "hunter.py, line 2: SyntaxError"),
        ("def turn(sea):\n    pass\n", "line 1: turn must take"),
        ("", "has no function turn"),
    ],
)
def test_a_fault_names_the_file_and_the_line(hunter, capsys, source, said):
    hunter.write_text(source)
    assert bench(hunter) == 2
    assert said in capsys.readouterr().err


def test_a_match_outlasts_a_fault_and_sets_no_record(hunter):
    hunter.write_text(TURN + "    fire(0, 0)\n")
    with closing(Tabletop(Plan(seed=1, opponent=hunter))) as table:
        pilot = Pilot(table.handhelds[0])
        pilot.start()
        pilot.choose("New game", "Seat 2", "Hunter", "Start")
        step_until([pilot], lambda: pilot.sees("The player failed"))
        assert pilot.sees("hunter.py, line 2:")
        kept = pilot.handheld.nvm
        hunter.write_text(EXAMPLE)
        table.restart()
        pilot = resume(Pilot(table.handhelds[0]))
        reach_aim([pilot], pilot)
        assert re.search(r"^Hunter \w+: ", pilot.handheld.console, re.MULTILINE)
        resign(pilot)
        play_out([pilot])
        assert pilot.sees("Not counted")
        assert Roster(open_save(bytearray(pilot.handheld.nvm))).players[0].played == 0
    with SimBench(nvm=[kept]) as without:
        assert resume(Pilot(without.handhelds[0])).sees("Hunter")
        assert Pilot(without.handhelds[0]).sees("cannot be played")
    with (
        closing(Tabletop(Plan(opponent=hunter.rename(hunter.with_stem("other"))))) as table,
        SimBench(nvm=[kept], lib=table.handhelds[0].setup.lib) as replaced,
    ):
        assert resume(Pilot(replaced.handhelds[0])).sees("cannot be played")


def test_deploy_puts_it_on_and_takes_it_off(hunter, tmp_path):
    drive = tmp_path / "drive"
    assert main(["deploy", str(drive), "--source", "--opponent", str(hunter)]) == 0
    assert (drive / "lib/opponents/hunter.py").read_text() == EXAMPLE
    assert main(["deploy", str(drive), "--source"]) == 0
    assert not (drive / "lib/opponents/hunter.py").exists()
