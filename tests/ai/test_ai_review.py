"""The review: its chances against a count of whole fleets, its screens, and `replay --review`."""

import itertools
from pathlib import Path
from statistics import fmean

import pytest
from PIL import Image

from pocketfleet.ai.admiral.chances import find_chances
from pocketfleet.ai.admiral.notebook import note
from pocketfleet.ai.admiral.noticing import noticed
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.chart import Chart
from pocketfleet.rules.events import HIT, MISS
from pocketfleet.rules.grid import ROW, line, mask_of, squares_in
from pocketfleet.rules.waters import Waters
from pocketfleet_tools.bench.ai.owners import CLASSIC, fleets_of
from pocketfleet_tools.bench.ai.reviews import reviewed
from pocketfleet_tools.cli import main
from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.notation import parse_rules
from pocketfleet_tools.records.replay import _refereed
from pocketfleet_tools.records.reviewing import reports
from support.game import link_lineup, link_up, nearly_won, resign, resume

SAMPLES = Path(__file__).parents[1] / "tools/records/samples"


@pytest.mark.parametrize("hits", [b"", b"\x22", b"\x22\x23", b"\x11\x44"])
def test_the_chances_are_near_those_of_counting_every_fleet(hits):
    rules, misses = parse_rules("custom 6x6 4-3"), b"\x00\x32\x25"
    waters, chances = Waters(rules), [0.0] * (6 * ROW)
    assert all(waters.take(at, HIT if at in hits else MISS) for at in hits + misses)
    list(find_chances(Chart(waters).update(), chances))
    free = rules.grid ^ mask_of(misses)
    ways = [[line(at, step, n) for at in squares_in(free) for step in (1, ROW)] for n in (4, 3)]
    fleets = [
        a | b
        for a, b in itertools.product(*ways)
        if not (a & b or (a | b) & ~free or waters.hits & ~(a | b))
    ]
    for square in squares_in(rules.grid ^ waters.answered):
        assert chances[square] == pytest.approx(fmean(f >> square & 1 for f in fleets), abs=0.1)


def test_accuracy_ranks_the_players():
    cadet, captain, admiral = (
        fmean(reviewed(1, ("quick", level), number)[0] for number in range(4))
        for level in ("cadet", "captain", "admiral")
    )
    assert cadet + 10 < captain < admiral - 10


@pytest.mark.parametrize(
    ("owner", "said"),
    [
        ("lines the edges", "favour the rim"),
        ("lays all across", "across"),
        ("no habit", "no habit"),
    ],
)
def test_it_names_a_habit_only_if_there_is_one(owner, said):
    notes = b""
    for fleet in fleets_of(owner, 8, Chance(b"habit")):
        notes = note(notes, fleet)
    assert said in " ".join(noticed(notes, CLASSIC))


def test_every_sample_record_for_two_is_reviewed():
    records = [path.read_text("utf-8") for path in SAMPLES.glob("*.txt")]
    referees = [_refereed(text)[1] for text in records if "family" not in text]
    assert len(referees) > 8
    for report in (report for referee in referees for report in reports(referee)):
        assert all(0 <= slip.chance < slip.best <= 100 for slip in report.slips)


def test_replay_adds_the_review_and_draws_it(capsys, tmp_path):
    record, picture = str(SAMPLES / "quick.txt"), tmp_path / "review.png"
    assert main(["replay", record, "--review", "--plot", str(picture)]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith((SAMPLES / "quick.out").read_text()) and "Accuracy" in printed
    with Image.open(picture) as image:
        assert (0x6A, 0xA5, 0xE0) in [colour for _, colour in image.getcolors(1 << 16)]
    assert main(["replay", record, "--plot", str(picture)]) == 2
    assert main(["replay", str(SAMPLES / "family-four.txt"), "--review"]) == 2
    assert "not family" in capsys.readouterr().err


@pytest.mark.parametrize("board", ["raspberry_pi_pico", "pimoroni_picosystem"])
def test_the_handheld_shows_what_replay_prints(switch_on, board):
    pilot = resume(switch_on(nearly_won(), size=8, board=board))
    pilot.call("C5")
    pilot.await_result()
    pilot.bench.wait(800)
    assert pilot.sees("~Review") and "pocketfleet.ai.admiral.review" not in pilot.handheld.modules
    report = reports(_refereed(record_from_nvm(pilot.handheld.nvm))[1])[0]
    pilot.press("DOWN")
    pilot.await_text(report.figures[0])
    assert pilot.sees(report.figures[1]) and len(report.slips) == 3
    for slip in report.slips:
        pilot.press("A")
        assert pilot.sees(f"Call {slip.number}") and pilot.sees(f"had {slip.best}%")
    pilot.press("A")
    assert pilot.sees("Hiding: Mom")
    pilot.press("A")
    assert pilot.finished() and "pocketfleet.ai.admiral.review" not in pilot.handheld.modules


def test_a_linked_match_is_reviewed(table):
    pilots = table(*(link_lineup("quick", name) for name in ("Mom", "Dad")), link="cable", size=8)
    link_up(pilots)
    resign(pilots[1])
    play_out(pilots)
    pilots[1].bench.wait(800)
    pilots[1].press("DOWN")
    pilots[1].await_text("would have")
    assert pilots[1].sees("Review: Dad")
    pilots[1].press("B")
    assert pilots[1].finished()
