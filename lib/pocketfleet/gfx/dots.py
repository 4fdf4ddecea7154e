"""A text as separate pixels, for drawing it larger."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.gfx.canvas import Strip


def dots_of(text: str, strip: Strip) -> Iterator[tuple[int, int]]:
    """The column and the row of each that is lit."""
    left = 0
    for letter in text:
        bitmap, first, end = strip.glyph(letter)
        for x in range(first, end):
            for y in range(strip.height):
                if bitmap[y * bitmap.width + x]:
                    yield left, y
            left += 1
        left += 1
