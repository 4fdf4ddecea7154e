"""Fog, in which a mission's computer player sometimes fires blind."""

from __future__ import annotations

from pocketfleet.ai.computer import Computer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.play.plan import Plan
    from pocketfleet.rules.match import Match


class Fogged(Computer):
    """`fog` is the percentage of its turns in which it calls at random."""

    def __init__(self, player: Computer, fog: int) -> None:
        super().__init__(player.rules, player.chance)
        self._player, self._fog, self.charts = player, fog, player.charts

    def turn(self, match: Match) -> Iterator[bytes | None]:
        is_blind = self.chance.below(100) < self._fog
        return super().turn(match) if is_blind else self._player.turn(match)


def adapt(player: Computer, plan: Plan) -> Computer:
    """The player as the mission has it."""
    return Fogged(player, plan.fog) if plan.fog else player
