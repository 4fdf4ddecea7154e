"""Load a relay on loopback with many matches, and measure its delay and its memory."""

from __future__ import annotations

import argparse
import asyncio
import random
import statistics
import time

import psutil
from websockets.exceptions import WebSocketException

from pocketfleet_tools.bench.relay.match import Match
from pocketfleet_tools.bench.relay.process import relay_process
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.relay.codes import new_code
from pocketfleet_tools.relay.limits import Limits

SLOWEST_MS = 20
_MEMORY_STEPS = 4
# name: (default, most, help)
_OPTIONS = {
    "matches": (1000, Limits.rooms, "at once, each of two members"),
    "seconds": (20, 600, "how long they play"),
    "rate": (2, 50, "messages a second from each host, each of which gets a reply"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options."""
    for name, (default, _, summary) in _OPTIONS.items():
        parser.add_argument(f"--{name}", type=int, default=default, help=f"{summary} ({default})")


def run(args: argparse.Namespace) -> int:
    """Print the figures, and return 1 if a message was lost or the relay was too slow."""
    for name, (_, most, _) in _OPTIONS.items():
        if not 1 <= getattr(args, name) <= most:
            raise UserError(f"--{name} must be from 1 to {most}, not {getattr(args, name)}")
    with relay_process(2 * args.matches) as (url, relay):
        delays = asyncio.run(_measure(url, relay, args))
    sent = 2 * args.matches * args.seconds * args.rate
    print(f"{len(delays)} of {sent} messages arrived")
    sound = len(delays) == sent and _report(delays) < SLOWEST_MS
    print("passed" if sound else "FAILED")
    return 0 if sound else 1


async def _measure(url: str, relay: psutil.Process, args: argparse.Namespace) -> list[float]:
    matches = await _fill(url, relay, args.matches)
    chance, interval = random.Random(1), 1 / args.rate
    began, busy = time.perf_counter(), _busy_seconds(relay)
    await asyncio.gather(
        *(
            match.play(args.seconds * args.rate, interval, chance.uniform(0, interval))
            for match in matches
        )
    )
    share = (_busy_seconds(relay) - busy) / (time.perf_counter() - began)
    print(f"after play: {relay.memory_info().rss / 1e6:.1f} MB, having used {share:.0%} of a core")
    await asyncio.gather(*(match.leave() for match in matches))
    return [delay for match in matches for delay in match.delays_ms]


async def _fill(url: str, relay: psutil.Process, count: int) -> list[Match]:
    """Open the rooms, and print the relay's memory on the way."""
    matches: list[Match] = []
    steps = {count * step // _MEMORY_STEPS for step in range(_MEMORY_STEPS + 1)}
    for rooms in sorted(steps):
        try:
            matches += [await Match.join(url + new_code()) for _ in range(rooms - len(matches))]
        except (OSError, WebSocketException) as error:
            raise UserError(
                f"cannot open {count} rooms: {error}; `ulimit -n` must be above {2 * count + 50}"
            ) from error
        print(f"{rooms:5} rooms: {relay.memory_info().rss / 1e6:.1f} MB", flush=True)
    return matches


def _busy_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


def _report(delays: list[float]) -> float:
    """Give the 95th percentile."""
    cuts = statistics.quantiles(delays, n=100, method="inclusive")
    print(
        f"from sender to receiver: median {cuts[49]:.1f} ms, 95th percentile {cuts[94]:.1f} ms "
        f"(under {SLOWEST_MS}), worst {max(delays):.1f} ms"
    )
    return cuts[94]
