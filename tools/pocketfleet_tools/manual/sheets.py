"""Printable sheets for somebody who plays with a pencil: two grids, and the fleets to tick off."""

from __future__ import annotations

from collections import Counter
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path

from fpdf import FPDF

from pocketfleet.rules.commentary import ship_title
from pocketfleet.rules.rulesets import (
    CUSTOM,
    LARGEST_GRID,
    LONGEST_SHIP,
    MOST_SHIPS,
    RULE_SETS,
    SMALLEST_GRID,
    make_rules,
)
from pocketfleet.variants.weapons.reach import WEAPON_NAMES
from pocketfleet_tools.languages.catalogues import SHEET, every_catalogue, translations

PAPERS = {"a4": (595, 842), "letter": (612, 792)}  # in points, as is all below
_MARGIN, _GRID, _LEADING, _TICK = 40, 276, 11, 8
_THIN, _HEAVY = 0.4, 2.2
_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # fixed, so that every run gives the same bytes
_SIZES = range(SMALLEST_GRID, LARGEST_GRID + 1)
_FONTS = {"": "SourceSansPro-Regular.ttf", "B": "SourceSansPro-Bold.ttf"}
Ships = Counter[tuple[str, int]]  # how many there are of each name and length


class _Document(FPDF):
    """A PDF in one language."""

    def __init__(self, paper: str, title: str, code: str = "") -> None:
        super().__init__(unit="pt", format=PAPERS[paper])
        self.set_title(title)
        self.set_creation_date(_DATE)
        self.typeface = "Helvetica"
        self._words: dict[str, list[str]] = {}
        if code:
            catalogue = every_catalogue()[code]
            # Ships and rules go by the names that the handheld has for them.
            self._words = translations(catalogue, None) | translations(catalogue, SHEET)
            self.set_lang(code)
            self.typeface = "Source Sans"  # since a PDF's own fonts have no Cyrillic
            for style, name in _FONTS.items():
                self.add_font(
                    self.typeface, style, str(files("font_source_sans_pro") / "files" / name)
                )

    def say(self, text: str, **fields: object) -> str:
        """As the game's own `say`."""
        return self._words.get(text, [text])[0].format(**fields)


def write_sheets(folder: Path) -> None:
    """For each size of paper: in English one for each grid, and in other languages a booklet."""
    folder.mkdir(exist_ok=True)
    for paper in PAPERS:
        for size in _SIZES:
            (folder / f"{size}x{size}-{paper}.pdf").write_bytes(sheet(size, paper))
        for code in every_catalogue():
            (folder / f"{code}-{paper}.pdf").write_bytes(booklet(code, paper))


def sheet(size: int, paper: str) -> bytes:
    """The PDF."""
    page = _Document(paper, f"Pocket Fleet {size} x {size}")
    page.set_compression(False)  # builds of zlib differ in their output
    _add_sheet(page, size)
    return bytes(page.output())


def booklet(code: str, paper: str) -> bytes:
    """A PDF with a page for each size of grid, so that they share one copy of the font."""
    pages = _Document(paper, "Pocket Fleet", code)
    for size in _SIZES:
        _add_sheet(pages, size)
    return bytes(pages.output())


