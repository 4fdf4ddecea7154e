"""What a seat did in a finished match, in numbers. Medals and missions ask for so much of one."""

from __future__ import annotations

from pocketfleet.play.outcome import outright_winner
from pocketfleet.rules import events
from pocketfleet.rules.commentary import Call
from pocketfleet.rules.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.setup import Setup

# A deed that is marked counts only in a match won by sinking every opponent.
DEEDS = (
    "run",  # hits in a row
    "volley",  # hits in one turn
    "sonar",  # the highest count heard
    "opener",  # 1 for a hit with the first call
    "first-blood",  # 1 for sinking a ship before anybody else did
    "weapon-kills",
    "sinkings",
    "afloat",  # * ships left
    "spared",  # * the percentage of the fleet's ships left
    "comeback",  # * 1 for having only one of several ships left
    "accuracy",  # * a percentage
    "unarmed",  # * 1 for having had weapons, and used none
    "beat",  # * the best computer player's level
    "crowd",  # * the number of seats
    "linked",  # * 1 on a link
)


def count_deeds(setup: Setup, log: bytearray, seat: int, deeds: dict[str, int]) -> Iterator[None]:
    """Fill in the deeds by folding the log, in slices."""
    match = Match(setup.rules, len(setup.seats))
    deeds.update({deed: 0 for deed in DEEDS})
    tally, run, volley, turn, blood = match.waters[seat], 0, 0, 0, False
    unarmed = match.armed(seat) > 0
    for event in events.events_in(log):
        if event[0] >= events.SEAL:
            continue
        call, strikes = Call(match, event) if event[0] == events.ANSWERS else None, tally.strikes
        turn, volley = tally.turns, volley if turn == tally.turns else 0
        match.apply(event)
        if call and call.caller == seat:
            struck = tally.strikes - strikes
            run = run + 1 if struck else run if call.weapon == events.SONAR else 0
            volley += struck
            for deed, amount in (("run", run), ("volley", volley), ("sonar", call.found)):
                deeds[deed] = max(deeds[deed], amount)
            unarmed = unarmed and not call.weapon
            deeds["opener"] |= struck and tally.shots == 1
            if struck and call.sunk:
                deeds["first-blood"] |= not blood
                deeds["weapon-kills"] += call.weapon > 0
                deeds["sinkings"] += len(call.sunk)
            yield
        blood = blood or bool(call and call.sunk)
    if outright_winner(match) == seat:
        afloat, vital = tally.afloat(), setup.rules.vital
        deeds["afloat"], deeds["spared"] = afloat, 100 * afloat // vital if vital > 1 else 0
        deeds["comeback"] = afloat == 1 and vital > 2
        deeds["accuracy"] = 100 * tally.strikes // max(1, tally.shots)
        deeds["unarmed"], deeds["crowd"] = unarmed, len(setup.seats)
        deeds["beat"] = max(each.level for each in setup.seats)
        deeds["linked"] = any(each.handheld for each in setup.seats)
