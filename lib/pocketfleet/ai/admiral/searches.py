"""What the admiral remembers of where one opponent looks early, and where late.

The notes are a count of searches, and then half a byte for each square: a running mean of how late
in the search it was called, from 0 to 15.
"""

from __future__ import annotations

from pocketfleet.rules.grid import ROW, squares_in, with_neighbours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.fleet import Fleet

_NEVER = 15  # the lateness of a square that was not called
_UNSEEN = 11  # and of one that nothing is known about
_PACE = 30  # what lateness would reach in a search of the whole grid
_MEMORY = 6  # the latest search counts for at least one part in so many


def note_search(notes: bytes, fleet: Fleet, calls: bytes | bytearray) -> bytes:
    """The notes with one more search for a fleet, unless it was too short to tell anything."""
    size, ships = fleet.rules.size, fleet.squares()
    seen = bytearray((_NEVER,)) * (size * ROW)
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
    searches, means = unpack(notes, size)
    share = min(searches + 1, _MEMORY)
    for square in squares_in(fleet.rules.grid & ~forced):
        # The rounding varies, or half a byte would lose every small change.
        nudge = (square + square // ROW + notes[0] if searches else 0) % share
        means[square] += (seen[square] - means[square] + nudge) // share
    halves = [means[square] for square in squares_in(fleet.rules.grid)] + [0]
    pairs = bytes(halves[at] << 4 | halves[at + 1] for at in range(0, size * size, 2))
    return bytes((searches + 1 if searches < 255 else 256 - _MEMORY,)) + pairs


def unpack(notes: bytes, size: int) -> tuple[int, list[int]]:
    """The count, and the lateness by square. Notes for another size of grid count as none."""
    means = [_UNSEEN] * (size * ROW)
    if len(notes) != 1 + (size * size + 1) // 2:
        return 0, means
    for at in range(size * size):
        means[at // size * ROW + at % size] = notes[1 + at // 2] >> (0 if at % 2 else 4) & 15
    return notes[0], means
