"""Patterns to search by."""

from __future__ import annotations

from pocketfleet.rules.grid import ROW, line


def lattice(size: int, spacing: int, offset: int, mirrored: bool) -> int:
    """Slanting stripes that every ship as long as the spacing, across or down, must touch."""
    stripes = line(0, spacing, size // spacing + 1)
    mask = 0
    for row in range(size):
        shift = (offset + (row if mirrored else -row)) % spacing
        mask |= (stripes << shift & (1 << size) - 1) << row * ROW
    return mask
