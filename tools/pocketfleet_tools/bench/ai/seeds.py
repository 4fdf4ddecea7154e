"""Seeded matches, shared out among processes. The results do not depend on how many."""

from __future__ import annotations

import itertools
import multiprocessing
import random
import signal
from collections.abc import Callable, Hashable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import TypeVar

from tqdm import tqdm

from pocketfleet.rules.chance import Chance

Case = TypeVar("Case", bound=Hashable)
Result = TypeVar("Result")


def generator(seed: int, number: int) -> random.Random:
    """All the luck of one numbered match."""
    # Hashed, because the CRC that seeds a Chance keeps the pattern in a run of like seeds.
    return random.Random(f"{seed} {number}")


def chances(seed: int, number: int, count: int) -> list[Chance]:
    """The same, as so many of the handheld's own generators."""
    rng = generator(seed, number)
    return [Chance(rng.randbytes(4)) for _ in range(count)]


def play(
    match: Callable[[int, Case, int], Result],
    cases: Sequence[Case],
    matches: int,
    seed: int,
    jobs: int,
) -> dict[Case, list[Result]]:
    """Each case's results of `match(seed, case, number)`, with a progress bar on a terminal."""
    work, one = list(itertools.product(cases, range(matches))), partial(_one, match, seed)
    with ExitStack() as stack:
        if jobs == 1:
            coming = (one(each) for each in work)
        else:
            # Ctrl-C is for the parent alone, which then ends the pool.
            pool = multiprocessing.get_context("spawn").Pool(
                jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)
            )
            coming = (each for each in stack.enter_context(pool).imap(one, work, chunksize=25))
        results = list(tqdm(coming, total=len(work), unit=" matches", leave=False, disable=None))
    return {case: results[n * matches : (n + 1) * matches] for n, case in enumerate(cases)}


def _one(match: Callable[[int, Case, int], Result], seed: int, work: tuple[Case, int]) -> Result:
    return match(seed, *work)
