"""Which way a ship runs from its first square, in the words that people use.

All of it is for text that `notation.folded` has been over.
"""

from __future__ import annotations

import re

from pocketfleet.rules.events import RuleError

Way = tuple[int, int]  # columns to the right and rows down, from one square to the next

_POINTS = {
    (1, 0): "right rightward rightwards rt r east eastward eastwards e →",
    (0, 1): "down downward downwards dwn dn d south southward southwards s bottom ↓",
    (-1, 0): "left leftward leftwards lt l west westward westwards w ←",
    (0, -1): "up upward upwards u north northward northwards n top ↑",
    (1, 1): "southeast se ↘",
    (-1, 1): "southwest sw ↙",
    (1, -1): "northeast ne ↗",
    (-1, -1): "northwest nw ↖",
}
_AXES = {  # These give way to a point on the same axis, as in "vertical up".
    (1, 0): "across acr ac a horizontal horizontally horiz horz hori hor hz h",
    (0, 1): "vertical vertically vert ver v",
}
_POINT, _AXIS = (
    {word: way for way, words in table.items() for word in words.split()}
    for table in (_POINTS, _AXES)
)
_FILLER = "going|facing|pointing|heading|running|lying|diagonal|diagonally|towards?|to|the|and"
_WORD = rf"(?<![\w'])(?:{'|'.join(_POINT | _AXIS)})(?![\w']|-?boat)"
_PHRASE = rf"(?:\b(?:{_FILLER}) )*{_WORD}(?:[ /-]+(?:(?:{_FILLER})[ -])*{_WORD})*"
_START = re.compile(rf"\b(?:{'|'.join(_POINT)})[ -]to[ -](?!the)")  # as in "left to right"
_LEADING = re.compile(rf"\W*?({_PHRASE})")
# Before the square, most lone letters are more likely part of a name.
_TRAILING = re.compile(rf"(?![^\Whv]\b)({_PHRASE})\W*(?:(?:starting|from|at|on)\W*)*$")


def after_square(text: str) -> tuple[Way | None, str]:
    """The direction with which some text begins, if any, and the rest of it."""
    found = _LEADING.match(text)
    return (_way(found[1]), text[found.end() :]) if found else (None, text)


def before_square(text: str) -> tuple[Way | None, str]:
    """The direction with which some text ends, if any, and the rest of it."""
    found = _TRAILING.search(text)
    return (_way(found[1]), text[: found.start()]) if found else (None, text)


def _way(phrase: str) -> Way:
    words = re.findall(_WORD, _START.sub("", phrase))
    points = [_POINT[word] for word in words if word in _POINT]
    axes = [_AXIS[word] for word in words if word in _AXIS]
    steps = []
    for axis in (0, 1):
        said = {way[axis] for way in points} - {0} or {way[axis] for way in axes} - {0}
        if len(said) > 1:
            raise RuleError(f"{phrase[:40]!r} is not one direction")
        steps.append(sum(said))
    return steps[0], steps[1]
