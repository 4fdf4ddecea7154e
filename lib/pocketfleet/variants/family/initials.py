"""The mark that stands for each player on the tracking sheet."""

from __future__ import annotations

_SMALL_INITIALS = ("mom", "dad")  # by the family's rule, whatever the language


def initials(plain_names: list[str]) -> list[str]:
    """A different mark for each: m and d for Mom and Dad, and never O, which is a miss."""
    marks: list[str] = []
    for seat, name in enumerate(plain_names):
        options = name[0].lower() if name.lower() in _SMALL_INITIALS else name.upper()
        free = [c for c in options if c.isalpha() and c != "O" and c not in marks]
        marks.append(free[0] if free else str(seat + 1))
    return marks
