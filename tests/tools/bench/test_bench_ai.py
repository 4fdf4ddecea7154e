"""`pocketfleet bench ai`, and the strength that it measures, within a small sample's error."""

from statistics import fmean

import pytest
from PIL import Image

from pocketfleet.ai.admiral.notebook import note
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.grid import ROW, count
from pocketfleet.rules.rulesets import whole_grid
from pocketfleet.variants.missions.mission import FEAT, PAR, WON
from pocketfleet_tools.bench.ai import command
from pocketfleet_tools.bench.ai.duels import beats
from pocketfleet_tools.bench.ai.missions import Sortie, stars_earned
from pocketfleet_tools.bench.ai.owners import CLASSIC, PEOPLE, SAME_FLEET, fleets_of
from pocketfleet_tools.bench.ai.seeds import play
from pocketfleet_tools.bench.ai.trials import TAUGHT, UNTAUGHT, Trial, calls_taken
from pocketfleet_tools.cli import main
from pocketfleet_tools.opponents import CADET, Range, make_player


def mean_calls(trial, matches):
    return fmean(play(calls_taken, [trial], matches, seed=1, jobs=1)[trial])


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
    ("rules", "most"), [("russian", 59), ("german", 52), ("grand diagonal", 80)]
)
def test_the_admiral_is_strong_in_other_rules(rules, most):
    assert mean_calls(Trial("admiral", rules), 25) < most


@pytest.mark.parametrize(
    ("owner", "most"), [("lines the edges", 40), ("keeps to one corner", 35), (SAME_FLEET, 22)]
)
def test_the_admiral_learns_a_habit(owner, most):
    assert mean_calls(Trial(TAUGHT, owner=owner), 25) < most


def test_the_fleets_of_people_have_the_shares_of_real_games():
    fleets = [fleet.squares() for fleet in fleets_of(PEOPLE, 1000, Chance(b"people"))]
    rim = CLASSIC.grid ^ whole_grid(8) << ROW + 1
    assert fmean(count(fleet & rim) / 17 for fleet in fleets) == pytest.approx(0.39, abs=0.02)
    assert fmean(fleet & 1 for fleet in fleets) == pytest.approx(0.17, abs=0.03)


def test_the_admiral_expects_a_stranger_at_the_rim():
    wary, plain = (Trial(shooter, owner="lines the edges") for shooter in (UNTAUGHT, "admiral"))
    assert mean_calls(wary, 25) < mean_calls(plain, 25) - 3


def test_weapons_win_matches():
    assert fmean(beats(1, "never", number) for number in range(30)) > 0.7


def test_the_first_mission_is_kind_to_a_cadet_and_the_last_is_not():
    first, last = ([stars_earned(1, Sortie(at, CADET), n) for n in range(25)] for at in (0, -1))
    assert sum(map(bool, first)) > 17
    assert sum(map(bool, last)) < 5
    assert {0, WON | PAR | FEAT} < set(first + last)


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


def test_the_command_prints_every_table_and_draws_one(tmp_path, capsys):
    picture = tmp_path / "ai.png"
    assert main(["bench", "ai", "--matches", "2", "--jobs", "1", "--plot", str(picture)]) == 0
    out = capsys.readouterr().out
    for row in ("german", "family", "people", "lines the edges", "at random", "20. The Last Sea"):
        assert f"\n| {row} " in out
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
        ("--only people --rules quick", "for shooting"),
        ("--rules quick weapons", "--only weapons"),
        ("--plot ai.svg", ".png"),
        ("--plot nowhere/ai.png", "folder that exists"),
    ],
)
def test_bad_options_are_refused_before_any_match(options, cause, capsys):
    assert main(["bench", "ai", *options.split()]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("rows", "cause"), [([["Mine", "quick"]], "Mine: it needs 11 columns"), ([], "is missing")]
)
def test_a_bad_missions_file_is_refused(rows, cause, monkeypatch, capsys):
    monkeypatch.setattr(command, "mission_rows", lambda: rows)
    assert main(["bench", "ai", "--only", "campaign"]) == 2
    assert cause in capsys.readouterr().err


def test_a_plot_does_not_replace_somebody_elses_picture(tmp_path, capsys):
    picture = tmp_path / "holiday.png"
    picture.write_bytes(b"mine")
    assert main(["bench", "ai", "--matches", "2", "--jobs", "1", "--plot", str(picture)]) == 2
    assert picture.read_bytes() == b"mine" and capsys.readouterr().out == ""
