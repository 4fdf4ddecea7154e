"""The icon for a tab or a home screen."""

from __future__ import annotations

import io

from PIL import Image, ImageColor

_COLOURS = {".": "#2f6f8f", "#": "#f1e7cf", "r": "#d8433a", "~": "#8fc6dd"}
_SHIP = """
..........#rrr......
..........#rr.......
..........#.........
......rr..#.........
......##.###......#.
......##.#.#....##..
....##########.##...
....##########.##...
####################
.###.##.##.##.#####.
..################..
..###############...
....................
~~..~~~..~~~..~~~..~
..~~...~~...~~...~~.
""".split()  # noqa: SIM905 (a drawing)
_SIDE = 32  # leaves the margin that a phone's round mask may cut


def icon(size: int) -> bytes:
    """A square PNG, whose size is a multiple of 32."""
    image = Image.new("RGB", (_SIDE, _SIDE), _COLOURS["."])
    left, top = (_SIDE - len(_SHIP[0])) // 2, (_SIDE - len(_SHIP)) // 2
    for y, row in enumerate(_SHIP, top):
        for x, mark in enumerate(row, left):
            image.putpixel((x, y), ImageColor.getrgb(_COLOURS[mark]))
    file = io.BytesIO()
    image = image.resize((size, size), Image.Resampling.NEAREST)
    image.quantize(len(_COLOURS)).save(file, "PNG", optimize=True)
    return file.getvalue()
