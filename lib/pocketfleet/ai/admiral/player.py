"""The strongest player, which calls where ships are likeliest."""

from __future__ import annotations

from pocketfleet.ai.admiral.density import NEUTRAL, Density
from pocketfleet.ai.admiral.study import new_study
from pocketfleet.ai.computer import Computer
from pocketfleet.ai.patterns import lattice
from pocketfleet.rules.chart import chart_for
from pocketfleet.rules.grid import ROW, STEPS, count, squares_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.ai.admiral.study import Study
    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.match import Match
    from pocketfleet.rules.ruleset import Rules

_FREE_OPENING = 2  # calls that may stray from the very best, so that no opening is certain
_OPENING_TENTHS = 8  # of the best odds, which is as far as they may stray
_WORTHLESS = -1
_OVERLAP = 14  # a square loses one part in so many of each neighbour's odds
_DIAGONAL_OVERLAP = 20  # less, where ships reach twice as many neighbours
_MOST_WATCHED = 3  # opponents, since each takes time
_LIKELY = 1 << 12  # what one opponent's scores are scaled to add up to, among several


class Admiral(Computer):
    """With no study of its opponent, it expects any fleet to be as likely as another."""

    def __init__(self, rules: Rules, chance: Chance, study: Study | None = None) -> None:
        super().__init__(rules, chance)
        variant = rules.hook("odds")
        habits, self.odds, scores, scratch = study or new_study(rules.size)
        self._density: Density = (variant.DENSITY if variant else Density)(scores, scratch)
        self._density.leanings = habits[:4] or self._density.leanings
        self._density.liking = habits[4 : 4 + rules.size * ROW]
        self._heat = habits[4 + rules.size * ROW :]
        self._weighed_at: tuple[int, int] | None = None
        self._lattices: dict[int, list[int]] = {}

    def volley(self, match: Match) -> Iterator[bytes | None]:
        """The squares that are due from the caller."""
        if self._weighed_at != _turn_of(match):  # a variant may have had it weighed already
            yield from self.weigh(match)
        self._weighed_at = None
        squares = bytearray()
        for square in match.volley:
            self.odds[square] = _WORTHLESS
        for _ in range(match.calls_due):
            tenths = _OPENING_TENTHS if match.waters[match.caller].shots < _FREE_OPENING else 10
            squares.append(self.pick([self.best(tenths)], match, squares))
            self._discount(squares[-1])
            yield None
        yield bytes(squares)

    def best(self, tenths: int) -> int:
        """The squares whose odds are at least so many tenths of the highest."""
        limit, mask = max(0, (max(self.odds) * tenths + 9) // 10), 0
        for square, score in enumerate(self.odds):
            if score >= limit:
                mask |= 1 << square
        return mask

    def weigh(self, match: Match) -> Iterator[None]:
        """Fill `odds` with a score for each square that is worth a call."""
        rules, odds = self.rules, self.odds
        for square in range(len(odds)):
            odds[square] = _WORTHLESS
        room = 0
        wounded = sorted(match.opponents(), key=lambda seat: -count(match.waters[seat].hits))
        for seat in wounded[:_MOST_WATCHED]:
            chart = chart_for(self.charts, match, seat)
            yield from self._density.survey(chart)
            room |= self._density.room_for_shortest & chart.worth_calling()
            self._add_scores(chart.worth_calling())
            yield
        lengths = sorted({rules.lengths[ship] for ship in chart.afloat if ship < rules.vital})
        hunting = chart.waters.hits == chart.sunk | chart.doubtful
        diagonal = len(rules.headings) > 2
        if not diagonal and lengths[0] > 1:  # no pattern finds a boat sooner
            yield from self._favour_lattices(lengths, room, hunting)
        if not diagonal and (lengths[0] > 1 or rules.no_touch):
            # Where ships may not touch, a hit also proves the water at its corners for nothing.
            yield from self._sharpen(room, _OVERLAP, rules.no_touch)
        elif hunting and lengths[0] > 1 and not rules.variant:  # variants have no time to spare
            yield from self._sharpen(room, _DIAGONAL_OVERLAP, True)
        self._weighed_at = _turn_of(match)

    def _add_scores(self, worth_calling: int) -> None:
        """Add the survey of one opponent's waters to the odds."""
        scores, odds = self._density.scores, self.odds
        total = max(1, sum(scores))
        for square in squares_in(worth_calling):
            score = scores[square]
            if self.rules.most_players > 2:
                score = score * _LIKELY // total
            if self._heat:
                score = score // NEUTRAL * self._heat[square]
            odds[square] = max(0, odds[square]) + score

    def _favour_lattices(self, lengths: list[int], room: int, hunting: bool) -> Iterator[None]:
        """Raise the odds on a lattice for each of the shortest lengths, by one part in so many."""
        odds, parts = self.odds, (4 if lengths[0] == 2 else 8, 20) if hunting else (12,)
        self._lattices = {n: self._lattices[n] for n in lengths if n in self._lattices}
        for length, part in zip(lengths, parts):
            for square in squares_in(self._cheapest_lattice(length, room)):
                odds[square] += odds[square] // part
            yield

    def _sharpen(self, room: int, part: int, corners: bool) -> Iterator[None]:
        """A call gains less where good calls beside it would soon find the same ships."""
        odds, shares, squares = self.odds, self._density.scratch, squares_in(room)
        for square in squares:
            shares[square] = odds[square] // part
        yield
        for square in squares:
            above, below = square - ROW, square + ROW
            lost = shares[square - 1] + shares[square + 1] + shares[above] + shares[below]
            if corners:
                lost += shares[above - 1] + shares[above + 1]
                lost += shares[below - 1] + shares[below + 1]
            odds[square] = max(0, odds[square] - lost)
        for square in squares:
            shares[square] = 0
        yield

    def _cheapest_lattice(self, spacing: int, room: int) -> int:
        """Greed leaves gaps that cost calls later, so lean to the pattern with least to call."""
        if spacing not in self._lattices:
            self._lattices[spacing] = [
                lattice(self.rules.size, spacing, n // 2, bool(n % 2)) for n in range(2 * spacing)
            ]
        costs = [count(mask & room) for mask in self._lattices[spacing]]
        cheapest = [n for n, cost in enumerate(costs) if cost == min(costs)]
        return self._lattices[spacing][self.chance.pick(cheapest)] & room

    def _discount(self, called: int) -> None:
        """The rest of a volley gains less from ships that a call in it would already find."""
        odds = self.odds
        odds[called] = _WORTHLESS
        for heading in self.rules.headings:
            for distance in (-3, -2, -1, 1, 2, 3):
                square = called + distance * STEPS[heading]
                if 0 <= square < len(odds) and odds[square] > 0:
                    odds[square] -= odds[square] // (3 << abs(distance) - 1)


def _turn_of(match: Match) -> tuple[int, int]:
    return match.caller, match.waters[match.caller].turns


PLAYER = Admiral
