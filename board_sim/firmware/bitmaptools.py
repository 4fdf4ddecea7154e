"""`bitmaptools`. On 1-bit bitmaps a band of whole rows is one big int, which makes it fast."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from board_sim.chip import in_range, owe
from board_sim.firmware.bitmap import Bitmap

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
    if dest._bits_per_value > 1 or skip_dest_index is not None:
        values = dest._values(y, height)
        old, new = values[:, x : x + width], source._values(y1, height)[:, x1 : x1 + width]
        wanted = True if skip_source_index is None else new != _index(skip_source_index)
        if skip_dest_index is not None:
            wanted &= old != _index(skip_dest_index)
        np.copyto(old, new, where=wanted)
        dest._store(values, y)
        return
    step = source._row_bytes
    rows = memoryview(source)[y1 * step : (y1 + height) * step].tobytes()
    ones, zeros = _cut_out(rows, step, x1, width, dest._row_bytes)
    _paint(
        dest,
        y,
        height,
        0 if skip_source_index == 1 else ones >> x,
        0 if skip_source_index == 0 else zeros >> x,
    )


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


def _index(skipped: int | None) -> int:
    return -1 if skipped is None else skipped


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
    if y1 == y2:
        return
    if dest._bits_per_value > 1:
        values = dest._values(y1, y2 - y1)
        values[:, x1:x2] = value
        dest._store(values, y1)
        return
    box = _box(x2 - x1, y2 - y1, dest._row_bytes) >> x1
    _paint(dest, y1, y2 - y1, box if value else 0, 0 if value else box)


def _paint(dest: Bitmap, y: int, height: int, ones: int, zeros: int) -> None:
    band = memoryview(dest)[y * dest._row_bytes : (y + height) * dest._row_bytes]
    band[:] = (int.from_bytes(band) & ~zeros | ones).to_bytes(len(band))


@lru_cache(maxsize=4096)
def _box(width: int, height: int, row_bytes: int) -> int:
    """A band whose leftmost `width` columns are set."""
    row = ((1 << width) - 1) << (8 * row_bytes - width)
    return int.from_bytes(row.to_bytes(row_bytes) * height)


@lru_cache(maxsize=4096)
def _cut_out(rows: bytes, step: int, left: int, width: int, row_bytes: int) -> tuple[int, int]:
    """The set and the clear pixels of some columns, at the left of a band with other rows."""
    if not rows:
        return 0, 0
    ones = 0
    for at in range(0, len(rows), step):
        row = int.from_bytes(rows[at : at + step]) >> (8 * step - left - width)
        ones = ones << 8 * row_bytes | row & (1 << width) - 1
    ones <<= 8 * row_bytes - width
    return ones, ones ^ _box(width, len(rows) // step, row_bytes)
