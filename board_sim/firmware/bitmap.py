"""`displayio.Bitmap` with the chip's memory layout and the chip's bounds."""

from __future__ import annotations

from functools import cache

import numpy as np
from numpy.typing import NDArray

from board_sim.chip import in_range
from board_sim.firmware.blinka import Area, displayio


@cache
def _unpacked(bits: int) -> NDArray[np.uint16]:
    """For each byte, the pixels in it."""
    shifts = np.arange(0, 8, bits)[::-1]
    return (np.arange(256)[:, None] >> shifts & (1 << bits) - 1).astype(np.uint16)


def unpack(rows: bytes, row_bytes: int, bits: int) -> NDArray[np.uint16]:
    """A value for each pixel in some rows of a bitmap."""
    cells = np.frombuffer(rows, np.uint8).reshape(-1, row_bytes)
    if bits == 16:
        return cells.view("<u2").astype(np.uint16)
    return _unpacked(bits).take(cells, axis=0).reshape(len(cells), -1)


def pack(values: NDArray[np.uint16], bits: int) -> bytes:
    """The rows that have these values."""
    if bits == 16:
        return values.astype("<u2").tobytes()
    weights = 1 << np.arange(0, 8, bits)[::-1]
    return bytes((values.reshape(-1, len(weights)) @ weights).astype(np.uint8))


class Bitmap(displayio.Bitmap, bytearray):  # type: ignore[misc]
    """Rows are padded to four bytes, with the leftmost pixel in a byte's top bits.

    Being a bytearray is the one way to be a buffer on Python 3.11.
    """

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__
    __ne__ = object.__ne__

    def __init__(self, width: int, height: int, value_count: int, /) -> None:
        self._bmp_width = in_range(width, 0, 32767, "width")
        self._bmp_height = in_range(height, 0, 32767, "height")
        in_range(value_count, 1, 65536, "value_count")
        self._bits_per_value = next(b for b in (1, 2, 4, 8, 16) if value_count <= 1 << b)
        self._bitmask = (1 << self._bits_per_value) - 1
        self._row_bytes = (width * self._bits_per_value + 31) // 32 * 4
        self._read_only = False
        self._dirty_area = Area(0, 0, width, height)
        bytearray.__init__(self, self._row_bytes * height)

    @property
    def bits_per_value(self) -> int:
        return self._bits_per_value

    def __len__(self) -> int:
        raise TypeError("object of type 'Bitmap' has no len()")

    def __bool__(self) -> bool:
        return True

    def __getitem__(self, index: int | tuple[int, int]) -> int:  # type: ignore[override]
        return self._get_pixel(*self._locate(index))

    def __setitem__(self, index: int | tuple[int, int], value: int) -> None:  # type: ignore[override]
        x, y = self._locate(index)
        self._write_pixel(x, y, in_range(value, 0, self._bitmask, "value"))
        self._touch(x, y, x + 1, y + 1)

    def fill(self, value: int) -> None:
        in_range(value, 0, self._bitmask, "value")
        pattern = (value * (0xFFFF // self._bitmask)).to_bytes(2, "little")
        memoryview(self)[:] = pattern * (self._row_bytes * self._bmp_height // 2)
        self.dirty()

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1) -> None:
        x1, x2 = sorted((x1, self._bmp_width if x2 == -1 else x2))
        y1, y2 = sorted((y1, self._bmp_height if y2 == -1 else y2))
        self._touch(max(x1, 0), max(y1, 0), min(x2, self._bmp_width), min(y2, self._bmp_height))

    def _values(self, top: int = 0, count: int | None = None) -> NDArray[np.uint16]:
        """A copy of the pixels in some rows, with the padding."""
        return unpack(self._rows(top, count), self._row_bytes, self._bits_per_value)

    def _rows(self, top: int, count: int | None) -> bytes:
        rows = memoryview(self)[top * self._row_bytes :]
        return bytes(rows if count is None else rows[: count * self._row_bytes])

    def _touch(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """Grow the one dirty rectangle to cover an area inside the bitmap."""
        if x1 >= x2 or y1 >= y2:
            return
        area = self._dirty_area
        if area.x1 == area.x2:
            area.x1, area.y1, area.x2, area.y2 = x1, y1, x2, y2
            return
        if x1 < area.x1:
            area.x1 = x1
        if y1 < area.y1:
            area.y1 = y1
        if x2 > area.x2:
            area.x2 = x2
        if y2 > area.y2:
            area.y2 = y2

    def _locate(self, index: int | tuple[int, int]) -> tuple[int, int]:
        width, height = self._bmp_width, self._bmp_height
        if isinstance(index, slice):
            raise NotImplementedError("Slices not supported")
        if isinstance(index, int):
            if not 0 <= index < width * height:
                raise IndexError(f"index must be 0-{width * height - 1}")
            return index % width, index // width
        x, y = index
        if not 0 <= x < width:
            raise IndexError(f"x must be 0-{width - 1}")
        if not 0 <= y < height:
            raise IndexError(f"y must be 0-{height - 1}")
        return x, y

    def _get_pixel(self, x: int, y: int) -> int:
        if not (0 <= x < self._bmp_width and 0 <= y < self._bmp_height):
            return 0
        bits = self._bits_per_value
        at = y * self._row_bytes + x * bits // 8
        if bits == 16:
            return int.from_bytes(memoryview(self)[at : at + 2], "little")
        return bytearray.__getitem__(self, at) >> (8 - bits - x * bits % 8) & self._bitmask

    def _write_pixel(self, x: int, y: int, value: int) -> None:
        if not (0 <= x < self._bmp_width and 0 <= y < self._bmp_height):
            return
        bits = self._bits_per_value
        at = y * self._row_bytes + x * bits // 8
        cells = memoryview(self)
        if bits == 16:
            cells[at : at + 2] = value.to_bytes(2, "little")
        else:
            shift = 8 - bits - x * bits % 8
            cells[at] = cells[at] & ~(self._bitmask << shift) | value << shift
