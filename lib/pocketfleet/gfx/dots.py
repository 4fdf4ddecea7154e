"""A text as separate pixels, for drawing it larger."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.gfx.canvas import Strip


def dots_of(text: str, strip: Strip) -> Iterator[tuple[int, int]]:
    """The column and the row of each that is lit."""
    left, edges, bitmap = 0, strip.edges, strip.bitmap
    for letter in text:
        at = ord(letter) - strip.first
        for x in range(edges[at], edges[at + 1]):
            for y in range(strip.height):
                if bitmap[y * bitmap.width + x]:
                    yield left, y
            left += 1
        left += 1
