"""Glyphs that English does not need. They are in further strips, which are read when first used."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Bitmap


def glyph_beyond(strip: Any, character: str) -> tuple[Bitmap, int, int]:  # noqa: ANN401
    """As `Strip.glyph`. NAME-4.bin has Unicode's characters from 0x400 on, and so forth."""
    page, code = divmod(ord(character), 256)
    if page not in strip.pages:
        try:
            strip.pages[page] = type(strip)(f"{strip.path[:-4]}-{page}.bin", strip.display)
        except OSError:
            strip.pages[page] = strip
    other = strip.pages[page]
    at = code - other.first
    if other is not strip and 0 <= at < other.count:
        return other.bitmap, other.edges[at], other.edges[at + 1]
    return strip.bitmap, 0, 0
