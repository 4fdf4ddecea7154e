"""The easiest player, which often forgets what it has hit."""

from __future__ import annotations

from pocketfleet.ai.leads import Hunter, Leads

_ATTENTION = 30  # the percentage of calls in which it remembers


class Cadet(Hunter):
    """It tries beside a hit, but never sees a line."""

    is_careless = True

    def prefers(self, leads: Leads) -> list[int]:
        return [leads.beside] if self.chance.below(100) < _ATTENTION else []


PLAYER = Cadet
