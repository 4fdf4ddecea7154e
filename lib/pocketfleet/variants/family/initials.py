"""The mark that stands for each player on the tracking sheet."""

from __future__ import annotations

from pocketfleet.loader import Stage

_SMALL_INITIALS = ("mom", "dad")  # by the family's rule, whatever the language


def initials(names: list[str]) -> list[str]:
    """A different mark for each name: m and d for Mom and Dad, and never O, which is a miss."""
    with Stage():  # or the spelling tables would stay all through the battle
        from pocketfleet.rules.names import unaccented
    marks: list[str] = []
    for seat, name in enumerate(names):
        options = name[0].lower() if name.lower() in _SMALL_INITIALS else unaccented(name).upper()
        free = [c for c in options if c.isalpha() and c != "O" and c not in marks]
        marks.append(free[0] if free else str(seat + 1))
    return marks
