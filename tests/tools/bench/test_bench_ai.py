"""`pocketfleet bench ai`, and the strength that it measures, within a small sample's error."""

from statistics import fmean

import pytest
from PIL import Image

from pocketfleet.ai.notes import note
from pocketfleet.rules.chance import Chance
from pocketfleet_tools.bench.ai.owners import CLASSIC, SAME_FLEET, fleets_of
from pocketfleet_tools.bench.ai.trials import TAUGHT, Trial, play
from pocketfleet_tools.cli import main
from pocketfleet_tools.opponents import Range, make_player


def mean_calls(trial, matches):
    return fmean(play([trial], matches, seed=1, jobs=1)[trial])


@pytest.mark.parametrize(
    ("shooter", "least", "most"),
    [
        ("random", 94, 97),
        ("cadet", 68, 78),
        ("captain", 52, 58),
        ("textbook", 43, 47),
        ("admiral", 42, 46),
    ],
)
def test_each_shooter_is_as_strong_as_it_should_be(shooter, least, most):
    assert least < mean_calls(Trial(shooter), 150) < most


@pytest.mark.parametrize(
    ("owner", "most"), [("lines the edges", 40), ("keeps to one corner", 35), (SAME_FLEET, 22)]
)
def test_the_admiral_learns_a_habit(owner, most):
    assert mean_calls(Trial(TAUGHT, owner=owner), 25) < most


def test_notes_stay_small_and_a_new_habit_takes_over():
    notes, chance = b"", Chance(b"habits")
    old, new = (fleets_of(SAME_FLEET, 40, chance) for _ in range(2))
    for fleet in old + new:
        notes = note(notes, fleet)
    assert len(notes) == 55
    assert Range(make_player("admiral", CLASSIC, chance, notes)).sink(new[0]) < 25


def test_any_notes_at_all_leave_an_admiral_that_finishes():
    chance = Chance(b"garbage")
    odd = [b"\xff" * 55, b"\x01" + bytes(54), b"\xff" + bytes(54), b"\x01" + b"\xff" * 54, b"short"]
    for notes in odd + [chance.draw(55) for _ in range(10)]:
        (fleet,) = fleets_of("no habit", 1, chance)
        assert Range(make_player("admiral", CLASSIC, chance, notes)).sink(fleet) <= 100


def test_the_command_prints_three_tables_and_draws_one(tmp_path, capsys):
    picture = tmp_path / "ai.png"
    assert main(["bench", "ai", "--matches", "2", "--jobs", "1", "--plot", str(picture)]) == 0
    out = capsys.readouterr().out
    assert all(word in out for word in ("Shooting", "| family ", "Hiding", "| lines the edges"))
    with Image.open(picture) as image:
        assert len(image.getcolors(1 << 16)) > 3


def test_the_figures_depend_on_the_seed_and_not_on_the_jobs(capsys):
    tables = []
    for options in (["--jobs", "1"], ["--jobs", "2"], ["--jobs", "1", "--seed", "2"]):
        assert main(["bench", "ai", "--matches", "4", "--rules", "quick", "unnamed", *options]) == 0
        tables.append(capsys.readouterr().out)
    assert tables[0] == tables[1] != tables[2]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--matches 1", "at least 2"),
        ("--jobs 0", "at least 1"),
        ("--rules chess", "not a rule set"),
        ("--only hiding --rules quick", "for shooting"),
        ("--plot ai.svg", ".png"),
        ("--plot nowhere/ai.png", "folder that exists"),
    ],
)
def test_bad_options_are_refused_before_any_match(options, cause, capsys):
    assert main(["bench", "ai", *options.split()]) == 2
    assert cause in capsys.readouterr().err
