"""How well one of two seats called, and how lucky it was."""

from __future__ import annotations

from pocketfleet.ai.admiral.chances import find_chances
from pocketfleet.rules.chart import Chart
from pocketfleet.rules.events import CALL
from pocketfleet.rules.folding import fold
from pocketfleet.rules.grid import ROW, mask_of, squares_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.match import Match

_MOST_SLIPS = 3
_LEAST_COST = 2  # in hundredths of a hit; the chances are no finer than that
_LIKELY, _FAIRLY_LIKELY = 0.9, 0.6  # of the best square's chance


class Slip:
    """A costly call, with the grid as it then was. Chances are in per cent."""

    number: int  # of the call, from 1
    square: int
    chance: int
    better: int
    best: int  # the better square's chance
    answered: int
    hits: int
    likely: int
    fairly_likely: int


class Appraisal:
    """Plain data, which `appraise` fills in."""

    def __init__(self) -> None:
        self.calls = 0  # that were rated: weapons are not
        self.accuracy = 0  # a call's chance over the best one's, on average, in per cent
        self.luck = 0.0  # hits, less those that the calls could expect
        self.slips: list[Slip] = []  # the costliest first


def appraise(found: Appraisal, ended: Match, log: bytes | bytearray, seat: int) -> Iterator[int]:
    """Go through a match in slices, each of which gives the percentage that is done."""
    match, final = ended.afresh(), ended.waters[1 - seat]
    chart, chances = Chart(match.waters[1 - seat]), [0.0] * (match.rules.size * ROW)
    merit, known = 0.0, None
    for at, event in fold(match, log):
        if event[0] != CALL or match.caller != seat or not final.answered >> event[1] & 1:
            continue
        square, waters = event[1], chart.update().waters
        if known != (waters.answered, waters.counts):  # a whole volley has the same chances
            known = waters.answered, waters.counts
            for _ in find_chances(chart, chances):
                yield 100 * at // len(log)
        worth = chart.worth_calling()
        choices = squares_in(worth & ~mask_of(match.volley))
        better = square
        if choices:  # or else a volley only had to be filled
            better = max(choices, key=lambda each: chances[each])
        is_open = worth >> square & 1
        chance, best = min(1, chances[square]) * is_open, min(1, chances[better]) * bool(choices)
        found.calls += 1
        merit += chance / best if best > 0 else 1
        found.luck += is_open * (final.hits >> square & 1) - chance
        slip = Slip()
        slip.number = match.waters[seat].shots + len(match.volley) + 1
        slip.square, slip.chance = square, round(100 * chance)
        slip.better, slip.best = better, round(100 * best)
        if _keep(found.slips, slip):
            slip.answered, slip.hits = waters.answered, waters.hits
            slip.likely, fairly = (
                mask_of(bytes(each for each in choices if chances[each] >= part * best))
                for part in (_LIKELY, _FAIRLY_LIKELY)
            )
            slip.fairly_likely = fairly ^ slip.likely
    found.accuracy = round(100 * merit / max(1, found.calls))


def _keep(slips: list[Slip], slip: Slip) -> bool:
    """Put it among the costliest, if it is one. A square that is overlooked is told of once."""
    alike = [each for each in slips if each.better == slip.better]
    if _cost(slip) < _LEAST_COST or (alike and _cost(alike[0]) >= _cost(slip)):
        return False
    if alike:
        slips.remove(alike[0])
    slips.insert(len([each for each in slips if _cost(each) >= _cost(slip)]), slip)
    slips[_MOST_SLIPS:] = []
    return slip in slips


def _cost(slip: Slip) -> int:
    return slip.best - slip.chance
