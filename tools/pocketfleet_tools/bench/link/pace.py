"""How a clean link feels: how quiet the air is, and how soon a call is answered."""

from __future__ import annotations

import math
import random

from board_sim.bench import SimBench
from board_sim.driver import Link
from pocketfleet.rules import events
from pocketfleet.rules.match import NOBODY
from pocketfleet.rules.rulesets import FAMILY, make_rules
from pocketfleet.rules.setup import Seat
from pocketfleet.seats.remote.linked import LinkedSession
from pocketfleet_tools.bench.link.parties import NAMES
from pocketfleet_tools.bench.link.room import Room
from pocketfleet_tools.pilot import Pilot

_LIMIT_MS = 120_000
_THINK_MS = (500, 4000)


def ready_room(handhelds: int, seed: int) -> Room:
    """A match by infrared in which the dice are thrown, and the first caller thinks for ever."""
    rules = make_rules(FAMILY if handhelds > 2 else 0)
    room = Room(rules, [[Seat(name)] for name in NAMES[:handhelds]], "ir", seed)
    if not room.run(
        _LIMIT_MS, lambda: room.host.session and room.host.session.match.caller != NOBODY
    ):
        raise TimeoutError("the dice were never thrown")
    for device in room.devices:
        device.think_ms = math.inf
    room.run(5000)
    return room


def silent_share(room: Room, ms: int = 60_000) -> float:
    """The share of the coming time in which nobody is sending on infrared."""
    before = room.air.busy_ms
    room.run(ms)
    return 1 - (room.air.busy_ms - before) / ms


def far_calls(handhelds: int, delay_ms: int, seed: int) -> tuple[list[int], float]:
    """A match in a room: how long each caller waited for its answer, and the bytes for a call."""
    rules = make_rules(FAMILY if handhelds > 2 else 0)
    room = Room(rules, [[Seat(name)] for name in NAMES[:handhelds]], "room", seed)
    room.far.delay_ms = delay_ms
    times: list[int] = []

    def time_calls(session: LinkedSession) -> None:
        submit, keep, called_at = session.submit, session.keep, []

        def submit_and_note(offer: bytes) -> None:
            called_at.extend([room.now] if offer else [])
            submit(offer)

        def keep_and_note(event: bytes) -> None:
            keep(event)
            if called_at and event[0] == events.ANSWERS:
                times.append(room.now - called_at.pop())

        vars(session).update(submit=submit_and_note, keep=keep_and_note)

    for device in room.devices:
        device.opened, device.think_ms = time_calls, _THINK_MS[1]
    if not room.run(100 * _LIMIT_MS, room.finished):
        raise TimeoutError("the match never ended")
    return times, room.far.bytes_sent / len(times)


def answer_times(handhelds: int, link: Link, calls: int, seed: int) -> list[float]:
    """Milliseconds from a guest's A to the answer on its console, on whole simulated handhelds."""
    saves: list[bytes | None] = [bytes(each.flash) for each in ready_room(handhelds, seed).devices]
    chance = random.Random(seed)
    times: list[float] = []
    with SimBench(handhelds, seed=seed, nvm=saves) as bench:
        bench.connect(link)
        pilots = [Pilot(handheld) for handheld in bench.handhelds]
        for pilot in pilots:
            pilot.start()
            pilot.choose("Continue")
        called_at = bench.now_ms
        while len(times) < calls and not any(pilot.finished() for pilot in pilots):
            if bench.now_ms - called_at > _LIMIT_MS:
                raise TimeoutError("nobody's turn came")
            bench.wait(200)
            for number, pilot in enumerate(pilots):
                if not pilot.aiming():
                    pilot.step()
                elif (ms := _time_call(pilot, chance)) is not None:
                    if number > 0:
                        times.append(ms)
                    called_at = bench.now_ms
    return times


def percentile(values: list[float], percent: int) -> float:
    """By nearest rank."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


def _time_call(pilot: Pilot, chance: random.Random) -> float | None:
    """Move, think and fire. None if the handheld asks about a repeat instead."""
    handheld, bench = pilot.handheld, pilot.bench
    pilot.press(*chance.choices(("RIGHT", "DOWN"), k=chance.randint(1, 3)))
    bench.wait(chance.uniform(*_THINK_MS))
    printed, pressed_at = len(handheld.console), bench.now_ms
    handheld.press("A", 10, 0)
    while len(handheld.console) == printed:
        if bench.now_ms - pressed_at > _LIMIT_MS:
            raise TimeoutError("a call was never answered")
        if handheld.changed_at_ms > bench.now_ms - 5 and pilot.sees("again?"):
            return None
        bench.wait(5)
    return bench.now_ms - pressed_at
