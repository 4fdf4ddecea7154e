"""The campaign's missions, with a computer player standing in for the person."""

from __future__ import annotations

from typing import NamedTuple

from pocketfleet.ai import arms, habits
from pocketfleet.ai.hiding import hide
from pocketfleet.play.campaign import Mission, mission_rows
from pocketfleet.play.deeds import count_deeds
from pocketfleet.rules.layout import random_fleet
from pocketfleet.rules.match import NOBODY, Match
from pocketfleet.rules.setup import Seat
from pocketfleet_tools.bench.ai.duels import play_match
from pocketfleet_tools.bench.ai.seeds import chances


class Sortie(NamedTuple):
    """Which mission, counted from 0, and how strong a player."""

    mission: int
    level: int


def stars_earned(seed: int, sortie: Sortie, number: int) -> int:
    """WON, PAR and FEAT in one numbered attempt, or 0 for a loss."""
    mission = Mission(mission_rows()[sortie.mission])
    match, deeds = attempt(mission, sortie.level, seed, number)
    return mission.stars(match.waters[0].turns, deeds) if match.winner == 0 else 0


def attempt(mission: Mission, level: int, seed: int, number: int) -> tuple[Match, dict[str, int]]:
    """The match and the player's deeds. The player takes a shuffled fleet, and is a stranger."""
    rules, setup = mission.rules, mission.setup(Seat("Player"))
    table, ours, *theirs = chances(seed, number, 1 + len(setup.seats))
    belief = habits.read(b"", rules) if len(theirs) == 1 else b""
    while True:  # a void match starts over
        players, fleets = [arms.player(level, rules, ours)], [random_fleet(rules, table)]
        for foe, chance in zip(mission.foes, theirs, strict=True):
            players.append(arms.player(foe.level, rules, chance, belief))
            players[-1].fog = mission.fog
            fleets.append(hide(foe.level, rules, table))
        match = Match(rules, len(players))
        log = bytearray(b"".join(play_match(match, players, fleets, table)))
        if match.winner != NOBODY:
            deeds: dict[str, int] = {}
            if match.winner == 0:
                list(count_deeds(setup, log, 0, deeds))
            return match, deeds
