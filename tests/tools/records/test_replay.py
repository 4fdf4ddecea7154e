"""`pocketfleet replay`: the sample records, the ways people type them, and what is refused."""

import io
import re
from pathlib import Path

import pytest

from pocketfleet_tools.cli import main
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.records.replay import replay

RECORDS = Path(__file__).with_name("samples")
ANN = "player Ann: battleship A1:D1, cruiser A2:C2, submarine A3:C3, destroyer A4:B4"
BEN = ANN.replace("Ann", "Ben")
START = f"rules quick\n{ANN}\n{BEN}\nfirst Ann\n"
ARMED, SALVO = (START.replace("quick", f"quick {switch}") for switch in ("weapons", "salvo"))
CAUSES = {
    "diagonal-not-allowed": "destroyer is diagonal",
    "off-grid": "K4 is off the grid",
    "overlap": "cruiser overlaps the carrier",
    "salvo-shoot-again": "shoot-again does not go with salvo",
    "short-volley": "volley of 5 squares, not 3",
    "submarine-parallel": "right angles",
    "submarine-under-two": "under only one ship",
    "too-crowded": "14 squares are more than a third of 36",
    "weapon-spent": "the sonar is spent",
    "wrong-length": "destroyer must be 2 squares long, not 3",
}


@pytest.mark.parametrize("out", sorted(RECORDS.glob("*.out")), ids=lambda path: path.stem)
def test_a_sample_prints_exactly_its_output(out, capsys):
    assert main(["replay", str(out.with_suffix(".txt"))]) == 0
    assert capsys.readouterr() == (out.read_text(), "")


