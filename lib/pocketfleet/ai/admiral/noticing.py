"""What the admiral has noticed about somebody's hiding, in words."""

from __future__ import annotations

from pocketfleet.ai.admiral import habits
from pocketfleet.ai.admiral.density import NEUTRAL
from pocketfleet.ai.admiral.notebook import FLEETS, SQUARES, unpack
from pocketfleet.rules.grid import ROW, square_name
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.ruleset import Rules

_ON_THE_RIM = 0.8  # how often a random fleet takes a rim square, beside the average square
_SPREAD, _DOUBT = 2.3, 5  # as in `habits`


def noticed(notes: bytes, rules: Rules) -> list[str]:
    """A line for each habit in the notes that chance would hardly explain."""
    size, counts = rules.size, unpack(notes, rules.size)
    if not counts[FLEETS]:
        return [say("The admiral has no notes on this hiding.")]
    read, taken, lines = habits.read(notes, rules), counts[SQUARES:], []
    last = size - 1
    rim = [n for at, n in enumerate(taken) if 0 in (at // size % last, at % size % last)]
    expected = _ON_THE_RIM * sum(taken) * len(rim) / len(taken)
    if (sum(rim) - expected) ** 2 > _DOUBT * _SPREAD * expected:
        is_liked = sum(rim) > expected
        lines.append(say("Ships favour the rim.") if is_liked else say("Ships avoid the rim."))
    across, down, sides = read[:3]
    if across != down:
        line = say("Ships mostly lie across.") if across > down else say("Ships mostly lie down.")
        lines.append(line)
    if sides != NEUTRAL:
        lines.append(say("Ships often touch.") if sides > NEUTRAL else say("Ships seldom touch."))
    heat = read[4 + size * ROW :]
    if max(heat) >= 2 * NEUTRAL:
        hottest = square_name(list(heat).index(max(heat)))
        lines.append(say("A ship is often at {square}.", square=hottest))
    if not lines:
        return [say("The admiral has noticed no habit in the hiding yet.")]
    return [say("The admiral has noticed:")] + lines
