"""What a seat did in a finished match, in numbers. Medals and feats ask for these."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.folding import fold, outright_winner
from pocketfleet.rules.rulesets import HANDICAPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.table import Table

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
    "linked",  # * 1 on several handhelds
)

_EVERY_WEAPON = 0b111  # a seat's three bits of handicap
_HARDEST = 3  # level; those above are added players, of any strength


def count_deeds(table: Table, seat: int, deeds: dict[str, int]) -> Iterator[None]:
    """Fill in the deeds by folding the log, in slices."""
    match, setup = table.match.afresh(), table.setup
    deeds.update({deed: 0 for deed in DEEDS})
    tally, any_sunk = match.waters[seat], False
    run = volley = turn = 0
    withheld = setup.rules.code >> HANDICAPS + 3 * seat & _EVERY_WEAPON
    unarmed = setup.rules.variant == "weapons" and withheld != _EVERY_WEAPON
    for _, event in fold(match, table.log):
        if event[0] != events.ANSWERS:
            continue
        call = match.read(event)
        if call.caller == seat:
            turn, volley = tally.turns, call.does_harm + (volley if turn == tally.turns else 0)
            run = run + 1 if call.does_harm else 0 if call.is_shot else run
            for deed, amount in (("run", run), ("volley", volley), ("sonar", call.found)):
                deeds[deed] = max(deeds[deed], amount)
            unarmed = unarmed and call.kind == events.CALL
            deeds["opener"] |= call.does_harm and not tally.shots
            if call.does_harm and call.sunk:
                deeds["first-blood"] |= not any_sunk
                deeds["weapon-kills"] += call.kind != events.CALL
                deeds["sinkings"] += len(call.sunk)
            yield
        any_sunk = any_sunk or bool(call.sunk)
    if outright_winner(match) == seat:
        afloat, vital = tally.afloat(), setup.rules.vital
        deeds["afloat"], deeds["spared"] = afloat, 100 * afloat // vital if vital > 1 else 0
        deeds["comeback"] = afloat == 1 and vital > 2
        deeds["accuracy"] = 100 * tally.strikes // max(1, tally.shots)
        deeds["unarmed"], deeds["crowd"] = unarmed, len(setup.seats)
        deeds["beat"] = max(each.level for each in setup.seats if each.level <= _HARDEST)
        deeds["linked"] = any(each.handheld for each in setup.seats)
