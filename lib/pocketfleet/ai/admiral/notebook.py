"""What the admiral remembers of one opponent's finished matches: how they hid, and searched.

The notes on fleets are only counts: of fleets, of ships across and down, of ships that touch by a
side or a corner, and in half a byte each, of how often every square was taken.

Those on searches are their count, and then half a byte for each square: a running mean of how late
in the search it was called, from 0 to 15.
"""

from __future__ import annotations

from pocketfleet.rules.grid import ACROSS, DOWN, ROW, squares_in, with_neighbours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.fleet import Fleet

FLEETS, SHIPS_ACROSS, SHIPS_DOWN, SIDES, CORNERS, SQUARES = range(6)
_MOST_FLEETS = 15  # then the counts fade by a third, so that new habits can take over
_NEVER = 15  # the lateness of a square that was not called
_UNSEEN = 11  # and of one that nothing is known about
_PACE = 30  # what lateness would reach in a search of the whole grid
_MEMORY = 6  # the latest search counts for at least one part in so many


def note(notes: bytes, fleet: Fleet) -> bytes:
    """The notes with one more fleet. A no-touch fleet says more of the rule than of its owner."""
    rules = fleet.rules
    if rules.no_touch or rules.divers:
        return notes
    counts = unpack(notes, rules.size)
    if counts[FLEETS] >= _MOST_FLEETS:
        for at, number in enumerate(counts):
            counts[at] = (2 * number + 1) // 3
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
    totals = bytes(min(number, 255) for number in counts[:SQUARES])
    return totals + _in_halves(bytes(min(counts[at], 15) for at in range(SQUARES, len(counts))))


def unpack(notes: bytes, size: int) -> list[int]:
    """The counts, which are all 0 if the notes are not for a grid of this size."""
    counts = [0] * (SQUARES + size * size)  # at once, since a growing list wants twice the room
    if len(notes) == SQUARES + (size * size + 1) // 2:
        for at in range(len(counts)):
            counts[at] = notes[at] if at < SQUARES else _half(notes, SQUARES, at - SQUARES)
    return counts


def note_search(notes: bytes, fleet: Fleet, calls: bytes | bytearray) -> bytes:
    """The notes with one more search for a fleet, unless it was too short to tell anything."""
    size, ships = fleet.rules.size, fleet.squares()
    seen = bytearray(bytes((_NEVER,)) * (size * ROW))
    looks = called = wounded = forced = 0
    for square in calls:
        bit = 1 << square
        if called & bit:
            continue
        called |= bit
        if wounded and with_neighbours(bit) & called & wounded:
            forced |= bit  # following up a hit says nothing of where they would have looked
        else:
            seen[square] = min(_NEVER, looks * _PACE // size**2)
            looks += 1
        for mask in fleet.masks if ships & bit else ():
            if mask & bit:
                wounded = wounded | mask if mask & ~called else wounded & ~mask
    if looks < size and ships & ~called:
        return notes
    if fleet.rules.no_touch:
        forced |= with_neighbours(ships & called) & ~called
    searches, means = unpack_searches(notes, size)
    share = min(searches + 1, _MEMORY)
    for square in squares_in(fleet.rules.grid & ~forced):
        # The rounding varies, or half a byte would lose every small change.
        nudge = (square + square // ROW + notes[0] if searches else 0) % share
        means[square] += (seen[square] - means[square] + nudge) // share
    pairs = _in_halves(bytes(means[square] for square in squares_in(fleet.rules.grid)))
    return bytes((searches + 1 if searches < 255 else 256 - _MEMORY,)) + pairs


def unpack_searches(notes: bytes, size: int) -> tuple[int, bytearray]:
    """The count, and the lateness by square. Notes for another size of grid count as none."""
    means = bytearray(bytes((_UNSEEN,)) * (size * ROW))
    if len(notes) != 1 + (size * size + 1) // 2:
        return 0, means
    for at in range(size * size):
        means[at // size * ROW + at % size] = _half(notes, 1, at)
    return notes[0], means


def _in_halves(numbers: bytes) -> bytes:
    """Two to a byte. An odd grid leaves half a byte over."""
    padded = numbers + b"\0"
    return bytes(padded[at] << 4 | padded[at + 1] for at in range(0, len(numbers), 2))


def _half(notes: bytes, start: int, at: int) -> int:
    return notes[start + at // 2] >> (0 if at % 2 else 4) & 15
