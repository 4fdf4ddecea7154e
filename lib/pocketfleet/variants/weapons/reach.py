"""The weapons, and where each reaches. Using one is an event in place of a CALL."""

from __future__ import annotations

from pocketfleet.rules.grid import ROW, square_name, with_neighbours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.waters import Waters

SONAR, STRIKE, TORPEDO = 1, 2, 4  # an event's first byte; a torpedo's adds its direction
WEAPONS = (SONAR, TORPEDO, STRIKE)  # as they are listed
WEAPON_NAMES = {SONAR: "sonar", TORPEDO: "torpedo", STRIKE: "strike"}
DIRECTIONS = ("up", "down", "left", "right")
_RUNS = (-ROW, ROW, -1, 1)
_CROSS = (-ROW, -1, 0, 1, ROW)


def weapon_in(event: bytes) -> int:
    """SONAR, TORPEDO or STRIKE; 0 for any other event."""
    weapon = TORPEDO if TORPEDO <= event[0] < TORPEDO + len(DIRECTIONS) else event[0]
    return weapon if weapon in WEAPONS else 0


def weapon_words(call: bytes) -> str:
    """Such as "torpedo A5 right"."""
    words = f"{WEAPON_NAMES[weapon_in(call)]} {square_name(call[1])}"
    return f"{words} {DIRECTIONS[call[0] - TORPEDO]}" if weapon_in(call) == TORPEDO else words


def sounded(square: int, grid: int) -> int:
    """The squares that a sonar listens to."""
    return with_neighbours(1 << square) & grid


def reach(call: bytes, target: Waters) -> bytes:
    """The squares to be answered, in order. A torpedo stops at the first of them that is hit."""
    rules, square = target.rules, call[1]
    if weapon_in(call) == SONAR:
        return call[1:]
    if weapon_in(call) == STRIKE:
        squares = [square + step for step in _CROSS]
    else:
        squares = []
        while square >= 0 and rules.grid >> square & 1:
            squares.append(square)
            square += _RUNS[call[0] - TORPEDO]
    unanswered = rules.grid ^ target.answered
    return bytes(each for each in squares if each >= 0 and unanswered >> each & 1)
