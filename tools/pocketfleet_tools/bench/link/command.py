"""Soak the link: many matches through lost frames, outages and power cuts."""

from __future__ import annotations

import argparse
import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tqdm import tqdm

from pocketfleet_tools.bench.link import pace, parties, released, soak
from pocketfleet_tools.bench.link.room import MEDIA
from pocketfleet_tools.bench.link.soak import Outcome
from pocketfleet_tools.printable import printable
from pocketfleet_tools.releases import COMMITS

LEAST_SILENCE = 0.8
SLOWEST_ANSWER_MS = 1500
MOST_CALL_BYTES, MOST_LAG_MS = 500, 150  # between two in a room; the lag is past a round trip
_MATCHES_AN_EVENING = 2  # one from the lobby, and a rematch
_KINDS = (soak.STUCK, soak.DIFFERENT, soak.ACCUSED, soak.CRASHED)
_TALLIES = (
    "matches",
    *parties.TRAITS,
    "calls",
    "weapons used",
    "outages",
    "changes of medium",
    "relay restarts",
    "power cuts",
    "torn writes",
    "resignations",
    "drops",
)

_Evening = tuple[str, str, int, dict[str, Path]]  # as `soak.play_evening` takes them


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--matches", type=_count, default=1000, help="on each medium (1000)")
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same run (1)")
    parser.add_argument("--jobs", type=_count, default=0, help="processes (one for each core)")
    parser.add_argument(
        "--timed-calls",
        type=_count,
        default=40,
        help="calls to time on six whole handhelds, by buttons; 0 for none (40)",
    )


def run(args: argparse.Namespace) -> int:
    """Print the figures, and return 1 if any match failed or a limit was missed."""
    sound = _soak(args.matches, args.seed, args.jobs or os.cpu_count() or 1)
    print("\nOn a clean infrared link")
    for handhelds in (2, 6):
        share = pace.silent_share(pace.ready_room(handhelds, args.seed))
        print(f"  silent while {handhelds} think: {share:.0%} (at least {LEAST_SILENCE:.0%})")
        sound &= share >= LEAST_SILENCE
    if args.timed_calls:
        times = pace.answer_times(6, "ir", args.timed_calls, args.seed)
        slow = pace.percentile(times, 95)
        print(
            f"  a guest's A to its answer, 6 handhelds, 95th percentile of {len(times)}:",
            f"{slow:.0f} ms (at most {SLOWEST_ANSWER_MS})",
        )
        sound &= slow <= SLOWEST_ANSWER_MS
    sound &= _long_wire(args.seed)
    print("passed" if sound else "FAILED")
    return 0 if sound else 1


def _long_wire(seed: int) -> bool:
    print(f"\nIn a clean room, with {soak.DELAY_MS} ms of delay each way")
    figures = {count: pace.far_calls(count, soak.DELAY_MS, seed) for count in (2, 4, 6)}
    limit_ms = 2 * soak.DELAY_MS + MOST_LAG_MS
    for count, (times, cost) in figures.items():
        print(
            f"  {count} handhelds, {len(times)} calls: {cost:.0f} bytes a call,",
            f"slowest answer {max(times)} ms",
            *[f"(under {MOST_CALL_BYTES} and {limit_ms})"] * (count == 2),
        )
    times, cost = figures[2]
    return cost < MOST_CALL_BYTES and max(times) < limit_ms


def _soak(matches: int, seed: int, jobs: int) -> bool:
    try:
        folders = {release: released.unpack(release) for release in COMMITS}
    except LookupError as error:
        folders = {}
        print(printable(f"No released handhelds: {error}."))
    evenings = [
        (medium, f"{seed}/{medium}/{played}", min(_MATCHES_AN_EVENING, matches - played), folders)
        for played in range(0, matches, _MATCHES_AN_EVENING)
        for medium in MEDIA
    ]
    counts: dict[str, Counter[str]] = {medium: Counter() for medium in MEDIA}
    with tqdm(total=len(MEDIA) * matches, unit="match", leave=False, disable=None) as bar:
        for (medium, name, size, _), outcome in zip(evenings, _play(evenings, jobs), strict=True):
            counts[medium] += outcome.counts
            if outcome.failure:
                counts[medium][outcome.failure[0]] += 1
                bar.write(f"{name}: {': '.join(outcome.failure)}")
            bar.update(size)
    print(f"With {soak.LOSS:.0%} of frames lost or damaged")
    print(" " * 22 + "".join(f"{medium:>8}" for medium in MEDIA))
    for row in _TALLIES + _KINDS:
        print(f"  {row:20}" + "".join(f"{counts[medium][row]:8}" for medium in MEDIA))
    return not any(counts[medium][kind] for medium in MEDIA for kind in _KINDS)


def _play(evenings: list[_Evening], jobs: int) -> Iterator[Outcome]:
    if jobs == 1:
        yield from map(_play_one, evenings)
    else:
        with ProcessPoolExecutor(jobs) as pool:
            yield from pool.map(_play_one, evenings)


def _play_one(evening: _Evening) -> Outcome:
    return soak.play_evening(*evening)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)
