"""`pocketfleet art`: compile the text drawings in `drawings/` into the handheld's strips.

In a drawing, a line that starts with `=` names some characters, and the rows below it draw them
side by side, `#` for lit and `.` for dark. Lines that start with `;` are comments.
"""

from __future__ import annotations

import argparse
import struct
import unicodedata
from pathlib import Path

from board_sim.game_files import package_folder
from pocketfleet_tools.errors import UserError

DRAWINGS = Path(__file__).with_name("drawings")
Glyphs = dict[str, list[str]]
# The two rows above a letter, three pixels wide.
_MARKS = {
    "\N{COMBINING GRAVE ACCENT}": ("#..", ".#."),
    "\N{COMBINING ACUTE ACCENT}": ("..#", ".#."),
    "\N{COMBINING CIRCUMFLEX ACCENT}": (".#.", "..."),
    "\N{COMBINING TILDE}": ("###", "..."),
    "\N{COMBINING DIAERESIS}": ("#.#", "..."),
    "\N{COMBINING RING ABOVE}": (".#.", ".#."),
}


def read_drawing(path: Path) -> Glyphs:
    """Each character's rows."""
    glyphs: Glyphs = {}
    names: list[str] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("="):
            names = [" " if name == "space" else name for name in line[1:].split()]
        elif line.strip() and not line.startswith(";"):
            rows = line.split()
            if len(rows) != len(names) or set("".join(rows)) - set("#."):
                raise UserError(f"{path.name} line {number}: expected {len(names)} runs of # and .")
            for name, row in zip(names, rows, strict=True):
                glyphs.setdefault(name, []).append(row)
                if len(row) != len(glyphs[name][0]):
                    raise UserError(f"{path.name} line {number}: {name!r} changes its width")
    return glyphs


def doubled(rows: list[str]) -> list[str]:
    """Twice the size, with the gaps in diagonal steps filled in."""

    def lit(x: int, y: int) -> bool:
        return 0 <= y < len(rows) and 0 <= x < len(rows[0]) and rows[y][x] == "#"

    def pixel(x: int, y: int) -> str:
        (column, right), (row, lower) = divmod(x, 2), divmod(y, 2)
        beside, over = column + 2 * right - 1, row + 2 * lower - 1
        step = lit(beside, row) and lit(column, over) and not lit(beside, over)
        return "#" if lit(column, row) or step else "."

    return ["".join(pixel(x, y) for x in range(2 * len(rows[0]))) for y in range(2 * len(rows))]


def _widened(row: str, stretch: int, mark: str) -> str:
    """A slanting mark keeps its shape, and any other is stretched."""
    if mark in "\N{COMBINING GRAVE ACCENT}\N{COMBINING ACUTE ACCENT}":
        return row.center(stretch + 2, ".")
    return row[0] + row[1] * stretch + row[2]


def accented(font: Glyphs) -> Glyphs:
    """The letters of Latin-1 that are a plain one with a mark. A capital is squashed under it."""
    made = {}
    for letter in map(chr, range(0xC0, 0x100)):
        bare, *mark = list(unicodedata.normalize("NFD", letter))
        if letter in "Øø":
            rows = font["O" if letter.isupper() else "o"][:7]
            made[letter] = [
                row[: 6 - y] + "#" + row[7 - y :] if 1 < y < 7 and 6 - y < len(row) else row
                for y, row in enumerate(rows)
            ]
        elif mark == ["\N{COMBINING CEDILLA}"]:
            made[letter] = [*font[bare][:7], ".#".ljust(len(font[bare][0]), ".")]
        elif mark:
            rows = font[bare][:7] if bare != "i" else ["..."] * 3 + [".#."] * 4
            body = [rows[y] for y in (0, 2, 3, 4, 6)] if bare.isupper() else rows[2:]
            stretch = len(rows[0]) - 2
            made[letter] = [_widened(row, stretch, mark[0]) for row in _MARKS[mark[0]]] + body
    return made


def compile_strip(glyphs: Glyphs) -> bytes:
    """The file that `pocketfleet.gfx.canvas.Strip` reads. Short glyphs are padded at the bottom."""
    codes = range(ord(min(glyphs)), ord(max(glyphs)) + 1)
    height = max(map(len, glyphs.values()))
    edges, rows = [0], [""] * height
    for code in codes:
        glyph = glyphs.get(chr(code), [""])
        edges.append(edges[-1] + len(glyph[0]))
        for y in range(height):
            rows[y] += glyph[y] if y < len(glyph) else "." * len(glyph[0])
    row_bytes = (edges[-1] + 31) // 32 * 4  # as in a Bitmap's own memory
    bits = "".join(row.ljust(8 * row_bytes, ".") for row in rows).translate({35: "1", 46: "0"})
    header = struct.pack(f"<BBB{len(edges)}H", codes[0] % 256, len(codes), height, *edges)
    return header + int(bits, 2).to_bytes(height * row_bytes, "big")


def drawings() -> dict[str, Glyphs]:
    """Every drawing, by name. The large font is the small one's capitals and digits, doubled."""
    found = {path.stem: read_drawing(path) for path in sorted(DRAWINGS.glob("*.txt"))}
    plain = found["font"]
    found["font"] = plain | accented(plain)
    found["large"] = {
        name: doubled(rows[:7])
        for name, rows in plain.items()
        if name.isupper() or name.isdigit() or name in " !"
    }
    pages = {"font-0": accented(plain)}
    for name in [name for name in found if name.startswith("font-")]:
        capitals = {
            letter: doubled(rows[:7])
            for letter, rows in (pages.get(name, {}) | found[name]).items()
            if letter.isupper() or not letter.isalpha()
        }
        found[name.replace("font", "large")] = capitals
    found["logo"] = {name: doubled(found["large"][name]) for name in "POCKETFL"}
    return found


def strips() -> dict[str, bytes]:
    """Every strip, by file name."""
    return {f"{name}.bin": compile_strip(glyphs) for name, glyphs in drawings().items()}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has no options."""


def run(args: argparse.Namespace) -> int:
    """Write the strips that have changed."""
    for name, data in strips().items():
        path = package_folder() / "assets" / name
        if not path.exists() or path.read_bytes() != data:
            path.write_bytes(data)
            print("wrote", path)
    return 0
