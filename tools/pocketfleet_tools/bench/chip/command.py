"""`pocketfleet bench chip`: the game's figures on emulated Picos, as `deploy` installs it."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from pocketfleet_tools.bench.chip import heap, rematches, timing
from pocketfleet_tools.chip import firmware
from pocketfleet_tools.deploy.bytecode import pinned_compiler
from pocketfleet_tools.errors import UserError

FIGURES: dict[str, Callable[[], Iterator[str]]] = {
    "start": timing.start_up,
    "presses": timing.presses,
    "hat": timing.hat,
    "stages": timing.stage_changes,
    "shuffle": timing.shuffling,
    "idle": timing.idling,
    "gaps": timing.button_gaps,
    "thinking": timing.thinking,
    "saving": timing.saving,
    "cable": partial(timing.link_latency, "cable"),
    "infrared": partial(timing.link_latency, "ir"),
    "heap-classic": partial(heap.smallest_heap, heap.CLASSIC),
    "heap-admiral": partial(heap.smallest_heap, heap.ADMIRAL),
    "heap-grand": partial(heap.smallest_heap, heap.GRAND),
    "heap-weapons": partial(heap.smallest_heap, heap.WEAPONS),
    "heap-family": partial(heap.smallest_heap, heap.FAMILY),
    "heap-linked-duel": partial(heap.smallest_heap, heap.LINKED_DUEL),
    "heap-linked": partial(heap.smallest_heap, heap.LINKED),
    "heap-linked-admiral": partial(heap.smallest_heap, heap.LINKED_ADMIRAL),
    "heap-hat-admiral": partial(heap.smallest_heap, heap.on_the_hat(heap.ADMIRAL)),
    "heap-hat-weapons": partial(heap.smallest_heap, heap.on_the_hat(heap.WEAPONS)),
    "heap-hat-family": partial(heap.smallest_heap, heap.on_the_hat(heap.FAMILY)),
    "heap-hat-linked-duel": partial(heap.smallest_heap, heap.on_the_hat(heap.LINKED_DUEL)),
    "rematches-10": partial(rematches.play_rematches, (10, 9), 20),
    "rematches-9": partial(rematches.play_rematches, (9, 10), 20),
    "source": partial(heap.from_source, True),
    "condensed": partial(heap.from_source, False),
    "leak": heap.heap_lost,
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument(
        "figures", nargs="*", metavar="FIGURE", help=f"only some of: {', '.join(FIGURES)}"
    )


def _measure(name: str) -> list[str]:
    return list(FIGURES[name]())


def run(args: argparse.Namespace) -> int:
    """Print the figures, measuring on all cores."""
    for name in args.figures:
        if name not in FIGURES:
            raise UserError(f"{name!r} is not a figure; choose from {', '.join(FIGURES)}")
    names = args.figures or list(FIGURES)
    for version in (
        firmware.VERSIONS
        if {"cable", "infrared", "rematches-9", "rematches-10"} & set(names)
        else (10,)
    ):
        if reason := firmware.why_unavailable(version):
            raise UserError(reason)
    form = "bytecode" if pinned_compiler() else "source, as this PC has no mpy-cross"
    print(f"On emulated Raspberry Pi Picos, from {form}:", flush=True)
    with ProcessPoolExecutor() as pool:
        for lines in pool.map(_measure, names):
            print("\n".join(lines), flush=True)
    return 0
