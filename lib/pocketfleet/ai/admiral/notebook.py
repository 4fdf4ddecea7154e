"""What the admiral remembers of the fleets that one opponent has shown after matches.

The notes are only counts: of fleets, of ships across and down, of ships that touch by a side or
a corner, and in half a byte each, of how often every square was taken.
"""

from __future__ import annotations

from pocketfleet.rules.grid import ACROSS, DOWN, ROW, squares_in, with_neighbours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.fleet import Fleet

FLEETS, SHIPS_ACROSS, SHIPS_DOWN, SIDES, CORNERS, SQUARES = range(6)
_MOST_FLEETS = 15  # then the counts fade by a third, so that new habits can take over


def note(notes: bytes, fleet: Fleet) -> bytes:
    """The notes with one more fleet. A no-touch fleet says more of the rule than of its owner."""
    rules = fleet.rules
    if rules.no_touch or rules.divers:
        return notes
    counts = unpack(notes, rules.size)
    if counts[FLEETS] >= _MOST_FLEETS:
        counts = [(2 * number + 1) // 3 for number in counts]
    counts[FLEETS] += 1
    for ship, mask in enumerate(fleet.masks):
        counts[SHIPS_ACROSS] += fleet.heading(ship) == ACROSS
        counts[SHIPS_DOWN] += fleet.heading(ship) == DOWN
        for other in fleet.masks[:ship]:
            if other & (mask << 1 | mask >> 1 | mask << ROW | mask >> ROW):
                counts[SIDES] += 1
            elif other & with_neighbours(mask):
                counts[CORNERS] += 1
    for square in squares_in(fleet.squares()):
        counts[SQUARES + square // ROW * rules.size + square % ROW] += 1
    packed = [min(number, 255) for number in counts[:SQUARES]]
    counts.append(0)  # an odd grid leaves half a byte over
    for at in range(SQUARES, len(counts) - 1, 2):
        packed.append(min(counts[at], 15) << 4 | min(counts[at + 1], 15))
    return bytes(packed)


def unpack(notes: bytes, size: int) -> list[int]:
    """The counts, which are all 0 if the notes are not for a grid of this size."""
    if len(notes) != SQUARES + (size * size + 1) // 2:
        return [0] * (SQUARES + size * size)
    counts = list(notes[:SQUARES])
    for pair in notes[SQUARES:]:
        counts += [pair >> 4, pair & 15]
    return counts[: SQUARES + size * size]
