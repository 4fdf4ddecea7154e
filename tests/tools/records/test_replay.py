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
CAUSES = {
    "diagonal-not-allowed": "destroyer is diagonal",
    "off-grid": "K4 is off the grid",
    "overlap": "cruiser overlaps the carrier",
    "short-volley": "volley of 5 squares, not 3",
    "submarine-parallel": "right angles",
    "submarine-under-two": "under only one ship",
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
        (START.replace("cruiser", "canoe"), "line 2: quick has no ship called 'canoe'"),
        (START.replace("cruiser", "submarine"), "line 2: there is one submarine too many"),
        (START.replace(", destroyer A4:B4", ""), "line 2: the fleet lacks its destroyer"),
        (START.replace("A2:C2", "A2:C3"), "line 2: the cruiser is not straight"),
        (START.replace("A2:C2", "A2:A2"), "line 2: the cruiser must be 3 squares long, not 1"),
        (START.replace("A2:C2", "A2"), "line 2: 'cruiser A2' is not a ship and its ends"),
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