@pytest.mark.parametrize("path", sorted(RECORDS.glob("refused/*")), ids=lambda path: path.stem)
def test_a_refused_sample_gives_one_message_with_the_line_and_the_cause(path, capsys):
    assert main(["replay", str(path)]) == 2
    out, err = capsys.readouterr()
    line = re.match(r"# (line \d+:)", path.read_text())[1]
    assert not out
    assert re.fullmatch(f"pocketfleet: {line} .*{CAUSES[path.stem]}.*\n", err)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\x1b[0m\n\x1b]0;code.py\x1b\\\x1b[1;32m").encode(),
        lambda text: (text + "# caf\xe9").encode("cp1252"),
        lambda text: text.replace("\n", " \n\n\t").replace(" ", "\xa0 ").encode(),
        lambda text: re.sub(r"\b([A-J])(\d+)\b", r"\2-\1", text).encode(),
        lambda text: re.sub(r"\b([A-J])(\d+)\b", "\\1\u2013\\2", text).encode(),
        lambda text: re.sub(r"\b([A-J]\d+):([A-J]\d+)\b", r"\2 : \1", text).encode(),
        lambda text: re.sub(r"\b(?!Mom|Dad)\w+", lambda word: word[0].swapcase(), text).encode(),
    ],
)
def test_the_way_a_record_is_typed_or_saved_changes_nothing(saved, capsys, monkeypatch):
    data = saved((RECORDS / "salvo.txt").read_text())
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert main(["replay", "-"]) == 0
    assert capsys.readouterr().out == (RECORDS / "salvo.out").read_text()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: the record ends without a 'rules NAME'"),
        (f"rules quick\n{ANN}\n", "line 2: the record ends without a 'first NAME'"),
        (ANN, "line 1: expected a line such as 'rules classic'"),
        ("rules", "line 1: '' is not a rule set"),
        ("rules quick fast", "line 1: 'fast' is not a house rule"),
        ("rules family salvo", "line 1: the house rule salvo is not offered with family"),
        ("rules quick\nA1", "line 2: expected 'player NAME: ships' or 'first NAME'"),
        (f"rules quick\n{ANN}\nfirst Ann", "line 3: quick is for 2 players, not 1"),
        (START.replace("first Ann", ANN.replace("Ann", "Cy")), "line 4: .* at most 2 players"),
        (START.replace("Ben", "ANN"), "line 3: there are two players called 'ANN'"),
        (START.replace("Ben:", "Ben"), "line 3: a player needs a name and a colon"),
        (START.replace("first Ann", "first Cy"), "line 4: 'Cy' is not one of the players"),
        (START.replace("B4", "B4, canoe H7:H8"), "line 2: the canoe is one ship too many"),
        (START.replace("Ann", "A" * 41), "line 2: the name .* is longer than 40 characters"),
        (START.replace("A2:C2", "A2 B2 D2"), "line 2: the cruiser is not one straight run"),
        (START.replace(", cruiser A2:C2", "\ncruiser A2:C9"), "line 3: C9 is off the grid"),
        (START.replace(ANN, "player Ann"), "line 2: Ann has no ships; .* write 'paper'"),
        (START.replace("Ben:", "Ben").replace("1:", "1-"), "line 3: a player needs a name"),
        ("Rules of the house\nrules chess", "line 2: 'chess' is not a rule set"),
        ("rules custom 9x8 4-3", "line 1: a grid is square"),
        ("rules custom no touch", "line 1: custom needs a grid"),
        (START + "Ben: A1", "line 5: it is Ann's turn, not Ben's"),
        (START + "Cy: A1", "line 5: 'cy' is not a square, such as D5, nor one of the players"),
        (START + "Cy resigns", "line 5: 'cy' is not a square"),
        (START + "resign Cy", "line 5: 'cy' is not one of the players"),
        (START + "3.", "line 5: a turn needs a square"),
        (START + "A1 splash", "line 5: 'splash' is not a square"),
        (START + "H8 miss again", "line 5: 'again' is not a square or an answer"),
        (START + "A1 hit canoe", "line 5: Ben has no ship called 'canoe'"),
        (START + "A1 hit Ann", "line 5: Ann does not answer this call"),
        (START + "A1 hit miss", "line 5: Ben has two answers"),
        (START + "sonar A1", "line 5: a sonar needs the house rule weapons"),
        (ARMED + "sonar A1: hit", "line 5: a sonar's answer is a count"),
        (ARMED + "torpedo A1", "line 5: a torpedo needs up, down"),
        (ARMED + "torpedo H1 left: hit", "line 5: give each of a weapon's answers after"),
        (ARMED + "strike G7\nAnn A1: hit", "line 6: the strike does not call A1"),
        (ARMED + "strike G7\nG6 miss", "line 6: this may be an answer to the strike or the next"),
        (SALVO + "H1 miss\nH2 miss", "line 5: Ann must call a volley of 4 squares, not 2"),
        (SALVO + "H1 miss\nBen H2 miss", "line 5: Ann must call a volley of 4 squares, not 1"),
        (SALVO + "H1 miss\nnext Ann\nH2", "line 7: Ann's last turn is not finished"),
        (START.replace(", destroyer A4:B4", ""), "line 2: the fleet lacks its destroyer"),
        (START.replace("A2:C2", "A2:C3"), "line 2: the cruiser is not straight"),
        (START.replace("A2:C2", "A2:A2"), "line 2: the cruiser must be 3 squares long, not 1"),
        (START.replace("A2:C2", "A2"), "line 2: the cruiser must be 3 squares long, not 1"),
        (START.replace(" A2:C2", ""), "line 2: 'cruiser' is not a ship and its ends"),
        (START.replace("quick", "quick no-touch"), "line 2: the cruiser touches the battleship"),
        (START + "A0", "line 5: A0 is off the grid, which runs from A1 to H8"),
        (START + "fire", "line 5: 'fire' is not a square"),
        (START + "A1 A2", "line 5: Ann must call one square, not 2"),
        (START + "first Ben", "line 5: 'first' cannot come after"),
        (START + "resign Ann\nA1", r"line 6: the match is already over \(winner Ben\)"),
        (
            START.replace("quick", "quick salvo") + "A1,A2,A3,a-1",
            "line 5: A1 is in the volley twice",
        ),
    ],
)
def test_a_faulty_record_is_refused(text, message):
    with pytest.raises(UserError, match=f"^{message}"):
        replay(text)


