"""Records as people type them give the output of a clean one."""

import re
from pathlib import Path

import pytest

from pocketfleet_tools.cli import main
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.records.notation import format_fleet, parse_fleet, parse_rules
from pocketfleet_tools.records.replay import replay, review

SAMPLES = Path(__file__).with_name("samples")
FLEET = "battleship A1:D1, cruiser A3:C3, submarine A5:C5, destroyer A7:B7"
whole_matches = pytest.mark.parametrize(
    "out", sorted(SAMPLES.glob("*.out")), ids=lambda path: path.stem
)


def record(turns, rules="quick", ann="Ann", ben="Ben"):
    return f"rules {rules}\nplayer {ann}: {FLEET}\nplayer {ben}: {FLEET}\nfirst {ann}\n{turns}"


def heading_of(out):
    return re.match(r"(?s).*?\nfirst .*?\n", out.with_suffix(".txt").read_text())[0]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("typed/*.txt")), ids=lambda path: path.stem)
def test_a_typed_sample_prints_the_clean_output(path, capsys):
    assert main(["replay", str(path)]) == 0
    assert capsys.readouterr() == ((SAMPLES / "typed/all.out").read_text(), "")


@whole_matches
@pytest.mark.parametrize("fleets", ["given", "on paper"])
def test_the_output_can_take_the_place_of_the_turns(out, fleets):
    heading = heading_of(out)
    if fleets == "on paper":
        heading = re.sub("(?m)^(player .*?:).*", r"\1 paper", heading)
    assert review(heading + out.read_text()) == (out.read_text().splitlines(), [], [])


@whole_matches
def test_every_habit_at_once_changes_nothing(out):
    heading = heading_of(out)
    turns = out.with_suffix(".txt").read_text().removeprefix(heading).splitlines()
    heading = re.sub("(?m)^(rules|player|first) ", r"\1: ", heading)
    heading = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", heading)
    heading = re.sub(r"[,:] (\w+ [A-L]\d)", r"\n  - my \1", heading).replace(":", " to ")
    heading = re.sub("(?m)^(rules|player|first) to ", r"\1:", heading)
    turns = [f"{number}) {turn}" for number, turn in enumerate(turns, 1) if turn[:1] != "#"]
    text = "Rules of war\nFirst match, 3 May\n" + heading + "\n".join(turns)
    assert replay(re.sub(r"\b([A-L])(\d+)\b", r"\1 \2", text)) == out.read_text().splitlines()


@pytest.mark.parametrize(
    "typed",
    [
        "A1-D1, A3-C3, A5-C5, A7-B7",
        "sub A5:C5; big one D1:A1; A3 B3 C3; patrol boat B7 A7",
        "Battleship (4): A1 - D1, Cruiser 3 A3..C3, U-boat from A5 to C5, PT 109 A7/B7.",
        "battleship A1, B1, C1, D1, cruiser A3, C3, submarine A5, B5, C5, destroyer A7, B7",
        "battleship A-1-D-1 cruiser 3A-3C submarine A 5 through C 5 destroyer 7-a:7-b",
        "A5-C5 submarine, A1-D1 battleship, A3-C3 cruiser, A7-B7 destroyer",
        "carrier A1:D1, destroyer A3:C3, destroyer A5:C5, submarine A7:B7",
    ],
)
def test_length_says_which_ship_it_is_and_a_name_breaks_a_tie(typed):
    assert format_fleet(parse_fleet(typed, parse_rules("quick"))) == FLEET


@pytest.mark.parametrize(
    "typed", ["A1:B1, D1, E1", "boats D1, E1, destroyer A1, B1", "A1 B1, boat D1:D1, boat E1"]
)
def test_a_ship_of_one_square_is_told_from_a_list_of_squares(typed):
    fleet = parse_fleet(typed, parse_rules("custom 6x6 2-1-1"))
    assert format_fleet(fleet) == "destroyer A1:B1, boat D1, boat E1"


@pytest.mark.parametrize(
    "typed",
    [
        "Custom 9 x 9, 4 3 3 2, No Touch, named hits.",
        "custom 9\xd79 2,3,4,3 named_hits notouch",
        "custom 9 by 9 4 - 3 - 3 - 2 + no-touch + named-hits",
    ],
)
def test_rules_are_read_however_they_are_spelt(typed):
    assert parse_rules(typed).words == ["custom", "9x9", "4-3-3-2", "no-touch", "named-hits"]


@pytest.mark.parametrize(
    ("rules", "typed", "clean"),
    [
        ("quick", "1 A7\n1 Ben 8 H\nTurn 2: Ann calls B-7", "A7\nH8\nB7"),
        ("quick", "(1) A7 - Hit!\nH8 (missed)\nB7: you sunk my destroyer", "A7\nH8\nB7"),
        ("quick", "A7 hit destroyer\nH8\nB7 hit and sunk\nH7\nB7 hit, sunk", "A7\nH8\nB7\nH7\nB7"),
        ("quick", "A7\nH8\nB7 sank Ben's destroyer\n4. Ben resigned", "A7\nH8\nB7\nresign Ben"),
        ("quick", "Resign: ANN\nBen wins", "resign Ann"),
        ("quick salvo", "A7 hit, B7 sunk, H1 miss, H2", "A7 B7 H1 H2"),
        ("quick salvo", "Ann: A 7 B 7 H 1 H 2: hit sunk miss miss", "A7 B7 H1 H2"),
        ("quick salvo", "A7 hit\nB7 sunk\nH1 miss\nH2 miss", "A7 B7 H1 H2"),
        ("quick weapons", "1. Sonar at B 2 = 6\n2. Ben: sonar H8 0", "sonar B2\nsonar H8"),
        ("quick weapons", "torpedo E7, left: miss miss miss hit", "torpedo E7 left"),
        ("quick weapons", "torpedo E7 left: B7 hit", "torpedo E7 left"),
        ("quick weapons", "strike A1: A1 hit, A2 miss\nH8 miss", "strike A1\nH8"),
        ("quick weapons", "strike A1\nH8 miss", "strike A1\nH8"),
    ],
)
def test_a_turn_is_read_however_it_is_put(rules, typed, clean):
    assert review(record(typed, rules)) == (replay(record(clean, rules)), [], [])


