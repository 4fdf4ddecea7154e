"""Shooting at a fleet that does not fire back, and counting the calls."""

from __future__ import annotations

import functools
import random
import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pocketfleet.ai.admiral.notebook import note
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.placing import random_fleet
from pocketfleet_tools.bench.ai.owners import fleets_of
from pocketfleet_tools.bench.ai.seeds import generator
from pocketfleet_tools.bench.ai.yardsticks import random_calls, textbook_calls
from pocketfleet_tools.opponents import Range, make_player
from pocketfleet_tools.own_player import OwnPlayer
from pocketfleet_tools.records.notation import parse_rules

LESSONS = 10
# The admiral as it meets a person: for the first time, and after so many of their fleets.
UNTAUGHT, TAUGHT = "first meeting", f"after {LESSONS} matches"
_YARDSTICKS = {"random": random_calls, "textbook": textbook_calls}


class Trial(NamedTuple):
    """Who shoots at whose fleets. Trials that differ only in the shooter meet the same fleets."""

    shooter: str  # a yardstick, a level, UNTAUGHT, TAUGHT or a maker's file
    rules: str = "classic"
    owner: str = ""  # as `fleets_of` takes it, or empty for the rule set's random fleets


class Summary(NamedTuple):
    """The calls that a trial's matches took."""

    mean: float
    error: float  # the standard error of the mean
    median: float
    worst: int


def summarise(calls: Sequence[float]) -> Summary:
    """Of two or more matches."""
    error = statistics.stdev(calls) / len(calls) ** 0.5
    return Summary(statistics.fmean(calls), error, statistics.median(calls), int(max(calls)))


def calls_taken(seed: int, trial: Trial, number: int) -> int:
    """Play one numbered match of a trial."""
    rules, rng = parse_rules(trial.rules), generator(seed, number)
    hiding, shooting = Chance(rng.randbytes(4)), Chance(rng.randbytes(4))
    if trial.owner:
        fleet, *lessons = fleets_of(trial.owner, 1 + LESSONS * (trial.shooter == TAUGHT), hiding)
    else:
        fleet, lessons = random_fleet(rules, hiding), []
    if trial.shooter in _YARDSTICKS:
        return _YARDSTICKS[trial.shooter](fleet, rng)
    if trial.shooter.endswith(".py"):
        random.seed(rng.random())  # which is where a maker's player gets its luck
        return Range(OwnPlayer(rules, shooting, Path(trial.shooter))).sink(fleet)
    notes, person = functools.reduce(note, lessons, b""), trial.shooter in (UNTAUGHT, TAUGHT)
    level = "admiral" if person else trial.shooter
    return Range(make_player(level, rules, shooting, notes, person)).sink(fleet)
