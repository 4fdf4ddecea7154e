"""The printable sheets."""

import re
import string
import zlib
from pathlib import Path

import pytest

from pocketfleet_tools.manual.sheets import PAPERS, fleets_for, sheet, write_sheets

DOCS = Path(__file__).parents[3] / "docs"


def drawn(path):
    """A booklet's other bytes depend on the versions of zlib and of fontTools."""
    pdf = path.read_bytes()
    if path.name[0].isdigit():
        return pdf
    streams = re.findall(rb"FlateDecode\n/Length \d+\n>>\nstream\n(.*?)\nendstream", pdf, re.DOTALL)
    pages = [page for page in map(zlib.decompress, streams) if b" Td " in page]
    assert len(pages) == 7
    return pages, re.findall(rb"<\w{4}> <\w{4}>", pdf)  # and the letter that each glyph is


def test_the_committed_sheets_are_current_and_the_manual_links_each(tmp_path):
    write_sheets(tmp_path)
    made, kept = ({p.name: drawn(p) for p in f.iterdir()} for f in (tmp_path, DOCS / "sheets"))
    assert made == kept, "run `pocketfleet pictures`"
    manual = "".join((DOCS / name).read_text("utf-8") for name in ("rules.md", "languages.md"))
    assert set(re.findall(r"\(sheets/(.*?)\)", manual)) == set(made) and len(made) == 22


def test_a_russian_booklet_has_no_english_but_the_games_name_and_the_columns():
    _, glyphs = drawn(DOCS / "sheets/ru-a4.pdf")
    letters = {chr(int(each[-5:-1], 16)) for each in glyphs}
    assert set("Линкор") < letters
    assert letters & set(string.ascii_letters) == set("PocketFleet" + "x" + "ABCDEFGHIJKL")


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", [6, 8, 10, 12])
def test_a_sheet_has_two_labelled_grids_within_a_printers_reach(size, paper):
    pdf, (width, height) = sheet(size, paper).decode("latin-1"), PAPERS[paper]
    placed = re.findall(r"(\S+) (\S+) Td \((.*)\) Tj", pdf)
    labels = [words for _, _, words in placed if len(words) <= 2]
    assert labels[::2] == [*"ABCDEFGHIJKL"[:size]] * 2
    assert labels[1::2] == [str(row + 1) for row in range(size)] * 2
    ends, boxes = (re.findall(rf"(\S+) (\S+) {mark} S", pdf) for mark in ("l", "8.00 -8.00 re"))
    assert ends and boxes
    points = [each[:2] for each in placed] + ends + boxes
    assert all(28 < float(x) < width - 28 and 28 < float(y) < height - 28 for x, y in points)
    assert "boxed game letters its rows" in pdf


def test_a_sheet_lists_the_fleets_of_its_size():
    assert list(fleets_for(10)) == ["classic, salvo", "family", "russian", "german"]
    assert (fleets_for(10)["german"]["destroyer", 3], fleets_for(7)) == (3, {})