def test_a_players_own_name_for_a_ship_is_understood_in_an_answer():
    text = record("A7\nH8\nB7 sunk patrol boat").replace("destroyer", "patrol boat")
    assert review(text) == (replay(record("A7\nH8\nB7")), [], [])


@pytest.mark.parametrize(("declared", "used"), [("Zo\xeb", "ZOE\u0308"), ("Zoe\u0308", "zo\xeb")])
def test_an_accent_is_the_same_composed_or_not(declared, used):
    text = record(f"{used}: H8\n{used} resigns", ann=declared).replace(
        f"first {declared}", f"first {used}"
    )
    assert replay(text) == [f"{declared} H8: miss", f"{declared} resigns", "winner Ben"]


@pytest.mark.parametrize("rules", ["quick", "quick salvo"])
@pytest.mark.parametrize(
    "names",
    ["A7/H8", "1/2", "A/H", "Ann/Ann Marie", "resign/first", "hit/Miss Ann", "(x/J. R.", "A1 B2/-"],
)
def test_a_name_may_look_like_anything_else(names, rules):
    ann, ben = names.split("/")
    turns = "A7 B7 H1 H2\nH8 A1 A3" if "salvo" in rules else "A7\nH8\nB7"
    plain = replay(record(f"{turns}\nresign Ben", rules))
    expected = [re.sub("Ann|Ben", lambda n: ann if n[0] == "Ann" else ben, line) for line in plain]
    assert replay(record(f"{turns}\nresign {ben}", rules, ann, ben)) == expected
    assert review(record("\n".join(expected), rules, ann, ben)) == (expected, [], [])


@pytest.mark.parametrize(
    "typed",
    [
        "battleship A1 across, cruiser C3 left, sub A5 H, destroyer B7 (west)",
        "destroyer A7 E; submarine C5 w; cruiser A3 horiz.; battleship A1 → ",
        "battleship A1, horizontal, cruiser A3, r, submarine C5, L, destroyer A7H",
        "battleship A1 right cruiser A3 h submarine C5 horizontal left destroyer A7 going east",
        "battleship across from A1, cruiser horizontal A3, A5 right submarine, destroyer H A7",
        "battleship A1 left to right, cruiser C3 right-to-left, sub C5 to the left, A7 across",
        "1. battleship A1 across, 2. cruiser A3:C3 across, 3. U-boat A5, B5, C5, 4. PT A7 across",
        "battleship across A1, B1, C1, D1, cruiser A3, C3, submarine A5 across, destroyer A7:B7",
        "big one (4) A1 east, A3 east 3, U-boat length 3 A5 east, 2 squares A7 east",
        "battleship A1 east, destroyer A3 east, submarine A5 east, patrol boat A7 east",
    ],
)
def test_a_ship_may_be_its_first_square_and_a_direction(typed):
    assert format_fleet(parse_fleet(typed, parse_rules("quick"))) == FLEET


@pytest.mark.parametrize(
    ("words", "ends"),
    [
        ("down/vertical/V/vert/d/S/south/top to bottom", "D4:D6"),
        ("up/N/north/upwards/vertical up/up vertically", "D2:D4"),
        ("SE/south-east/southeast/down right/diagonally down and to the right", "D4:F6"),
        ("NE/north east/up-right", "F2:D4"),
        ("SW/left down", "D4:B6"),
        ("NW/northwest", "B2:D4"),
    ],
)
def test_every_point_of_the_compass(words, ends):
    rules = parse_rules("custom 6x6 3-1 diagonal")
    for word in words.split("/"):
        fleet = parse_fleet(f"cruiser D4 {word}, boat A6", rules)
        assert format_fleet(fleet) == f"cruiser {ends}, boat A6", word


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (
            "battleship A1 up, A3:C3, A5:C5, A7:B7",
            "is 4 squares long, and runs off the grid from A1",
        ),
        ("battleship F1 across, A3:C3, A5:C5, A7:B7", "runs off the grid from F1"),
        ("battleship A1 up down, A3:C3, A5:C5, A7:B7", "'up down' is not one direction"),
        ("Nemo A1 across, A3:C3, A5:C5, Dory A7 across", "the nemo could be 4 or 2 squares long"),
        (f"{FLEET}, cruiser H1 down", "the cruiser is one ship too many"),
        ("battleship A1 across, A3:C3, A5:C5", "the fleet lacks its destroyer"),
        ("battleship E1 SE, A3:C3, A5:C5, A7:B7", "diagonal"),
    ],
)
def test_a_direction_that_leaves_doubt_or_breaks_a_rule_is_refused(typed, cause):
    with pytest.raises(UserError, match=f"line 2: .*{cause}"):
        replay(record("").replace(FLEET, typed, 1))


def test_control_characters_in_a_name_are_spelt_out(tmp_path, capsys):
    (tmp_path / "match.txt").write_text(record("A7\nA7 miss", ann="A\x1bc\x07nn"))
    assert main(["replay", str(tmp_path / "match.txt")]) == 1
    out, err = capsys.readouterr()
    assert out.startswith(r"A\x1bc\x07nn A7: hit Ben") and r"A\x1bc\x07nn's answer" in err
