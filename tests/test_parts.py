"""Every part is in its own files: it can be taken out, and a match without it does not load it."""

import re
import shutil
from itertools import pairwise
from pathlib import Path

import pytest

from board_sim import game_files
from board_sim.bench import SimBench
from board_sim.flash import Flash
from pocketfleet.engine import Game
from pocketfleet.parts import PARTS
from pocketfleet.rules.setup import Seat
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.reading import open_save
from pocketfleet_tools.pilot.pilot import Pilot, play_out
from pocketfleet_tools.pilot.scenarios import begin_local, power_cycle_and_continue, reach_aim
from support import campaign
from support.game import link_lineup, link_up, resign, saved_match, step_until
from support.parts import homes, owner
from support.saved_play import keep_lineup, setup_of

PACKAGE = game_files.package_folder()
for_parts = pytest.mark.parametrize("part", PARTS, ids=lambda part: part.name)


def local(rules, *names):
    def play(pilot, _):
        switch_on(pilot, saved_match(rules, names))
        pilot.choose("Continue")
        pilot.await_turn()
        printed = pilot.handheld.console.count("\n")
        pilot.press("A")
        if "paper" in names[1]:
            pilot.await_text("Dad")
        elif "salvo" in rules or "weapons" in rules:
            step_until([pilot], lambda: pilot.handheld.console.count("\n") > printed + 3)
        else:
            pilot.await_turn()
            resign(pilot)
            play_out([pilot])

    return play


def mission(pilot, _):
    switch_on(pilot, None)
    pilot.choose("Campaign")
    pilot.await_text("[Sail")
    campaign.begin(pilot)


def linked(*pilots):
    for pilot, name in zip(pilots, ("Mom", "Dad"), strict=True):
        switch_on(pilot, link_lineup("quick", name), start=False)
    link_up(pilots)
    resign(pilots[1])
    play_out(pilots)


def switch_on(pilot, nvm, start=True):
    pilot.handheld.set_power(False)
    Flash.__init__(pilot.handheld.flash, nvm)
    pilot.handheld.set_power(True)
    if start:
        pilot.start()


# Each kind of match, under the parts that it needs.
KINDS = {
    "cadet": local("quick", "Mom", "Cadet"),
    "captain weapons": local("quick weapons", "Mom", "Captain"),
    "admiral": local("quick", "Mom", "Admiral"),
    "salvo": local("quick salvo", "Mom", "Dad"),
    "family captain": local("family", "Mom", "Captain"),
    "paper": local("quick", "Mom", "Dad on paper"),
    "missions cadet": mission,
    "link": linked,
}


def test_every_part_has_a_kind_of_match():
    assert {name for kind in KINDS for name in kind.split()} == {part.name for part in PARTS}


@for_parts
def test_without_a_part_the_other_kinds_of_match_play(tmp_path, part):
    package = shutil.copytree(PACKAGE, tmp_path / "pocketfleet")
    for home in homes(part):
        path = package / home.replace(".", "/")
        shutil.rmtree(path, ignore_errors=True)
        path.with_suffix(".py").unlink(missing_ok=True)
    table = package / "parts.py"
    text, lines = re.subn(rf' +Part\("{part.name}",.*\n', "", table.read_text())
    assert lines == 1
    table.write_text(text)
    with SimBench(2, lib=tmp_path) as bench:
        bench.connect("cable")
        pilots = [Pilot(handheld, 8) for handheld in bench.handhelds]
        pilots[1].handheld.set_power(False)
        for kind, play in KINDS.items():
            if part.name not in kind:
                play(*pilots)
        assert not any("Traceback" in each.console for each in bench.handhelds)
        if part.name in ("salvo", "admiral"):  # a saved match that needs it says so
            switch_on(pilots[0], saved_match("quick salvo", ["Mom", "Admiral"]))
            pilots[0].choose("Continue")
            assert pilots[0].sees("cannot be played")


