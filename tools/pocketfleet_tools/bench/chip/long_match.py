"""Saved matches that would take too long to reach by buttons."""

from __future__ import annotations

from pocketfleet.play.opening import place, restore, throw_dice
from pocketfleet.play.session import Session
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.layout import random_fleet
from pocketfleet.rules.match import MOST_CALLS
from pocketfleet.rules.rulesets import rules_for
from pocketfleet.rules.seating import encode_setup, setup_for
from pocketfleet.rules.setup import ADMIRAL, Seat
from pocketfleet.store.starting import begin_match, open_archive


def longest_classic_match(repeats: bool) -> tuple[bytes, int]:
    """The `nvm` of a match one turn from its latest possible end, and its number of calls."""
    nvm = bytearray(b"\xff" * 4096)
    archive, setup = (
        open_archive(nvm),
        setup_for(rules_for(0), [Seat("Mom"), Seat("Admiral", ADMIRAL)]),
    )
    begin_match(archive, encode_setup(setup), b"seed")
    session = Session(archive, setup)
    list(restore(session, lambda line: None))
    for seat in (0, 1):
        place(session, seat, random_fleet(setup.rules, Chance(bytes((seat,)))))
    throw_dice(session)
    match, fleets = session.match, session.table.fleets
    # Every square but one of the other's ship squares, and then the first again and again.
    plans = [
        [n for n in squares_in(setup.rules.grid) if n != fleets[1 - seat].spots[0]]
        for seat in (0, 1)
    ]
    while match.calls < (MOST_CALLS - 2 if repeats else 197) or match.caller:
        plan, shots = plans[match.caller], match.waters[match.caller].shots
        session.call(bytes((plan[shots % len(plan)],)))
    return bytes(nvm), match.calls
