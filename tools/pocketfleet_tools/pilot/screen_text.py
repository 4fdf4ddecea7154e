"""Reading a handheld's screen from its pixels alone, so that it works on the emulated chip too."""

from __future__ import annotations

import random
from functools import cache, lru_cache

from board_sim.driver import size_of
from pocketfleet_tools.art import Glyphs, drawings


@cache
def _glyphs(strip: str) -> Glyphs:
    """A strip; "names" is the font at twice its size, and "huge" the large font."""
    if plain := {"names": "font", "huge": "large"}.get(strip):
        return {
            name: ["".join(2 * mark for mark in row) for row in rows for _ in range(2)]
            for name, rows in _glyphs(plain).items()
        }
    pages = [glyphs for name, glyphs in drawings().items() if name.split("-")[0] == strip]
    return {name: rows for glyphs in pages for name, rows in glyphs.items()}


@cache
def _pattern(text: str, strip: str, inverted: bool) -> list[bytes]:
    glyphs = _glyphs(strip)
    height = 7 if strip == "font" else max(map(len, glyphs.values()))  # tails may touch a border
    padded = [glyphs[c] + ["." * len(glyphs[c][0])] * height for c in text]
    gap = ".." if strip in ("names", "huge") else "."
    rows = [gap.join(glyph[y] for glyph in padded) for y in range(height)]
    return [bytes((mark == "#") != inverted for mark in row) for row in rows]


@cache
def _probes(
    text: str, strip: str, inverted: bool, width: int, height: int
) -> tuple[int, list[tuple[int, int]]]:
    """Where the text could start, and each of its pixels' offset and value, in no order."""
    rows = _pattern(text, strip, inverted)
    across = (1 << max(0, width - len(rows[0]) + 1)) - 1
    starts = sum(across << y * width for y in range(height - len(rows) + 1))
    pixels = [(y * width + x, lit) for y, row in enumerate(rows) for x, lit in enumerate(row)]
    random.Random(0).shuffle(pixels)
    return starts, pixels


@lru_cache(maxsize=16)
def _planes(pixels: bytes) -> tuple[int, int]:
    """The dark pixels and the lit ones, each as one number with a bit for each."""
    lit = int(pixels.translate(bytes.maketrans(b"\0\1", b"01"))[::-1], 2)
    return lit ^ (1 << len(pixels)) - 1, lit


@lru_cache(maxsize=512)  # a still screen is asked again and again
def find(
    pixels: bytes, text: str, strip: str = "font", inverted: bool = False
) -> tuple[int, int] | None:
    """Where a text's top left corner is, if it is on the screen."""
    planes, (starts, probes) = _planes(pixels), _probes(text, strip, inverted, *size_of(pixels))
    for offset, lit in probes:
        starts &= planes[lit] >> offset
        if not starts:
            return None
    y, x = divmod((starts & -starts).bit_length() - 1, size_of(pixels)[0])
    return x, y


def is_at(pixels: bytes, text: str, strip: str, x: int, y: int, inverted: bool = False) -> bool:
    """Whether a text is on the screen with its top left corner just there."""
    rows = enumerate(_pattern(text, strip, inverted), y)
    return all(pixels.startswith(row, down * size_of(pixels)[0] + x) for down, row in rows)
