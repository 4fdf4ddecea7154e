"""The campaign's missions, with a computer player standing in for the person."""

from __future__ import annotations

from typing import NamedTuple

from pocketfleet.ai.admiral import habits
from pocketfleet.play.deeds import count_deeds
from pocketfleet.play.referee import new_match
from pocketfleet.rules.match import NOBODY, Match
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.setup import Seat
from pocketfleet.rules.table import Table
from pocketfleet.variants.missions.mission import Mission, mission_rows
from pocketfleet.variants.missions.tactics import Fogged
from pocketfleet_tools.bench.ai.duels import play_match
from pocketfleet_tools.bench.ai.seeds import chances
from pocketfleet_tools.opponents import hide, player_at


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
        players, fleets = [player_at(level, rules, ours)], [random_fleet(rules, table)]
        for foe, chance in zip(mission.foes, theirs, strict=True):
            player = player_at(foe.level, rules, chance, belief)
            players.append(Fogged(player, mission.fog) if mission.fog else player)
            fleets.append(hide(foe.level, rules, table))
        match = new_match(rules, len(players))
        log = bytearray(b"".join(play_match(match, players, fleets, table)))
        if match.winner != NOBODY:
            deeds: dict[str, int] = {}
            if match.winner == 0:
                played = Table(setup, match)
                played.log = log
                list(count_deeds(played, 0, deeds))
            return match, deeds
