"""Salvo: a turn is a volley, with a call for each ship that the caller has afloat."""

from __future__ import annotations

from pocketfleet.rules.grid import count
from pocketfleet.rules.match import Match


class SalvoMatch(Match):
    """A volley is shorter only when the caller has fewer squares left to call."""

    def begin_turn(self, seat: int) -> None:
        super().begin_turn(seat)
        waters = self.waters[seat]
        self.calls_due = min(waters.afloat(), count(self.rules.grid ^ waters.called))


MATCH = SalvoMatch
