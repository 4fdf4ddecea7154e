"""What the review makes of each computer player: a check that it measures skill, and not luck."""

from __future__ import annotations

from pocketfleet.ai.admiral.appraisal import Appraisal, appraise
from pocketfleet.play.referee import new_match
from pocketfleet.rules.placing import random_fleet
from pocketfleet_tools.bench.ai.duels import play_match
from pocketfleet_tools.bench.ai.seeds import chances
from pocketfleet_tools.opponents import LEVEL_OF, player_at
from pocketfleet_tools.records.notation import parse_rules


def reviewed(seed: int, case: tuple[str, str], number: int) -> tuple[int, float]:
    """Under some rules, a level's accuracy and luck in a match with its like, at random fleets."""
    rules, (hiding, dice, *aims) = parse_rules(case[0]), chances(seed, number, 4)
    players = [player_at(LEVEL_OF[case[1]], rules, aim) for aim in aims]
    match, found = new_match(rules, 2), Appraisal()
    log = b"".join(play_match(match, players, [random_fleet(rules, hiding) for _ in aims], dice))
    list(appraise(found, match, log, 0))
    return found.accuracy, found.luck
