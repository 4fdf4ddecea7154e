"""Reading a handheld's screen from its pixels alone, so that it works on the emulated chip too."""

from __future__ import annotations

from functools import cache, lru_cache

from board_sim.driver import HEIGHT, WIDTH
from pocketfleet_tools.art import Glyphs, drawings


@cache
def _glyphs(strip: str) -> Glyphs:
    """A strip; "names" is the font at twice its size, and "huge" the large font."""
    if plain := {"names": "font", "huge": "large"}.get(strip):
        return {
            name: ["".join(2 * mark for mark in row) for row in rows for _ in range(2)]
            for name, rows in _glyphs(plain).items()
        }
    return drawings()[strip]


@cache
def _pattern(text: str, strip: str, inverted: bool) -> list[bytes]:
    glyphs = _glyphs(strip)
    height = 7 if strip == "font" else max(map(len, glyphs.values()))  # tails may touch a border
    padded = [glyphs[c] + ["." * len(glyphs[c][0])] * height for c in text]
    gap = ".." if strip in ("names", "huge") else "."
    rows = [gap.join(glyph[y] for glyph in padded) for y in range(height)]
    return [bytes((mark == "#") != inverted for mark in row) for row in rows]


@lru_cache(maxsize=256)  # a still screen is asked the same again and again
def find(
    pixels: bytes, text: str, strip: str = "font", inverted: bool = False
) -> tuple[int, int] | None:
    """Where a text's top left corner is, if it is on the screen."""
    rows = _pattern(text, strip, inverted)
    key = max(range(len(rows)), key=lambda y: min(rows[y].count(0), rows[y].count(1)))
    at = pixels.find(rows[key], key * WIDTH)
    while 0 <= at < (HEIGHT - len(rows) + key + 1) * WIDTH:
        x, y = at % WIDTH, at // WIDTH - key
        if is_at(pixels, text, strip, x, y, inverted):
            return x, y
        at = pixels.find(rows[key], at + 1)
    return None


def is_at(pixels: bytes, text: str, strip: str, x: int, y: int, inverted: bool = False) -> bool:
    """Whether a text is on the screen with its top left corner just there."""
    rows = enumerate(_pattern(text, strip, inverted), y)
    return all(pixels.startswith(row, down * WIDTH + x) for down, row in rows)
