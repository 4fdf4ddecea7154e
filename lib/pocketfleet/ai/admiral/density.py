"""How likely each square is to hold a ship, from the ways that the ships afloat can still lie.

Shifts and masks find every way for one length and heading at once. Each way then adds its
weight at its first square and takes it off just past its last, and one running sum along the
heading spreads the weights over the squares. That is two steps a way, whatever its length.
"""

from __future__ import annotations

from pocketfleet.rules.grid import ROW, STEPS, count, line, line_starts, squares_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from pocketfleet.rules.chart import Chart
    from pocketfleet.rules.waters import Waters

    Afloat = list[tuple[int, list[int], int]]  # each sort of ship's length, starts and weight

NEUTRAL = 16  # the weight that a habit has when there is none
# What a way counts for, by the number of unexplained hits that it would explain.
_BY_HITS = (1, 12, 288, 3000, 15000, 30000)
_MOST_HUNTS = 12  # lengths times headings, which bounds a survey's time
_WHOLE = 1 << 20  # the weight that a ship's ways share out
_SIDES, _CORNERS = (1, ROW), (ROW - 1, ROW + 1)


class Density:
    """`scores` is indexed by square, and is good once `survey` has run to its end.

    A variant's `odds` hook may subclass it, and override its public methods.
    """

    by_hits: tuple[int, ...] = _BY_HITS

    def __init__(self, scores: list[int], scratch: list[int]) -> None:
        self.scores = scores
        self.room_for_shortest = 0  # every square where the shortest ship afloat could be
        # How the opponent likes ships across, down, side to side and corner to corner.
        self.leanings = bytes((NEUTRAL,) * 4)
        self.liking = b""  # and each square, if it favours the rim: a way weighs their product
        # All zeros between uses. A step off the grid, even to an index below 0, lands on a spare.
        self.scratch = scratch
        for square in range(len(scratch)):  # its last user may have been cut short
            scratch[square] = 0

    def survey(self, chart: Chart) -> Iterator[None]:
        """Score one opponent's waters, in slices."""
        waters, rules = chart.waters, chart.waters.rules
        free = (rules.grid ^ waters.answered | waters.hits) & ~(chart.sunk | chart.water())
        open_hits = waters.hits & ~(chart.sunk | chart.doubtful)
        self.room_for_shortest = 0
        afloat = [ship for ship in chart.afloat if ship < rules.vital]
        # Ships are told apart by their lengths, or by their names if the hits give those.
        sorts = [rules.kind_of(n) if rules.named_hits else rules.lengths[n] for n in afloat]
        shortest, fleet = rules.lengths[afloat[-1]], []
        # Diagonals double the work, so then the longest ships are followed up but not hunted.
        hunted = sorted({rules.lengths[n] for n in afloat})[: _MOST_HUNTS // len(rules.headings)]
        for sort in sorted(set(sorts)):
            length, alike = rules.lengths[afloat[sorts.index(sort)]], sorts.count(sort)
            starts = _starts(waters, free, open_hits, sort, length, alike)
            if length == shortest:
                self.room_for_shortest |= _covered_by(starts, rules.headings, length)
            # Short ships are the hard ones to find, and looking for them finds the long ones too.
            ease = length ** (3 if shortest > 1 else 2)  # but looking for a boat finds nothing
            share = _WHOLE * alike // (max(1, sum(map(count, starts))) * ease)
            for index, heading in enumerate(() if length in hunted else rules.headings):
                starts[index] &= ~line_starts(free ^ open_hits, STEPS[heading], length)
            fleet.append((length, starts, self.weight_for(share)))
            yield
        yield from self.prepare(chart, free)
        yield from self._score(chart, fleet, open_hits)

    def _score(self, chart: Chart, fleet: Afloat, open_hits: int) -> Iterator[None]:
        scores, changes = self.scores, self.scratch
        for square in range(len(scores)):
            scores[square] = 0
        for index, heading in enumerate(chart.waters.rules.headings):
            step = STEPS[heading]
            for length, starts, weight in fleet:
                if index >= len(starts) or not starts[index]:
                    continue
                if step in _SIDES:
                    weight = weight * self.leanings[_SIDES.index(step)] // NEUTRAL
                yield from self.add(chart, starts[index], step, length, weight, open_hits)
            for square in range(len(scores)):
                running = changes[square]
                if running:
                    changes[square] = 0
                    changes[square + step] += running
                    scores[square] += running
            changes[len(scores) :] = [0] * (ROW + 2)
            yield

    def weight_for(self, share: int) -> int:
        """What each way of a ship counts for, given the ship's fair share of the scores."""
        return share

    def prepare(self, chart: Chart, free: int) -> Iterator[None]:
        """Work out whatever else `add` will need. `free` is where a ship could lie."""
        return iter(())

    def add(
        self, chart: Chart, ways: int, step: int, length: int, weight: int, hits: int
    ) -> Iterator[None]:
        """Count in one ship's ways along one heading. `hits` are those that are unexplained."""
        for some, part in self.split(chart, ways, step, length):
            each = weight * part // NEUTRAL**2
            groups = by_count(some, step, length, hits if each else 0)
            for group, factor in zip(groups, self.by_hits):
                if group and each:
                    self.spread(squares_in(group), step, length, each * factor)
        yield

    def split(self, chart: Chart, ways: int, step: int, length: int) -> list[tuple[int, int]]:
        """Split ways by whether they would touch another ship, with a weight for each part."""
        hits, parts = chart.waters.hits, [(ways, NEUTRAL**2)]
        for offsets, leaning in zip((_SIDES, _CORNERS), self.leanings[2:]):
            if chart.waters.rules.no_touch:
                leaning = 0
            if leaning != NEUTRAL and hits:
                touching, near = hits << step | hits >> length * step if step in offsets else 0, 0
                for offset in offsets:
                    if offset != step:
                        near |= hits << offset | hits >> offset
                for along in range(length):
                    touching |= near >> along * step
                apart, weight = parts.pop()
                touching &= apart
                if leaning:
                    parts.append((touching, weight * leaning // NEUTRAL))
                parts.append((apart ^ touching, weight))
        return parts

    def spread(self, firsts: bytearray, step: int, length: int, weight: int) -> None:
        """Give a weight to each square of the ways that start at these."""
        changes, span, liking = self.scratch, length * step, self.liking
        for first in firsts:
            amount = weight
            # Only the rim is liked, and a way that reaches the rim has an end there.
            if liking and not liking[first] == liking[first + span - step] == NEUTRAL:
                for square in range(first, first + span, step):
                    amount = amount * liking[square] // NEUTRAL
            changes[first] += amount
            changes[first + span] -= amount


def _starts(
    waters: Waters, free: int, open_hits: int, sort: int, length: int, alike: int
) -> list[int]:
    """For each heading, the first squares of the ways in which one sort of ship can lie."""
    rules = waters.rules
    own = waters.hits_by_kind[sort] if rules.named_hits else waters.hits
    covered = own & open_hits if rules.named_hits and alike == 1 else 0
    return [
        _ways(free & ~(waters.hits ^ own), own, covered, STEPS[heading], length)
        for heading in rules.headings[: None if length > 1 else 1]
    ]


def _covered_by(starts: list[int], headings: Sequence[int], length: int) -> int:
    """Every square of those ways."""
    squares = 0
    for heading, ways in zip(headings, starts):
        for along in range(length):
            squares |= ways << along * STEPS[heading]
    return squares


def _ways(free: int, hits: int, covered: int, step: int, length: int) -> int:
    """The first squares of a ship that is afloat, lies on free squares, and covers certain ones."""
    ways = line_starts(free, step, length) & ~line_starts(hits, step, length)
    for square in squares_in(covered) if covered else ():
        ways &= line(square, step, length) >> (length - 1) * step
    return ways


def by_count(ways: int, step: int, length: int, squares: int) -> list[int]:
    """The ways with none of these squares in them, those with one, and so on."""
    groups = [ways]
    for along in range(length if squares else 0):
        here, carried = squares >> along * step, 0
        for number, group in enumerate(groups):
            moved = group & here
            groups[number], carried = group ^ moved | carried, moved
        if carried:
            groups.append(carried)
    return groups
