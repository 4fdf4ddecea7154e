"""How many calls the admiral would have needed for a fleet."""

from __future__ import annotations

from pocketfleet.ai.admiral.player import Admiral
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.grid import count, squares_in
from pocketfleet.rules.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.fleet import Fleet


def calls_to_sink(fleet: Fleet) -> Iterator[int]:
    """Each slice gives the calls so far. The same fleet always takes the same number."""
    rules, match = fleet.rules, Match(fleet.rules, 2)
    admiral = Admiral(rules, Chance(bytes(squares_in(fleet.squares()))))
    (tally, target), match.caller = match.waters, 0
    volley = len(rules.ships) if rules.variant == "salvo" else 1
    while target.afloat():
        match.calls_due = min(volley, count(rules.grid ^ tally.called))
        for squares in admiral.volley(match):
            for square in squares or b"":
                if target.afloat():
                    target.take(square, fleet.answer(square, target))
                    tally.tally(square, False)
            yield tally.shots
