"""A rule set's full name, with its house rules, which may be far longer than a line."""

from __future__ import annotations

from pocketfleet.layout.link import lines_of
from pocketfleet.layout.menus import fits_row
from pocketfleet.words import say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.ruleset import Rules

_BEATS_A_PAGE = 6


def rules_page(canvas: Canvas, rules: Rules, room: int, beat: int) -> list[str]:
    """The name in `room` lines at most. A longer one is shown a page at a time, by the beat."""
    lines: list[str] = []
    for name in map(say, rules.words):  # of which some are two words, and stay together
        if lines and not lines_of(canvas, lines[-1] + " " + name)[1:]:
            name = lines.pop() + " " + name
        lines.append(name)
    if len(lines) <= room:
        return lines
    pages = (len(lines) + room - 1) // room
    first = beat // _BEATS_A_PAGE % pages * room
    return (lines + [""] * room)[first : first + room]  # so that the lines below stay put


def join_label(canvas: Canvas, host: str, rules: Rules | None) -> str:
    """A menu's row. What has no room is counted, as in "grand +4", and is named on joining."""
    host = say_name(host)
    names = [say(word) for word in rules.words] if rules else [say("new rules")]
    for shown in range(len(names), 0, -1):
        more = " +" + str(len(names) - shown) if names[shown:] else ""
        label = say("Join {host}: {rules}", host=host, rules=" ".join(names[:shown]) + more)
        if fits_row(canvas, label):
            return label
    return say("Join {host}", host=host)
