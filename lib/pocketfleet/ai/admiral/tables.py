"""The three long lists that the admiral works in."""

from __future__ import annotations

from pocketfleet.rules.grid import ROW


def new_tables(size: int) -> list[list[int]]:
    """Its odds, its density's scores, and scratch with spare places for steps off the grid."""
    return [[0] * (size * ROW + spare) for spare in (0, 0, ROW + 2)]
