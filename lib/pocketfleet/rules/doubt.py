"""Checking the answers of a seat whose fleet is not known: could any fleet have given them?

It is a depth-first search that lays the wrecks first, then ships through the other hits, then
where a count says that there are more, and then anywhere. It keeps its own stack, since
CircuitPython's is short.
"""

from __future__ import annotations

from pocketfleet.rules.chart import Chart
from pocketfleet.rules.commentary import ship_in
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import STEPS, count, line, line_starts, squares_in, with_neighbours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.waters import Waters

_MOST_STEPS = 400  # about two seconds on a Pico; then the answers get the benefit of the doubt


class Search:
    """Once `run` has ended, `fleet` is one that fits, or `impossible` says that there is none."""

    def __init__(self, waters: Waters) -> None:
        self.waters, self.rules = waters, waters.rules
        self.fleet: Fleet | None = None
        self.impossible = False

    def run(self) -> Iterator[None]:
        """Search, in slices."""
        fleet = Fleet(self.rules)
        stack = [self._next_ships(fleet)]
        for _ in range(_MOST_STEPS):
            for _ in stack[-1]:  # one step, since CircuitPython's `next` takes no default
                break
            else:
                stack.pop()
                self.impossible = not stack
                if self.impossible:
                    return
                continue
            if all(fleet.masks) and not self._wanting(fleet.squares()):
                self.fleet = fleet
                return
            stack.append(self._next_ships(fleet))
            yield

    def _next_ships(self, fleet: Fleet) -> Iterator[None]:
        """Lay one more ship in each way that could be right, and take it up again."""
        rules, waters, taken = self.rules, self.waters, fleet.squares()
        left = [ship for ship, mask in enumerate(fleet.masks) if not mask]
        if count(waters.hits & ~taken) > sum(rules.lengths[ship] for ship in left):
            return
        wanting = self._wanting(taken)
        for ship in left if wanting else left[:1]:
            if ship - 1 in left and rules.kind_of(ship) != ship:
                continue  # its twin has been tried
            length, room = rules.lengths[ship], self._room(fleet, ship)
            for heading in rules.headings[: 1 if length == 1 else 4]:
                step, through = STEPS[heading], 0
                for along in range(length):
                    through |= (wanting or rules.grid) >> along * step
                for first in squares_in(line_starts(room, step, length) & through):
                    if self._agrees(ship, line(first, step, length), taken):
                        fleet.put(ship, first, heading)
                        yield
            fleet.masks[ship] = 0

    def _wanting(self, taken: int) -> int:
        """Squares of which one at least must hold another ship."""
        for square, _, _ in self.waters.sinkings:
            if not taken >> square & 1:
                return 1 << square
        hits = self.waters.hits & ~taken
        if hits:
            return hits & -hits
        for _, area, found in self.waters.counts:
            if count(area & taken) < found:
                return area & ~taken or ~self.rules.grid
        return 0

    def _room(self, fleet: Fleet, ship: int) -> int:
        """Where a ship may lie. To err on the kind side, a diver may share any squares."""
        rules, waters, barred = self.rules, self.waters, 0
        for other, mask in enumerate(fleet.masks):
            if not rules.divers & (1 << ship | 1 << other):
                barred |= with_neighbours(mask) if rules.no_touch else mask
        hits = waters.hits_by_kind[rules.kind_of(ship)] if rules.named_hits else waters.hits
        return (rules.grid ^ waters.answered | hits) & ~barred

    def _agrees(self, ship: int, mask: int, taken: int) -> bool:
        """Whether a ship there would have been called sunk just when one was."""
        waters, rules = self.waters, self.rules
        if any(count(area & (taken | mask)) > found for _, area, found in waters.counts):
            return False
        last_hit = [sinking for sinking in waters.sinkings if mask >> sinking[0] & 1]
        if ship >= rules.vital:
            return not last_hit or bool(rules.divers >> ship & 1)
        if rules.decoys and len(last_hit) != len(waters.sinkings):
            return False
        if len(last_hit) != 1:
            return not last_hit and mask & waters.hits != mask
        _, answer, hits = last_hit[0]
        return mask & hits == mask and ship_in(answer, rules) in ("", rules.ships[ship])


def suspects(waters: Waters, square: int) -> bytearray:
    """The answered squares that may hold the slip, likeliest first, if a square's answer cannot be.

    A slip leaves hits that are in no wreck. It is most often a miss in line with them, or a hit at
    the end of their run.
    """
    hits = waters.hits & ~Chart(waters).update().sunk
    misses = waters.answered ^ waters.hits
    gaps = beyond = beside = paired = inner = 0
    for heading in waters.rules.headings:
        step = STEPS[heading]
        after, before = hits << step, hits >> step
        pairs = hits & (after | before)
        gaps |= after & before & misses
        inner |= after & before
        beyond |= pairs << step | pairs >> step
        paired |= pairs
        lone = hits & ~paired
        beside |= lone << step | lone >> step
    ranked, left = bytearray(), waters.answered & ~(1 << square)
    near = with_neighbours(1 << square)
    lone, ends = hits & ~paired, hits & ~inner
    for group in (gaps, lone, beyond & misses, ends, beside & misses, hits, near):
        ranked.extend(squares_in(group & left))
        left &= ~group
    return ranked or squares_in(waters.hits & left)
