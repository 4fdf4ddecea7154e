"""How likely each square is to hold a ship, from the ways that the ships afloat can still lie.

Shifts and masks find every way for one length and heading at once. Each way then adds its
weight at its first square and takes it off just past its last, and one running sum along the
heading spreads the weights over the squares. That is two steps a way, whatever its length.
"""

from __future__ import annotations

from pocketfleet.ai.computer import NEUTRAL
from pocketfleet.rules.grid import ROW, STEPS, count, line_starts, squares_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.chart import Chart

# What a way counts for, by the number of unexplained hits that it would explain.
_BY_HITS = (1, 24, 576, 6000, 30000, 60000)
# In family a small ship, afloat or silently sunk, explains a short run of hits nearly as well.
_FAMILY_BY_HITS = (1, 10, 23, 55)
_SIDES, _CORNERS = (1, ROW), (ROW - 1, ROW + 1)


class Density:
    """`scores` is indexed by square, and is good once `survey` has run to its end."""

    def __init__(self, size: int) -> None:
        self.scores = [0] * (size * ROW)
        self.room_for_shortest = 0  # every square where the shortest ship afloat could be
        # How the opponent likes ships across, down, side to side and corner to corner.
        self.leanings = bytes((NEUTRAL,) * 4)
        self._changes = [0] * (size * ROW + ROW + 2)

    def survey(self, chart: Chart) -> Iterator[None]:
        """Score one opponent's waters, in slices."""
        waters, rules = chart.waters, chart.waters.rules
        free = (rules.grid ^ waters.answered | waters.hits) & ~(chart.sunk | chart.water())
        open_hits = waters.hits & ~(chart.sunk | chart.doubtful)
        lengths = [rules.lengths[ship] for ship in chart.afloat if ship < rules.vital]
        starts, weights = {}, {}
        self.room_for_shortest = 0
        for length in set(lengths):
            for heading in rules.headings:
                step = STEPS[heading]
                # A ship that had been hit all over would have been announced.
                ways = line_starts(free, step, length) & ~line_starts(waters.hits, step, length)
                starts[length, heading] = ways
                if length == lengths[-1]:
                    for along in range(length):
                        self.room_for_shortest |= ways << along * step
            total = sum(count(starts[length, heading]) for heading in rules.headings)
            # Short ships are the hard ones to find, and looking for them finds the long ones too.
            share = (1 << 20) * lengths.count(length) // (max(1, total) * length * length)
            weights[length] = NEUTRAL if rules.decoys else share
            yield
        scores, changes = self.scores, self._changes
        for square in range(len(scores)):
            scores[square] = 0
        for heading in rules.headings:
            step = STEPS[heading]
            for length, weight in weights.items():
                if step in _SIDES:
                    weight = weight * self.leanings[_SIDES.index(step)] // NEUTRAL
                for ways, part in self._by_contact(chart, starts[length, heading], step, length):
                    self._add(chart, ways, step, length, weight * part // NEUTRAL**2, open_hits)
                yield
            for square in range(len(scores)):
                running = changes[square]
                if running:
                    changes[square] = 0
                    changes[square + step] += running
                    scores[square] += running
            changes[len(scores) :] = [0] * (ROW + 2)
            yield

    def _by_contact(self, chart: Chart, ways: int, step: int, length: int) -> list[tuple[int, int]]:
        """Split ways by whether they would touch another ship, with a weight for each part."""
        hits, parts = chart.waters.hits, [(ways, NEUTRAL**2)]
        for offsets, leaning in zip((_SIDES, _CORNERS), self.leanings[2:]):
            if chart.waters.rules.no_touch:
                leaning = 0
            if leaning != NEUTRAL and hits:
                touching = hits << step | hits >> length * step if step in offsets else 0
                for offset in offsets:
                    for along in range(0 if offset == step else length):
                        touching |= (hits << offset | hits >> offset) >> along * step
                apart, weight = parts.pop()
                parts += [
                    (apart & touching, weight * leaning // NEUTRAL),
                    (apart & ~touching, weight),
                ]
        return parts

    def _add(self, chart: Chart, ways: int, step: int, length: int, weight: int, hits: int) -> None:
        by_count = [ways]  # the ways with no hit in them, with one, and so on
        for along in range(length if hits and weight else 0):
            here, carried = hits >> along * step, 0
            for number, group in enumerate(by_count):
                moved = group & here
                by_count[number], carried = group ^ moved | carried, moved
            if carried:
                by_count.append(carried)
        changes, span = self._changes, length * step
        table = _FAMILY_BY_HITS if chart.waters.rules.decoys else _BY_HITS
        for group, factor in zip(by_count, table):
            amount = weight * factor
            if group and amount:
                for first in squares_in(group):
                    changes[first] += amount
                    changes[first + span] -= amount
