"""`bitmaptools`. A band of whole rows is one big int, which makes it fast."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from board_sim.chip import in_range, owe
from board_sim.firmware.bitmap import Bitmap, pack, unpack

# Together these make a glyph cost the 0.1 ms that it does on an emulated RP2040.
CALL_MS = 0.05
PIXEL_MS = 0.0012


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    *,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    dest, source = dest_bitmap, source_bitmap
    if not (0 <= x <= dest._bmp_width and 0 <= y <= dest._bmp_height):
        in_range(x, 0, dest._bmp_width, "x")
        in_range(y, 0, dest._bmp_height, "y")
    x2, y2 = _far_corner(source, x1, y1, x2, y2)
    if dest._bits_per_value < source._bits_per_value:
        raise ValueError("source palette too large")
    width, height = min(x2 - x1, dest._bmp_width - x), min(y2 - y1, dest._bmp_height - y)
    owe(CALL_MS + width * height * PIXEL_MS)
    dest._touch(x, y, x + width, y + height)
    if not (width and height):
        return
    bits, row_bytes = dest._bits_per_value, dest._row_bytes
    piece = source._rows(y1, height), source._row_bytes, source._bits_per_value, x1, width
    values, mask = _cut_out(*piece, skip_source_index, bits, row_bytes)
    values, mask = values >> x * bits, mask >> x * bits
    if skip_dest_index is not None:
        under = dest._rows(y, height), row_bytes, bits, 0, dest._bmp_width
        mask &= _cut_out(*under, skip_dest_index, bits, row_bytes)[1]
    _paint(dest, y, height, values, mask)


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _check_value(dest_bitmap, value)
    x2, y2 = _far_corner(dest_bitmap, x1, y1, x2, y2)
    _fill(dest_bitmap, x1, y1, x2, y2, value)


def draw_line(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    """Unlike the others, this takes points outside the bitmap, and includes both ends."""
    dest = dest_bitmap
    _check_value(dest, value)
    left, right = max(min(x1, x2), 0), min(max(x1, x2) + 1, dest._bmp_width)
    top, bottom = max(min(y1, y2), 0), min(max(y1, y2) + 1, dest._bmp_height)
    if left >= right or top >= bottom:
        return
    if x1 == x2 or y1 == y2:
        _fill(dest, left, top, right, bottom, value)
        return
    dest._touch(left, top, right, bottom)
    steep = abs(y2 - y1) > abs(x2 - x1)
    ends = [(y1, x1), (y2, x2)] if steep else [(x1, y1), (x2, y2)]
    (first, side), (last, last_side) = sorted(ends)
    run, rise = last - first, abs(last_side - side)
    owe(CALL_MS + run * PIXEL_MS)
    direction = 1 if side < last_side else -1
    error = run // 2
    for along in range(first, last + 1):
        x, y = (side, along) if steep else (along, side)
        dest._write_pixel(x, y, value)
        error -= rise
        if error < 0:
            side += direction
            error += run


def _check_value(bitmap: Bitmap, value: int) -> None:
    if not 0 <= value <= bitmap._bitmask:
        raise ValueError("out of range of target")


def _far_corner(
    bitmap: Bitmap, x1: int, y1: int, x2: int | None, y2: int | None
) -> tuple[int, int]:
    """Check that a rectangle lies inside, the right way round, and fill in its defaults."""
    width, height = bitmap._bmp_width, bitmap._bmp_height
    x2 = width if x2 is None else x2
    y2 = height if y2 is None else y2
    if not (0 <= x1 <= x2 <= width and 0 <= y1 <= y2 <= height):
        in_range(x2, in_range(x1, 0, width, "x1"), width, "x2")
        in_range(y2, in_range(y1, 0, height, "y1"), height, "y2")
    return x2, y2


def _fill(dest: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    owe(CALL_MS + (x2 - x1) * (y2 - y1) * PIXEL_MS)
    dest._touch(x1, y1, x2, y2)
    if y1 < y2:
        bits = dest._bits_per_value
        values, mask = _box(x2 - x1, y2 - y1, value, bits, dest._row_bytes)
        _paint(dest, y1, y2 - y1, values >> x1 * bits, mask >> x1 * bits)


def _paint(dest: Bitmap, y: int, height: int, values: int, mask: int) -> None:
    band = memoryview(dest)[y * dest._row_bytes : (y + height) * dest._row_bytes]
    band[:] = (int.from_bytes(band) & ~mask | values & mask).to_bytes(len(band))


@lru_cache(maxsize=4096)
def _box(width: int, height: int, value: int, bits: int, row_bytes: int) -> tuple[int, int]:
    """The values and the mask of a band whose leftmost `width` columns are filled."""
    return _band(np.full((height, width), value, np.uint16), None, bits, row_bytes)


@lru_cache(maxsize=8192)  # the same glyphs are drawn again and again
def _cut_out(
    rows: bytes,
    step: int,
    depth: int,
    left: int,
    width: int,
    skipped: int | None,
    bits: int,
    row_bytes: int,
) -> tuple[int, int]:
    """Some columns of a bitmap, as the values and the mask at the left of another's band."""
    return _band(unpack(rows, step, depth)[:, left : left + width], skipped, bits, row_bytes)


def _band(
    pixels: NDArray[np.uint16], skipped: int | None, bits: int, row_bytes: int
) -> tuple[int, int]:
    height, width = pixels.shape
    both = np.zeros((2, height, row_bytes * 8 // bits), np.uint16)
    both[0, :, :width] = pixels
    both[1, :, :width] = (pixels != (-1 if skipped is None else skipped)) * ((1 << bits) - 1)
    data = pack(both, bits)
    return int.from_bytes(data[: height * row_bytes]), int.from_bytes(data[height * row_bytes :])
