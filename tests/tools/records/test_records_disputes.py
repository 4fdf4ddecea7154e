"""Heard answers: held to the fleets, followed for a paper seat, and ended by a forfeit."""

from pathlib import Path

import pytest

from pocketfleet_tools.cli import main
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.records.replay import replay, review

DISPUTED = Path(__file__).with_name("samples") / "disputed"
FLEET = "battleship A1:D1, cruiser A3:C3, submarine A5:C5, destroyer A7:B7"
SMALL = "custom 6x6 2"


def record(turns, rules="quick", ben=None):
    fleet = "A1:B1" if rules.startswith(SMALL) else FLEET
    turns = turns.replace("/", "\n")
    return f"rules {rules}\nplayer Ann: {fleet}\nplayer Ben: {ben or fleet}\nfirst Ann\n{turns}"


def family(turns, cy="A1:D1, A3:C3, A5:C5, A7:B7, J9:J10"):
    fleet = "A1:D1, A3:C3, A5:C5, A7:B7, A9:B9"
    players = f"player Ann: {fleet}\nplayer Ben: {fleet}\nplayer Cy: {cy}"
    return f"rules family\n{players}\nfirst Ann\n{turns}"


def test_a_false_answer_is_named_and_the_output_is_as_usual(capsys):
    assert main(["replay", str(DISPUTED / "false-answer.txt")]) == 1
    assert capsys.readouterr() == (
        "Ann H9: hit Ben\nnext Ben\n",
        'pocketfleet: line 5 has "miss" where the fleet gives "hit": Ben\'s answer at H9\n',
    )


def test_comments_that_look_like_turns_are_warned_of(capsys):
    assert main(["replay", str(DISPUTED / "hash-numbers.txt")]) == 0
    out, err = capsys.readouterr()
    assert out == "next Ann\n"
    assert [line.split(": ")[1] for line in err.splitlines()] == ["line 5", "line 6", "line 7"]
    assert not review(record("# 1 more go/# took back Ann H9: miss/H8 #1 H9")).warnings


@pytest.mark.parametrize(
    ("rules", "turns", "line", "said", "true"),
    [
        ("quick", "H8 hit", 5, "hit", "miss"),
        ("quick", "A7/H8/B7 hit", 7, "hit", "sunk destroyer"),
        ("quick", "A7/H8/B7 sunk cruiser", 7, "sunk cruiser", "sunk destroyer"),
        ("quick named-hits", "A3 hit submarine", 5, "hit submarine", "hit cruiser"),
        ("quick salvo", "H1 miss/A1 miss/H2 miss/H3 miss", 6, "miss", "hit"),
        ("quick weapons", "sonar B2: 5", 5, "5", "6"),
        ("quick weapons", "torpedo B7 left/Ann B7: miss/Ann A7: hit Ben", 6, "miss", "hit"),
        ("quick", "resign Ann/winner Ann", 6, "winner Ann", "winner Ben"),
    ],
)
def test_each_kind_of_answer_is_checked(rules, turns, line, said, true):
    (dispute,) = review(record(turns, rules)).disputes
    assert dispute.startswith(f'line {line} has "{said}" where') and f'"{true}"' in dispute


@pytest.mark.parametrize(
    ("turn", "wrong"),
    [
        ("A1 hit Ben and Cy", []),
        ("A1 hit", []),
        ("J9 hit", []),
        ("J9 miss Ben, hit Cy", []),
        ("A1 hit Ben", ["Cy"]),
        ("J9 hit Ben", ["Ben", "Cy"]),
        ("A9 miss", ["Ben"]),
    ],
)
def test_in_family_whoever_is_not_named_said_miss(turn, wrong):
    assert [each.split(": ")[1].split("'")[0] for each in review(family(turn)).disputes] == wrong


def test_a_later_fault_points_back_to_the_false_answer():
    with pytest.raises(UserError, match=r'^line 8: .* already over .*note: line 7 has "miss"'):
        replay(record("A1/F6/B1 miss/F5", SMALL))


def test_a_paper_seat_is_taken_at_its_word():
    assert review(record("H8 hit/A1/H7 sunk destroyer/H1/H7 sunk destroyer", ben="Paper")) == (
        [
            "Ann H8: hit Ben",
            "Ben A1: hit Ann",
            "Ann H7: sunk Ben destroyer",
            "Ben H1: miss",
            "Ann H7: sunk Ben destroyer",
            "next Ben",
        ],
        [],
        [],
    )


def test_a_paper_seat_with_a_fleet_is_followed_and_checked():
    output, disputes, _ = review(record("A1 miss", ben=f"paper, {FLEET}"))
    assert (output, len(disputes)) == (["Ann A1: miss", "next Ben"], 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (record("H8", ben="paper"), "line 5: Ben's fleet is not known, so give the answer"),
        (record("sonar B2", "quick weapons", "paper"), "line 5: .* give the sonar's count"),
        (record("strike A1: A1 miss", "quick weapons", "paper"), "line 5: .* as in 'B1 miss'"),
        (record("H8 hit/A1/H7 sunk", ben="paper"), "line 7: these rules name the ship"),
        (record("H8 hit", "quick named-hits", "paper"), "line 5: these rules name the ship"),
        (record("H8 sunk cruiser", ben="paper"), "line 5: no fleet could give Ben's answer at H8"),
        (record("H8 hit/A1/H8 miss", ben="paper"), "line 7: no fleet could give"),
        (record("sonar A1: 5", "quick weapons", "paper"), "line 5: no fleet could give"),
        (family("A1 hit", cy="paper"), "line 6: say whose answer it was"),
    ],
    ids=range(9),
)
def test_a_paper_answer_that_is_missing_or_impossible_is_refused(text, message):
    with pytest.raises(UserError, match=f"^{message}"):
        replay(text)


def test_paper_answers_that_no_fleet_fits_are_named_where_they_stop_fitting():
    turns = "A1 hit/H8/B1 miss/H7/A2 miss/H6/F6 miss"
    assert review(record(turns, ben="paper")).disputes == [
        "line 9: no fleet could give all of Ben's answers up to here"
    ]


LIE = "Ann A1: miss/Ben A1: hit Ann/Ann F6: miss/Ben B1: sunk Ann destroyer/winner Ben"


@pytest.mark.parametrize("ben", ["A1:B1", "paper", "A1:B2", "A1:K1"])
@pytest.mark.parametrize(
    "console",
    [
        f"{LIE}/Ben forfeits/winner Ann",
        f"{LIE}/Ann forfeits/Ben forfeits/void",
        "Ann F6: miss/Ben F6: miss/Ann F6: hit Ben/Ben forfeits/winner Ann",
        "Ann F6: sunk Ben/Ben forfeits/winner Ann",
        "Ann F6: miss/Ben forfeits/winner Ann",
    ],
)
def test_a_record_with_a_forfeit_replays_as_the_console_printed(console, ben):
    assert replay(record(console, SMALL, ben)) == console.split("/")


def test_a_typed_forfeit_gives_the_true_winner_and_says_what_was_false():
    output, disputes, _ = review(record("A1 miss/A1/F6/B1/forfeit Ben", SMALL))
    assert output == f"{LIE}/Ben forfeits/winner Ann".split("/")
    assert [each[:17] for each in disputes] == ['line 5 has "miss"']
    assert review(record("forfeit Ben", SMALL, "A1:B2")).disputes == [
        "line 3: the destroyer is diagonal, which needs the house rule"
    ]
