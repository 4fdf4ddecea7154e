"""`play --record` keeps every match, and every file that was there."""

import os
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from pocketfleet_tools.play.record_files import RecordFiles
from pocketfleet_tools.play.script import parse_script
from pocketfleet_tools.play.tabletop import Plan, Tabletop
from pocketfleet_tools.records import from_nvm
from pocketfleet_tools.records.replay import replay
from support.drives import contents
from support.game import nearly_won, resume, step_until

BEGUN = b"rules custom 6x6 2\nplayer Ann: destroyer A1:B1\nplayer Ben: paper\nfirst Ann\n"
WON = BEGUN + b"resign Ben\n"
OTHER = BEGUN.replace(b"A1:B1", b"C3:C4")


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def follow(tmp_path, monkeypatch):
    """One run of the simulator, in which the saved match has each of these records in turn."""
    monkeypatch.setattr(from_nvm, "record_from_nvm", lambda nvm: nvm.decode() or None)

    def follow(*records):
        files = RecordFiles(Path("match.txt"))
        told = [str(path) for path in map(files.store, records) if path]
        return SimpleNamespace(files=contents(tmp_path), told=told)

    return follow


def test_one_match_has_one_file_whatever_is_taken_back_or_entered(follow):
    entered = WON.replace(b"paper", b"destroyer F1:F2")
    run = follow(b"", BEGUN, BEGUN + b"Ann A1: miss\n", BEGUN, WON, entered)
    assert (run.files, run.told) == ({"match.txt": entered}, [])


def test_files_that_were_there_are_kept(follow):
    mine = {"match.txt": b"my notes", "match-2.txt": WON}
    for name, content in mine.items():
        Path(name).write_bytes(content)
    run = follow(BEGUN)
    assert (run.files, run.told) == (mine | {"match-3.txt": BEGUN}, ["match-3.txt"])


@pytest.mark.parametrize("rematch", [[b"", BEGUN], [OTHER]], ids=["same fleet", "straight on"])
def test_the_next_match_gets_the_next_file(follow, rematch):
    assert follow(BEGUN, WON, *rematch).files == {"match.txt": WON, "match-2.txt": rematch[-1]}


def test_a_match_that_is_continued_another_day_goes_on_in_its_file(follow):
    follow(BEGUN)
    assert follow(BEGUN, WON).files == {"match.txt": WON}


def test_every_match_of_a_script_is_kept_and_its_file_is_told(toy, monkeypatch):
    def record_from_nvm(nvm):
        return ["", WON.decode(), OTHER.decode()][nvm.count(b"A")] or None

    monkeypatch.setattr(from_nvm, "record_from_nvm", record_from_nvm)
    plan = Plan(code=toy, script=parse_script("A A", 1))
    with closing(Tabletop(plan, record=RecordFiles(Path("match.txt")))) as table:
        assert "# This match is recorded in match-2.txt." in table.new_lines()
    assert (Path("match.txt").read_bytes(), Path("match-2.txt").read_bytes()) == (WON, OTHER)


def test_again_keeps_the_record_of_the_match_that_was_won(switch_on):
    pilot, files = resume(switch_on(nearly_won())), RecordFiles(Path("match.txt"))

    def recording_until(condition):
        def recorded():
            files.store(pilot.handheld.nvm)
            return condition()

        step_until([pilot], recorded)

    pilot.size = 8
    pilot.call("C5")
    recording_until(lambda: pilot.sees("[Again"))
    pilot.bench.wait(2000)
    pilot.press("A")
    recording_until(pilot.aiming)
    assert replay(Path("match.txt").read_text())[-1] == "winner Mom"
    assert replay(Path("match-2.txt").read_text())[-1] == "next Mom"


def test_a_read_only_record_is_not_added_to(tmp_path):
    (path := tmp_path / "match.txt").write_text("")
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("this user may write to any file")
    assert RecordFiles(path).store(nearly_won()) == tmp_path / "match-2.txt"
