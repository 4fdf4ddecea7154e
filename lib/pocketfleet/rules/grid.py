"""Squares and sets of squares.

A square is one byte, `0xRC`: row and column from 0, so A1 is 0x00 and D5 is 0x43. A set of
squares is one int with that bit set for each. Every row has spare columns, so a shift that
runs off an edge lands outside the grid and never on the next row.
"""

from __future__ import annotations

ROW = 16
# From a ship's first square to its next: across, down right, down, down left. Headings two
# apart are at right angles.
STEPS = (1, ROW + 1, ROW, ROW - 1)
ACROSS = 0
DOWN = 2


def square_name(square: int) -> str:
    """Such as "D5"."""
    return f"{ord('A') + square % ROW:c}{square // ROW + 1}"


def line(first: int, step: int, length: int) -> int:
    """A straight run of squares, which may leave the grid."""
    mask = 0
    for _ in range(length):
        mask = mask << step | 1
    return mask << first


def with_neighbours(mask: int) -> int:
    """The squares and all that touch them, corners included; some may be off the grid."""
    mask |= mask << 1 | mask >> 1
    return mask | mask << ROW | mask >> ROW


def line_starts(mask: int, step: int, length: int) -> int:
    """The first square of every run that lies wholly within the mask."""
    for _ in range(length - 1):
        mask &= mask >> step
    return mask


def squares_in(mask: int) -> bytearray:
    """The squares of a set, in order."""
    squares = bytearray()
    first = 0
    # Byte by byte, because each operation on the whole int would allocate.
    for bits in mask.to_bytes(2 * ROW, "little"):
        square = first
        while bits:
            if bits & 1:
                squares.append(square)
            bits >>= 1
            square += 1
        first += 8
    return squares


def mask_of(squares: bytes | bytearray) -> int:
    """The set of these squares."""
    mask = 0
    for square in squares:
        mask |= 1 << square
    return mask


def count(mask: int) -> int:
    """How many squares a set holds."""
    total = 0
    for bits in mask.to_bytes(2 * ROW, "little"):  # `bin` would need 400 bytes to spell it out
        while bits:
            bits &= bits - 1
            total += 1
    return total
