"""Screens against stored pictures, and the compiled art against its drawings."""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageSequence

from board_sim.game_files import package_folder
from pocketfleet_tools import art, cli
from pocketfleet_tools.manual import command as pictures
from pocketfleet_tools.pilot import play_out
from support.game import (
    QUICK,
    WIDE,
    link_lineup,
    link_up,
    nearly_void,
    nearly_won,
    open_lobby,
    resign,
    resume,
    saved_match,
)

DOCS = Path(__file__).resolve().parents[2] / "docs"


def menus(table):
    (pilot,) = table(nearly_won(WIDE[:2]), size=8)
    pilot.await_text("[Start")
    yield "title", pilot
    resume(pilot).call("C5")
    pilot.await_result()
    pilot.bench.wait(1000)
    pilot.press("B")
    pilot.choose("Records")
    yield "records", pilot
    pilot.press("B")
    pilot.choose("Settings")
    yield "settings", pilot
    pilot.choose("Reset settings")
    yield "question", pilot
    pilot.press("B", "B")
    pilot.choose("How to play", "classic")
    pilot.press("A")
    yield "help", pilot
    pilot.press("B", "B")
    pilot.choose("Self-test")
    pilot.press("UP", "A")
    yield "self-test", pilot


def unnamed(table):
    calls = "A7 A1 B7 H2 A1 B1 B1 H4 F6 A3"
    (pilot,) = table(saved_match("quick unnamed", (WIDE[0], "Admiral"), [QUICK] * 2, calls), size=8)
    resume(pilot).await_turn()
    pilot.press("B")
    pilot.choose("Hint")
    pilot.agree()
    pilot.await_turn()
    yield "hint", pilot


def family(table):
    (pilot,) = table(nearly_void(WIDE))
    resume(pilot).await_turn()
    yield "six-seats", pilot
    pilot.press("B")
    pilot.choose("Calls")
    pilot.await_text("miss")
    yield "calls", pilot
    pilot.press("B")
    pilot.choose("Sheet", WIDE[1])
    yield "narrowed", pilot
    pilot.call("D1")
    pilot.await_text("Void match", 30_000)
    yield "void", pilot
    pilot.press("B")
    yield "void-fleets", pilot


def submarine(table):
    fleet = "battleship B2:E2, submarine C1:C3, submarine F5:H7, pt G6:H5, pt A9:B9"
    (pilot,) = table(saved_match("family diagonal", (WIDE[0], "Cadet"), [fleet] * 2, "A1 B2"))
    resume(pilot).await_turn()
    pilot.press("B")
    yield "submarines", pilot


def lobby(table):
    parties = [link_lineup("family", *WIDE[n : n + 2]) for n in (0, 2, 4)]
    pilots = host, guest, _ = table(*parties, link="cable")
    open_lobby(pilots)
    host.bench.wait(3000)
    yield "hosting", host
    yield "joining", guest


def linked(table):
    pilots = host, guest = table(*[link_lineup("quick", n) for n in WIDE[:2]], link="cable")
    link_up(pilots)
    resign(guest)
    play_out(pilots)
    host.bench.wait(3000)
    yield "verified", host


@pytest.mark.parametrize("scene", [menus, unnamed, family, submarine, lobby, linked])
def test_key_screens_are_as_stored(table, stored_picture, scene):
    changed = [n for n, p in scene(table) if not stored_picture(p.handheld.pixels(), n + ".png")]
    assert not changed


def test_the_manual_shows_todays_screens(proof, stored_picture):
    screens, folder = dict(pictures.screens()), DOCS / "pictures"
    changed = [n for n in screens if not stored_picture(screens[n], folder / n, pictures.SCALE)]
    assert not changed
    manual = "".join(page.read_text() for page in DOCS.glob("*.md"))
    assert set(re.findall(r"screen-[\w-]+\.png", manual)) == set(screens)


def test_one_command_makes_every_picture(tmp_path, monkeypatch):
    def two_matches(measure, trials, matches, seed, jobs):
        return play(measure, trials, 2, seed, 1)

    play = pictures.ai.play
    monkeypatch.setattr(pictures.ai, "play", two_matches)
    # It is slow to draw, and has a test of its own.
    monkeypatch.setattr(pictures, "colour_sheet", lambda: Image.new("RGB", (1, 1)))
    shutil.copy(DOCS / "building.md", tmp_path)
    assert cli.main(["pictures", str(tmp_path), "--all"]) == 0
    made = {path.name for path in (tmp_path / "pictures").iterdir()}
    photographs = {"web.jpg"}
    assert made == {path.name for path in (DOCS / "pictures").iterdir()} - photographs
    demo = tmp_path / "pictures/demo.gif"
    with Image.open(demo) as film:
        assert 15_000 < sum(f.info["duration"] for f in ImageSequence.Iterator(film)) < 30_000
    assert demo.stat().st_size < 400_000


@pytest.mark.parametrize("suffix", ["py", "mpy"])
def test_the_strips_are_found_from_source_and_precompiled(suffix):
    source = (package_folder() / "assets/__init__.py").read_text()
    names = {"__file__": f"/lib/pocketfleet/assets/__init__.{suffix}"}
    exec(re.search(r"^FOLDER = .*", source, re.MULTILINE)[0], names)
    assert names["FOLDER"] == "/lib/pocketfleet/assets/"


def test_pictures_refuses_a_folder_that_is_not_the_docs(tmp_path, capsys):
    assert cli.main(["pictures", str(tmp_path)]) == 2
    assert "building.md is missing" in capsys.readouterr().err


def test_the_compiled_strips_equal_their_drawings():
    compiled = {path.name: path.read_bytes() for path in package_folder().glob("assets/*.bin")}
    assert compiled == art.strips(), "run `pocketfleet art`"
