"""Seeded matches, shared out among processes. The results do not depend on how many."""

from __future__ import annotations

import functools
import multiprocessing
import random
import signal
import statistics
from contextlib import ExitStack
from typing import NamedTuple

from tqdm import tqdm

from pocketfleet.ai.notes import note
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.layout import random_fleet
from pocketfleet_tools.bench.ai.owners import fleets_of
from pocketfleet_tools.bench.ai.yardsticks import random_calls, textbook_calls
from pocketfleet_tools.opponents import Range, make_player
from pocketfleet_tools.records.notation import parse_rules

LESSONS = 10  # the fleets that a taught admiral has been shown
TAUGHT = "taught"
_YARDSTICKS = {"random": random_calls, "textbook": textbook_calls}


class Trial(NamedTuple):
    """Who shoots at whose fleets. Trials that differ only in the shooter meet the same fleets."""

    shooter: str  # a yardstick, a level, or TAUGHT
    rules: str = "classic"
    owner: str = ""  # as `fleets_of` takes it, or empty for the rule set's random fleets


class Summary(NamedTuple):
    """The calls that a trial's matches took."""

    mean: float
    error: float  # the standard error of the mean
    median: float
    worst: int


def summarise(calls: list[int]) -> Summary:
    """Of two or more matches."""
    error = statistics.stdev(calls) / len(calls) ** 0.5
    return Summary(statistics.fmean(calls), error, statistics.median(calls), max(calls))


def calls_taken(seed: int, match: tuple[Trial, int]) -> int:
    """Play one numbered match of a trial."""
    trial, number = match
    rules = parse_rules(trial.rules)
    # Hashed, because the CRC that seeds a Chance keeps the pattern in a run of like seeds.
    rng = random.Random(f"{seed} {number}")
    hiding, shooting = Chance(rng.randbytes(4)), Chance(rng.randbytes(4))
    taught = trial.shooter == TAUGHT
    if trial.owner:
        fleet, *lessons = fleets_of(trial.owner, 1 + LESSONS * taught, hiding)
    else:
        fleet, lessons = random_fleet(rules, hiding), []
    if trial.shooter in _YARDSTICKS:
        return _YARDSTICKS[trial.shooter](fleet, rng)
    notes = functools.reduce(note, lessons, b"")
    level = "admiral" if taught else trial.shooter
    return Range(make_player(level, rules, shooting, notes)).sink(fleet)


def play(trials: list[Trial], matches: int, seed: int, jobs: int) -> dict[Trial, list[int]]:
    """The calls taken in each match of each trial, with a progress bar on a terminal."""
    work = [(trial, number) for trial in trials for number in range(matches)]
    one = functools.partial(calls_taken, seed)
    with ExitStack() as stack:
        if jobs == 1:
            results = (one(match) for match in work)
        else:
            # Ctrl-C is for the parent alone, which then ends the pool.
            pool = multiprocessing.get_context("spawn").Pool(
                jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)
            )
            results = (calls for calls in stack.enter_context(pool).imap(one, work, chunksize=25))
        calls = list(tqdm(results, total=len(work), unit=" matches", leave=False, disable=None))
    return {trial: calls[n * matches : (n + 1) * matches] for n, trial in enumerate(trials)}