def _add_sheet(page: _Document, size: int) -> None:
    page.add_page()
    panel, foot = _MARGIN + _GRID + 50, page.h - _MARGIN
    _text(page, _MARGIN, _MARGIN + 12, f"Pocket Fleet {size} x {size}", 16, bold=True)
    # Translators: Before a line for the player's name.
    name = page.say("Name")
    _text(page, panel, _MARGIN + 12, name, 9)
    blank = panel + int(page.get_string_width(name)) + 6
    _line(page, blank, _MARGIN + 13, page.w - _MARGIN - blank, 0, _THIN)
    half = (foot - _MARGIN - 52) // 2
    # Translators: Over the two grids. A call is a shot.
    titles = page.say("Target: my calls"), page.say("My fleet: their calls")
    for number, title in enumerate(titles):
        top = _MARGIN + 42 + number * half
        _text(page, _MARGIN, top, title, 11, bold=True)
        _grid(page, _MARGIN + 22, top + 22, size)
        _fleets(page, panel, top + 29, size)
    notes = (
        # Translators: One line, of 120 letters at most.
        page.say(
            "Columns are lettered and rows numbered, as on the handheld: "
            "B5 is two across and five down."
        ),
        # Translators: One line, of 120 letters at most.
        page.say(
            "The boxed game letters its rows. Go by its own labels: the calls are the same, "
            "and only the picture is flipped."
        ),
    )
    for row, note in enumerate(notes):
        _text(page, _MARGIN, foot + (row - 1) * _LEADING, note, 9)


def fleets_for(size: int) -> dict[str, Ships]:
    """The fleets of the rule sets on a grid, under their names. Those that are the same share."""
    names: dict[tuple[tuple[str, int], ...], list[str]] = {}
    for rules in (make_rules(row << 4) for row in range(len(RULE_SETS))):
        if rules.size == size and rules.code != CUSTOM:
            ships = tuple(zip(rules.ships, rules.lengths, strict=True))
            names.setdefault(ships, []).append(rules.name)
    return {", ".join(each): Counter(ships) for ships, each in names.items()}


def _grid(page: _Document, left: float, top: float, size: int) -> None:
    cell = _GRID / size
    for n in range(size + 1):
        weight = _HEAVY if n % 5 == 0 or n == size else _THIN
        _line(page, left + n * cell, top, 0, _GRID, weight)
        _line(page, left, top + n * cell, _GRID, 0, weight)
    for n in range(size):
        letter, number, middle = chr(ord("A") + n), str(n + 1), (n + 0.5) * cell
        _text(page, left + middle - (1.5 if letter == "I" else 3.6), top - 5, letter, 11)
        _text(page, left - 5 - 6.1 * len(number), top + middle + 4, number, 11)


def _fleets(page: _Document, left: float, y: float, size: int) -> None:
    weapons = Counter((name, 1) for name in WEAPON_NAMES.values())
    fleets = fleets_for(size)
    for names, ships in fleets.items():
        title = ", ".join(map(page.say, names.split(", ")))
        y = _tick_list(page, left, y, title, ships)
    if len(fleets) <= 1:
        # Translators: Over blank lines for a fleet. It has from 12 to 48 squares in all.
        title = page.say("custom: {most} squares at most", most=size * size // 3)
        _text(page, left, y, title, 9, bold=True)
        for _ in range(MOST_SHIPS):
            y += _LEADING
            _line(page, left, y + 1, 54, 0, _THIN)
            _ticks(page, left + 62, y, LONGEST_SHIP)
        y += _LEADING + 4
    _tick_list(page, left, y, page.say("with weapons"), weapons)


def _tick_list(page: _Document, left: float, y: float, title: str, ships: Ships) -> float:
    """Give where the next one can start."""
    _text(page, left, y, title, 9, bold=True)
    for (name, length), count in ships.items():
        y += _LEADING
        _text(page, left, y, page.say(ship_title(name)), 9)
        for ship in range(count):
            _ticks(page, left + 62 + ship * (length + 1) * _TICK, y, length)
    return y + _LEADING + 4


def _ticks(page: _Document, left: float, baseline: float, count: int) -> None:
    page.set_line_width(_THIN)
    for along in range(count):
        page.rect(left + along * _TICK, baseline + 1 - _TICK, _TICK, _TICK)


def _line(page: _Document, x: float, y: float, across: float, down: float, weight: float) -> None:
    page.set_line_width(weight)
    page.line(x, y, x + across, y + down)


def _text(
    page: _Document, x: float, baseline: float, words: str, size: int, bold: bool = False
) -> None:
    page.set_font(page.typeface, "B" if bold else "", size)
    page.text(x, baseline, words)
