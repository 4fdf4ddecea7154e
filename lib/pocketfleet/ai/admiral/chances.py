"""The chance that each square holds a ship, on the public answers alone.

The admiral's own scores are bent to choose good calls. These are meant to come true as often as
they say, for a random fleet. Every way of sharing out the unexplained hits among the ships afloat
is counted; beyond that, how ships keep each other out is only estimated.
"""

from __future__ import annotations

from pocketfleet.rules.grid import ROW, STEPS, count, line_starts, squares_in, with_neighbours

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.chart import Chart

    State = tuple[int, bytes]  # the hits yet to be explained, and the ships left of each sort

_MOST_STATES = 40  # for each ship laid, which bounds the time and the heap
_OVERLAPPING, _TOUCHING = 0.6, 0.2  # fitted, so that the computer players' luck is near 0


class _Sort:
    """Ships that cannot be told apart, and the ways in which one of them can lie."""

    def __init__(self, chart: Chart, ship: int, free: int, hits: int, bits: dict[int, int]) -> None:
        waters, rules = chart.waters, chart.waters.rules
        self.length = length = rules.lengths[ship]
        self.clear: list[tuple[int, int]] = []  # a step, and the starts of ways that cover no hit
        self.covering: dict[int, list[tuple[int, int]]] = {}  # start and step, by the hits covered
        self.weights: dict[int, float] = {0: 0.0}  # of one way, by the same
        if rules.named_hits:
            free &= ~(waters.hits ^ waters.hits_by_kind[rules.kind_of(ship)])
        away = free & ~(with_neighbours(hits) if rules.no_touch else hits)
        for heading in rules.headings[: None if length > 1 else 1]:
            step = STEPS[heading]
            ways = line_starts(free, step, length) & ~line_starts(waters.hits, step, length)
            self.clear.append((step, ways & line_starts(away, step, length)))
            wounded = ways & ~line_starts(free & ~hits, step, length) if hits else 0
            for first in squares_in(wounded) if wounded else ():
                end = first + length * step
                if not (rules.no_touch and (first - step in bits or end in bits)):
                    covered = sum(bits.get(square, 0) for square in range(first, end, step))
                    self.covering.setdefault(covered, []).append((first, step))
                    self.weights[covered] = 0.0
        # Never 0, so that answers which no fleet could give divide nothing by it.
        self.room = sum(count(ways) for _, ways in self.clear) or 0.001


def find_chances(chart: Chart, chances: list[float]) -> Iterator[None]:
    """Fill a list, by square, in slices. It is good for the squares that are worth calling."""
    waters, rules = chart.waters, chart.waters.rules
    free = chart.worth_calling() | waters.hits & ~chart.sunk
    hits = waters.hits & ~(chart.sunk | chart.doubtful)
    bits = {square: 1 << number for number, square in enumerate(squares_in(hits))}
    kinds = [rules.kind_of(n) if rules.named_hits else rules.lengths[n] for n in chart.afloat]
    sorts, afloat = [], bytes(kinds.count(kind) for kind in sorted(set(kinds)))
    for kind in sorted(set(kinds)):
        sorts.append(_Sort(chart, chart.afloat[kinds.index(kind)], free, hits, bits))
        yield
    _weigh(sorts, ((1 << len(bits)) - 1, afloat))
    for square in range(len(chances)):
        chances[square] = 0.0
    for index, heading in enumerate(rules.headings):
        yield
        # As in `density`: each way adds at its start, takes off past its end, and is summed along.
        step, changes = STEPS[heading], [0.0] * (len(chances) + ROW + 2)
        for sort in sorts:
            weight, span = sort.weights[0], sort.length * step
            for first in squares_in(sort.clear[index][1]) if index < len(sort.clear) else ():
                changes[first] += weight
                changes[first + span] -= weight
            for covered, ways in sort.covering.items():
                for first, along in ways:
                    if along == step:
                        changes[first] += sort.weights[covered]
                        changes[first + span] -= sort.weights[covered]
        for square in range(len(chances)):
            running = changes[square]
            if running:
                changes[square + step] += running
                chances[square] += running
    if not hits and len(chart.afloat) > 1:
        _spread(chances, squares_in(chart.worth_calling()), rules.no_touch)


def _weigh(sorts: list[_Sort], start: State) -> None:
    """Give each way its chance: lay ships over the hits one by one, and then work back."""
    layers = [{start: 1.0}]
    while layers[-1]:
        layer: dict[State, float] = {}
        for state, before in layers[-1].items():
            for _, _, odds, after in _moves(sorts, state):
                if after in layer or len(layer) < _MOST_STATES:
                    layer[after] = layer.get(after, 0.0) + before * odds
        layers.append(layer)
    ahead: dict[State, float] = {}
    while layers:
        behind = {}
        for state, before in layers.pop().items():
            behind[state] = 0.0 if state[0] else 1.0
            for sort, left in zip(sorts, b"" if state[0] else state[1]):
                sort.weights[0] += before * left / sort.room
            for sort, covered, odds, after in _moves(sorts, state):
                share = odds * ahead.get(after, 0.0)
                behind[state] += share
                sort.weights[covered] += before * share / len(sort.covering[covered])
        ahead = behind
    for sort, left in zip(sorts, start[1]):
        for covered in sort.weights if ahead[start] else ():
            sort.weights[covered] /= ahead[start]
        if not ahead[start]:  # nothing explains the hits, so they are left out
            sort.weights[0] = left / sort.room


def _moves(sorts: list[_Sort], state: State) -> Iterator[tuple[_Sort, int, float, State]]:
    """Each way to explain the first hit that is left, with its odds against lying clear."""
    hits, ships = state
    first = hits & -hits
    for index, sort in enumerate(sorts if hits else ()):
        if ships[index]:
            fewer = ships[:index] + bytes((ships[index] - 1,)) + ships[index + 1 :]
            for covered, ways in sort.covering.items():
                if covered & first and covered & hits == covered:
                    odds = ships[index] * len(ways) / sort.room
                    yield sort, covered, odds, (hits ^ covered, fewer)


def _spread(chances: list[float], squares: bytearray, no_touch: bool) -> None:
    """Ships keep each other out, so where several could lie, each is less likely than it seems."""
    plain, before, after = chances + [0.0] * (ROW + 1), 0.0, 0.0
    for square in squares:
        crowd = _OVERLAPPING * plain[square]
        for step in STEPS if no_touch else ():
            crowd += _TOUCHING * (plain[square - step] + plain[square + step])
        chances[square] /= (1 + crowd) ** 4
        before, after = before + plain[square], after + chances[square]
    for square in squares if after > 0 else ():
        chances[square] *= before / after
