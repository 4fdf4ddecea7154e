"""A record's text as numbered lines, without comments or the marks that editors leave."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pocketfleet.rules.events import RuleError
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.records.notation import SQUARE, folded, quoted

LONGEST_LINE = 1000
MOST_LINES = 2000  # a match has at most 640 calls
_MOST_WARNINGS = 20
# Joined files keep their byte-order marks, and a terminal's log keeps its colours and titles.
_UNSEEN = re.compile(r"[\ufeff\u200b]|\x1b\[[0-9;]*[A-Za-z]|\x1b\][^\x1b\n]*\x1b\\")
_NUMBERED_TURN = re.compile(rf"# ?[0-9]{{1,3}}\b.{{0,50}}?(?:{SQUARE}|resign)")


class Line(NamedTuple):
    """Numbered from 1, as an editor shows it."""

    number: int
    text: str

    def after(self, keyword: str) -> str | None:
        """What follows a keyword and any colon, or None if the line starts otherwise."""
        found = re.match(rf"{keyword}(?: ?: ?| |$)", self.text, re.IGNORECASE)
        return self.text[found.end() :] if found else None


@contextmanager
def blaming(number: int) -> Iterator[None]:
    """Turn a RuleError into a message about a line."""
    try:
        yield
    except RuleError as error:
        raise UserError(f"line {number}: {error}") from None


def lines_in(text: str) -> tuple[list[Line], list[str]]:
    """The lines that say something, and a warning for each comment that looks like a turn."""
    text = re.sub("[\u2010-\u2015\u2212]", "-", _UNSEEN.sub("", text))  # from word processors
    lines: list[Line] = []
    warnings = []
    for number, whole in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        said = " ".join(whole.partition("#")[0].split())
        if len(said) - said.count(",") - said.count(" ") > LONGEST_LINE:
            raise UserError(f"line {number}: it is longer than {LONGEST_LINE} characters")
        if said and len(lines) == MOST_LINES:
            raise UserError(f"line {number}: no match takes more than {MOST_LINES} lines")
        if said:
            lines.append(Line(number, said))
        elif "#" in whole and _NUMBERED_TURN.match(folded(whole[:LONGEST_LINE])):
            warnings.append(
                f"line {number}: {quoted(whole.strip())} is a comment; "
                "if it is a turn, take the # away"
            )
    if len(warnings) > _MOST_WARNINGS:
        warnings[_MOST_WARNINGS:] = [f"and so are {len(warnings) - _MOST_WARNINGS} more lines"]
    return lines, warnings
