"""A sensible player, which finishes a ship off and searches every other square."""

from __future__ import annotations

from pocketfleet.ai.leads import Hunter, Leads
from pocketfleet.ai.patterns import lattice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.ruleset import Rules

_HUNCHES = 40  # the percentage of searching calls in which it ignores its pattern


class Captain(Hunter):
    """Its pattern is one colour of a chequerboard."""

    def __init__(self, rules: Rules, chance: Chance, study: object = None) -> None:
        super().__init__(rules, chance)
        self._pattern = lattice(rules.size, 2, self.toss, False)

    def prefers(self, leads: Leads) -> list[int]:
        if self.chance.below(100) < _HUNCHES:
            return [leads.ends, leads.beside]
        pattern = self._pattern
        return [leads.ends, leads.beside, leads.fresh & pattern, leads.unknown & pattern]


PLAYER = Captain
