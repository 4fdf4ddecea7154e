"""A relay in a process of its own, so that its memory and its time can be told from the load's."""

from __future__ import annotations

import multiprocessing
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

import psutil

from pocketfleet_tools.relay.limits import Limits
from pocketfleet_tools.relay.server import Relay


@contextmanager
def relay_process(members: int) -> Iterator[tuple[str, psutil.Process]]:
    """Give the start of a room's address, on loopback, and the process."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs, members), daemon=True)
    process.start()
    theirs.close()
    try:
        yield ours.recv(), psutil.Process(process.pid)
    finally:
        process.terminate()
        process.join()


def _serve(pipe: Connection, members: int) -> None:
    limits = Limits(members_an_address=members, join_burst=members)  # all have the one address
    with Relay({}, limits=limits) as relay, suppress(EOFError, KeyboardInterrupt):
        pipe.send(relay.room_url(""))
        pipe.recv()  # which ends if the bench dies
