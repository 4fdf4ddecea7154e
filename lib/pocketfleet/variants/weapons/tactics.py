"""Computer players with weapons.

A weapon's worth is counted in plain calls: the odds of the squares that it would try, over those
of the best square. A player without odds of its own takes all unknown squares to be alike.
"""

from __future__ import annotations

from array import array

from pocketfleet.ai.computer import Computer
from pocketfleet.rules.chart import chart_for
from pocketfleet.rules.grid import ROW, squares_in
from pocketfleet.variants.weapons.reach import SONAR, STRIKE, TORPEDO, reach
from pocketfleet.variants.weapons.referee import as_armed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.play.plan import Plan
    from pocketfleet.rules.match import Match

_WHIM = 20  # the percentage of turns in which a careless gunner reaches for a weapon
_WORTH_FIRING = 2.4  # in plain calls
_SONAR_SHARE = 0.4  # of what calling its nine squares would tell, since it damages nothing


class Gunner(Computer):
    """Gives a player its weapons, and leaves it the plain calls."""

    def __init__(self, player: Computer) -> None:
        super().__init__(player.rules, player.chance)
        self.player, self.is_careless, self.charts = player, player.is_careless, player.charts
        # Made once, since a fragmented heap may have no room later. A blank row follows the
        # grid's, and negative squares wrap round to it, so an area needs no test for the edge.
        self._odds = array("H", [0] * ((self.rules.size + 1) * ROW + 1))

    def turn(self, match: Match) -> Iterator[bytes | None]:
        """The event that is due from the caller."""
        armed, call = as_armed(match).armed(match.caller), b""
        if armed and self.is_careless:
            call = self._on_a_whim(match, armed)
        elif armed:
            yield from self._weigh(match)
            best = _WORTH_FIRING * max(self._odds)
            for weapon, aim in (
                (STRIKE, self._best_area),
                (TORPEDO, self._best_run),
                (SONAR, self._best_area),
            ):
                if armed & weapon and best:
                    worth, aimed = aim(weapon)
                    best, call = (worth, aimed) if worth > best else (best, call)
                    yield None
        if call and reach(call, match.waters[match.opponents()[0]]):
            yield call
        yield from self.player.turn(match)

    def _on_a_whim(self, match: Match, armed: int) -> bytes:
        """Any weapon, aimed at any unknown square."""
        chance, chart = self.chance, chart_for(self.charts, match, match.opponents()[0])
        squares = squares_in(chart.worth_calling())
        if not squares or chance.below(100) >= _WHIM:
            return b""
        weapon = chance.pick([each for each in (SONAR, STRIKE, TORPEDO) if armed & each])
        return bytes((weapon + (chance.below(4) if weapon == TORPEDO else 0), chance.pick(squares)))

    def _weigh(self, match: Match) -> Iterator[None]:
        """Give each square its odds of holding a ship, in thousandths."""
        chart = chart_for(self.charts, match, match.opponents()[0])
        waters, squares = chart.waters, squares_in(chart.worth_calling())
        odds = self._odds
        for square in range(len(odds)):
            odds[square] = 0
        hidden = 1000 * (sum(self.rules.lengths) - len(squares_in(waters.hits)))
        if self.player.odds:
            yield from self.player.weigh(match)
            scores = self.player.odds
            total = max(1, sum(scores[square] for square in squares))
            for square in squares:
                odds[square] = min(999, int(scores[square] / total * hidden))
        elif waters.hits == chart.sunk | chart.doubtful:  # or else it finishes a ship off first
            for square in squares:
                odds[square] = min(999, hidden // len(squares)) + self.chance.below(2)

    def _best_area(self, weapon: int) -> tuple[float, bytes]:
        odds, best, aim = self._odds, 0, 0
        for at in squares_in(self.rules.grid):
            worth = odds[at - ROW] + odds[at - 1] + odds[at] + odds[at + 1] + odds[at + ROW]
            if weapon == SONAR:
                worth += odds[at - ROW - 1] + odds[at - ROW + 1]
                worth += odds[at + ROW - 1] + odds[at + ROW + 1]
            if worth > best:
                best, aim = worth, at
        return best * (_SONAR_SHARE if weapon == SONAR else 1), bytes((weapon, aim))

    def _best_run(self, weapon: int) -> tuple[float, bytes]:
        """From the far edge backwards: a square's odds, and if it is water, the rest of the run."""
        odds, last, best, call = self._odds, self.rules.size - 1, 0, b""
        runs = ((0, 1, ROW), (last * ROW, 1, -ROW), (0, ROW, 1), (last, ROW, -1))
        for direction, (corner, aside, back) in enumerate(runs):
            for lane in range(last + 1):
                worth = 0
                for along in range(last + 1):
                    square = corner + lane * aside + along * back
                    # Squares of one ship hit or miss together, so a run survives longer than that.
                    worth = odds[square] + worth * (2000 - odds[square]) // 2000
                    if worth > best:
                        best, call = worth, bytes((weapon + direction, square))
        return best, call


def adapt(player: Computer, plan: Plan) -> Computer:
    """The player, with weapons."""
    return Gunner(player)