@for_parts
def test_a_part_is_named_in_few_files_but_its_own(part):
    word = re.compile(rf"(?<![a-z]){part.name.removesuffix('s')}", re.IGNORECASE)
    naming = [
        path.name
        for path in PACKAGE.rglob("*.py")
        if word.search(path.read_text("utf-8"))
        and owner(".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)) != part.name
    ]
    assert "parts.py" in naming and len(naming) <= 8, naming


PLAIN_MATCH = {
    "": "loader main words",
    "ai": "cadet computer leads",
    "device": "spare",
    "gfx": "canvas targets",
    "layout": "board duel faces grid_view page shots",
    "play": "computers referee session view",
    "rules": "chance chart commentary events fleet grid match table waters",
    "seats": "computer_seat occupant",
    "store": "journal keys save settings",
    "ui": "game",
    "ui.kit": "app cues remarks screen waits",
    "ui.match": "aim battle course flight impact stages turns",
}


def test_what_a_plain_match_loads():
    with SimBench() as bench:
        pilot = Pilot(bench.handhelds[0])
        pilot.start()
        begin_local(pilot)
        reach_aim([pilot], pilot)
        loaded = {}
        for name, module in sorted(pilot.handheld.modules.items()):
            if name.startswith("pocketfleet.") and "__init__" not in module.__file__:
                room, _, module_name = name.removeprefix("pocketfleet.").rpartition(".")
                loaded[room] = f"{loaded.get(room, '')} {module_name}".strip()
    assert loaded == PLAIN_MATCH


MANUAL = (Path(__file__).parents[1] / "docs/architecture.md").read_text("utf-8")
EXAMPLES = re.findall(r"```(?:python|text)\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def package(tmp_path):
    """A copy of the game, with the manual's two parts."""
    package = shutil.copytree(PACKAGE, tmp_path / "pocketfleet")
    for example in EXAMPLES:
        place, _, code = example.partition("\n")
        if place.startswith("Part("):
            table = package / "parts.py"
            table.write_text(table.read_text().replace("\n)\n", f"\n{example})\n"))
        elif place.startswith("# "):
            (package / place.removeprefix("# ")).write_text(code)
    return package


def test_an_added_player_keeps_its_name_and_its_ways_on_a_link(package):
    setup, nvm = setup_of("family", "Mom", "Cadet"), bytearray(b"\xff" * 4096)
    keep_lineup(open_save(nvm), setup.rules, [setup.seats[0], Seat("Sweeper", 4)], is_open=True)
    with SimBench(2, lib=package.parent, nvm=[bytes(nvm), link_lineup("family", "Dad")]) as bench:
        bench.connect("cable")
        pilots = [Pilot(handheld) for handheld in bench.handhelds]
        link_up(pilots)
        for pilot in pilots:
            reach_aim(pilots, pilot)
            assert pilot.sees("Sweeper") and not pilot.sees("Admiral")
        assert read_setup(open_save(bytearray(pilots[0].handheld.nvm))).seats[1].level == 4


def test_a_player_that_hides_an_illegal_fleet_is_named(package):
    player = package / "ai" / "sweeper.py"
    spoiler = "    for fleet in fleets:\n        fleet.put(1, *fleet.spots[:2])\n    return min("
    player.write_text(player.read_text().replace("    return min(", spoiler))
    with SimBench(lib=package.parent) as bench:
        pilot = Pilot(bench.handhelds[0])
        pilot.start()
        pilot.choose("New game", "Seat 2", "Sweeper", "Start")
        bench.wait(1000)
        assert "Sweeper hid an illegal fleet: the battleship" in pilot.handheld.console


def test_the_manuals_two_parts_play_and_come_back_after_a_power_cut(package):
    with SimBench(lib=package.parent) as bench:
        pilot = Pilot(bench.handhelds[0], 8)
        pilot.start()
        pilot.choose("New game")
        pilot.set_up("quick", ["Mom", "Cadet"])
        pilot.choose("Seat 2", "Sweeper", "House rules", "last-stand")
        pilot.press("B")
        pilot.choose("Start")
        reach_aim([pilot], pilot)
        power_cycle_and_continue(pilot)
        play_out([pilot])
        calls = re.findall(r"^(\w+) (\w+):", pilot.handheld.console, re.MULTILINE)
    assert [square for name, square in calls if name == "Sweeper"][:3] == ["A1", "B1", "C1"]
    assert any(one[0] == other[0] for one, other in pairwise(calls)), "nobody called twice"


def test_the_manuals_engine_example(capsys):
    exec(next(example for example in EXAMPLES if "import Game" in example), {})
    lines = capsys.readouterr().out.splitlines()
    assert re.fullmatch("(Ann|Ben) A1: (miss|hit .*)", lines[0]) and lines[-1].startswith("winner")


@pytest.mark.parametrize(
    ("rules", "names", "square", "cause"),
    [
        ("quack", ["Ann", "Ben"], "A1", "not a rule set"),
        ("quick", ["Ann"], "A1", "not for 1 players"),
        ("quick", ["Ann", "Ben"], "J9", "not a square"),
    ],
)
def test_the_engine_names_what_it_refuses(rules, names, square, cause):
    with pytest.raises(ValueError, match=cause):
        Game(rules, names).call(square)
