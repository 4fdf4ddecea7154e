"""Saved matches that would take too long to reach by buttons."""

from __future__ import annotations

from pocketfleet.play.opening import place, restore
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.match import MOST_CALLS
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.rulesets import make_rules
from pocketfleet.rules.setup import Seat, Setup
from pocketfleet.store.new_match import begin_match
from pocketfleet.store.reading import open_save
from pocketfleet_tools.opponents import ADMIRAL
from pocketfleet_tools.sessions import session_of


def longest_classic_match(repeats: bool) -> tuple[bytes, int]:
    """The `nvm` of a match one turn from its latest possible end, and its number of calls."""
    nvm = bytearray(b"\xff" * 4096)
    save, setup = (
        open_save(nvm),
        Setup(make_rules(0), [Seat("Player", player=0), Seat("Admiral", ADMIRAL)]),
    )
    begin_match(save, setup, b"seed")
    session = session_of(save)
    list(restore(session, lambda line: None))
    for seat in (0, 1):
        place(session, seat, random_fleet(setup.rules, Chance(bytes((seat,)))))
    session.throw_dice()
    match, fleets = session.match, session.fleets
    # Every square but one of the other's ship squares, and then the first again and again.
    plans = [
        [n for n in squares_in(setup.rules.grid) if n != fleets[1 - seat].spots[0]]
        for seat in (0, 1)
    ]
    while match.calls < (MOST_CALLS - 2 if repeats else 197) or match.caller:
        plan, shots = plans[match.caller], match.waters[match.caller].shots
        session.call(bytes((plan[shots % len(plan)],)))
    return bytes(nvm), match.calls