@pytest.mark.parametrize(
    "text",
    [
        START.replace("Ann", "n" * 250_000),
        START.replace("first Ann", "first " + "n" * 900),
        START + "A1 " * 250_000,
        START + ", " * 50_000 + "x",
        START.replace("first Ann", "A1\n" * 500),
        START.replace("Ann", "a 1 " * 400, 1),
        START + "next Ann\n" * 5000,
        "#1 A1\n" * 5000,
    ],
    ids=range(8),
)
def test_a_huge_record_gets_a_short_message(text):
    with pytest.raises(UserError, match=r"^line \d+: .{10,150}$"):
        replay(text)


def test_a_file_that_is_no_record_is_refused(tmp_path, capsys):
    (tmp_path / "huge").write_bytes(b"#" * (2 << 20))
    (tmp_path / "binary").write_bytes(bytes(range(256)))
    for name, cause in [
        ("no", "cannot read"),
        (".", "cannot read"),
        ("huge", "1 MiB"),
        ("binary", "line 1"),
    ]:
        assert main(["replay", str(tmp_path / name)]) == 2
        assert cause in capsys.readouterr().err


@pytest.mark.parametrize("name", ["Zoë", "Éa", "Œ", "Šárka", "Søren\u2019s", "ÿþ"])
@pytest.mark.parametrize(
    ("encoding", "mark"),
    [
        ("utf-8", ""),
        ("utf-8", "\ufeff"),
        ("utf-16-le", "\ufeff"),
        ("utf-16-be", "\ufeff"),
        ("cp1252", ""),
    ],
)
def test_a_short_record_keeps_its_accents(name, encoding, mark, tmp_path, capsys):
    fleet = "battleship A1:D1, cruiser A3:C3, submarine A5:C5, destroyer A7:B7"
    record = f"rules quick\rplayer {name}: {fleet}\rplayer B: {fleet}\rfirst B\rH8"
    for text, status in ((record, 0), (f" {name}", 2)):
        (tmp_path / "match.txt").write_bytes((mark + text).encode(encoding))
        assert main(["replay", str(tmp_path / "match.txt")]) == status
    printed = capsys.readouterr()
    assert printed.out == f"B H8: miss\nnext {name}\n"
    assert f"not '{name}'" in printed.err


@pytest.mark.parametrize("data", [b"", b"\xff\xfe\n\0", b"\xef\xbb\xbf"])
def test_an_empty_file_is_said_to_lack_its_rules(data, tmp_path, capsys):
    (tmp_path / "match.txt").write_bytes(data)
    assert main(["replay", str(tmp_path / "match.txt")]) == 2
    assert "ends without a 'rules NAME' line" in capsys.readouterr().err


@pytest.mark.parametrize("data", [b"\xff\xfe", b"\xff\xfer\0u", b"\x81\x8d\xff rules"])
def test_a_file_that_is_no_text_is_refused_in_one_line(data, tmp_path, capsys, caplog):
    (tmp_path / "match.txt").write_bytes(data)
    assert main(["replay", str(tmp_path / "match.txt")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("pocketfleet: line 1:") and not caplog.records


def test_a_name_that_the_terminal_lacks_is_escaped(tmp_path, monkeypatch):
    (tmp_path / "match.txt").write_text(START.replace("Ann", "Zoë"), encoding="utf-8")
    monkeypatch.setattr("sys.stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii"))
    assert main(["replay", str(tmp_path / "match.txt")]) == 0
    assert terminal.buffer.getvalue().strip() == rb"next Zo\xeb"


def test_the_manuals_records_give_the_output_that_it_shows():
    manual = (RECORDS.parents[3] / "docs/records.md").read_text(encoding="utf-8")
    blocks = manual.split("```\n")[1::2]
    shown = [(text, blocks[n + 1]) for n, text in enumerate(blocks) if "\nfirst " in text]
    assert len(shown) == 2
    for text, output in shown:
        assert replay(text) == output.splitlines()
