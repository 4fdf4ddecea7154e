"""Which hits the public answers prove to be parts of sunk ships.

"Sunk" names one square. Where ships touch, the rest of the wreck may be open to doubt, and a
square counts only if every way to lay that wreck covers it.
"""

from __future__ import annotations

from pocketfleet.rules.events import NAMED
from pocketfleet.rules.grid import ROW, STEPS, count, line, with_neighbours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.match import Match
    from pocketfleet.rules.waters import Waters


class Chart:
    """The wrecks in one seat's waters. Call `update` before reading it."""

    def __init__(self, waters: Waters) -> None:
        self.waters = waters
        self.wrecks: list[int] = []  # for each sinking, the squares surely in it
        self.sunk = 0  # all of those
        self.doubtful = 0  # hits that may or may not be in a wreck
        self.afloat = list(range(len(waters.rules.ships)))  # the ships not known to be sunk
        self._ways: list[list[int]] = []

    def update(self) -> Chart:
        """Take in the answers given since the last time."""
        sinkings = self.waters.sinkings
        if len(sinkings) > len(self.wrecks) or self.doubtful:
            for square, answer, hits in sinkings[len(self.wrecks) :]:
                self._ways.append(self._ways_to_lie(square, answer, hits))
                self.wrecks.append(1 << square)
            while self._narrow():
                pass
            self._cross_off()
        return self

    def water(self) -> int:
        """The squares that nobody has called, but that the answers prove to be empty."""
        waters, rules, empty = self.waters, self.waters.rules, 0
        if rules.no_touch:
            empty = with_neighbours(self.sunk)
            if len(rules.headings) == 2:
                beside = waters.hits << 1 | waters.hits >> 1
                empty |= beside << ROW | beside >> ROW
        for _, area, found in waters.counts:
            if count(area & waters.hits) == found:
                empty |= area
        return empty & (rules.grid ^ waters.answered)

    def worth_calling(self) -> int:
        """The squares that are yet to be answered for, but for those proven to be water."""
        return self.waters.rules.grid ^ self.waters.answered ^ self.water()

    def _ways_to_lie(self, square: int, answer: int, hits: int) -> list[int]:
        rules = self.waters.rules
        lengths = rules.lengths[: rules.vital]
        ways = []
        for heading in rules.headings:
            step = STEPS[heading]
            first = last = square
            while first >= step and hits >> first - step & 1:
                first -= step
            while hits >> last + step & 1:
                last += step
            for length in {lengths[answer - NAMED]} if answer >= NAMED else set(lengths):
                span = (length - 1) * step
                for start in range(max(first, square - span), min(square, last - span) + 1, step):
                    way = line(start, step, length)
                    if way not in ways and (
                        not rules.no_touch or with_neighbours(way) & hits == way
                    ):
                        ways.append(way)
        return ways

    def _narrow(self) -> bool:
        """Strike out ways that cannot be, and say whether any went."""
        reaches = list(map(_union, self._ways))
        self.sunk = _union(self.wrecks)
        self.doubtful = (_union(reaches) | self.sunk) ^ self.sunk
        dead = self.doubtful and self.doubtful & ~self._could_be_afloat()
        narrowed = False
        for index, ways in enumerate(self._ways):
            wreck = self.wrecks[index]
            if ways == [wreck]:
                continue
            taken = _union(self.wrecks) ^ wreck
            needed = dead & ~_union(reaches[:index] + reaches[index + 1 :]) & reaches[index]
            # Only a false "sunk" leaves no way at all, and then the mark stays as it is.
            left: list[int] = []
            common = wreck
            for way in ways:
                if not way & taken and way & needed == needed:
                    common = common & way if left else way
                    left.append(way)
            narrowed |= left != ways or common != wreck
            self._ways[index], self.wrecks[index] = left, common
        return narrowed

    def _could_be_afloat(self) -> int:
        """The hits with a straight run of hits to a square that is still unknown."""
        waters = self.waters
        unknown, hits = waters.rules.grid ^ waters.answered, waters.hits & ~self.sunk
        reached = 0
        for heading in waters.rules.headings:
            step, run, before = STEPS[heading], unknown, 0
            while run != before and waters.afloat():
                before = run
                run |= (run << step | run >> step) & hits
            reached |= run
        return reached

    def _cross_off(self) -> None:
        rules = self.waters.rules
        self.afloat = list(range(len(rules.ships)))
        for index, (_, answer, _) in enumerate(self.waters.sinkings):
            lengths = set(map(count, self._ways[index]))
            for ship in self.afloat:
                if ship == answer - NAMED or (answer < NAMED and lengths == {rules.lengths[ship]}):
                    self.afloat.remove(ship)
                    break


def chart_for(charts: dict[int, Chart], match: Match, seat: int) -> Chart:
    """A seat's chart, brought up to date. `charts` keeps it for the next time."""
    if seat not in charts:
        charts[seat] = Chart(match.waters[seat])
    return charts[seat].update()


def _union(masks: list[int]) -> int:
    union = 0
    for mask in masks:
        union |= mask
    return union
