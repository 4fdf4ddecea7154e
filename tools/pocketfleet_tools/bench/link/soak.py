"""An evening of linked play in which all goes wrong but the players' honesty."""

from __future__ import annotations

import math
import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from pocketfleet.link.audit import Audit
from pocketfleet.link.seals import Seals
from pocketfleet.play.referee import new_match
from pocketfleet.rules.events import events_in
from pocketfleet.store.reading import open_save
from pocketfleet.variants.weapons.reach import weapon_in
from pocketfleet_tools.bench.link import parties, released
from pocketfleet_tools.bench.link.device import Device
from pocketfleet_tools.bench.link.room import Room

LOSS, REPEATS = 0.3, 0.05
STUCK, DIFFERENT, ACCUSED, CRASHED = "stuck", "logs differ", "false accusation", "crashed"
DELAY_MS, JITTER_MS = 500, 300  # the most in a room, one way; each evening draws its own
_CALM_MS = 8_000  # between mishaps, on average
_STUCK_MS = 300_000  # without a new event on any handheld


class Failure(Exception):
    """One of the kinds above, and what was seen."""


@dataclass
class Outcome:
    """What happened in an evening; `failure` is a kind and its details."""

    counts: Counter[str] = field(default_factory=Counter)
    failure: tuple[str, str] | None = None


def play_evening(
    medium: str, seed: str, matches: int, folders: Mapping[str, Path] | None = None
) -> Outcome:
    """A lobby and a match, then rematches. `folders` has `released.unpack` of each release."""
    with_released = bool(folders) and medium != "room"  # which no release can join
    outcome, party = Outcome(), parties.draw(random.Random(seed), with_released)
    makers = {
        n: partial(released.device, folders[release])
        for n, release in party.released.items()
        if folders
    }
    room = Room(party.rules, party.lineup, medium, seed, makers)
    room.spoil(LOSS, REPEATS)
    if medium == "room":
        room.far.delay_ms = room.chance.uniform(0, DELAY_MS)
        room.far.jitter_ms = room.chance.uniform(0, JITTER_MS)
    try:
        for number in range(matches):
            if number:
                room.host.rematch()
            _Match(room, medium, outcome.counts).play()
            outcome.counts.update(["matches", *party.traits()])
    except Failure as failure:
        outcome.failure = failure.args[0], f"{failure.args[1]} at {room.now} ms"
    except Exception as error:  # on a handheld, this would have been the crash screen
        outcome.failure = CRASHED, repr(error)
    for device in room.devices:
        outcome.counts["power cuts"] += device.cuts
        outcome.counts["torn writes"] += device.torn_writes
    return outcome


class _Match:
    """Runs the room to the end of one match, with a mishap every so often, and judges it."""

    def __init__(self, room: Room, medium: str, counts: Counter[str]) -> None:
        self.room, self.medium, self.counts = room, medium, counts
        self.chance = room.chance
        self._longest: dict[tuple[bytes, int], int] = {}  # log, by match and handheld

    def play(self) -> None:
        room, chance = self.room, self.chance
        mishaps = {self._outage: 6, self._other_medium: 3, self._cut: 6, self._tear: 8}
        mishaps |= {self._resign: 1, self._drop: 1}
        mishaps |= {self._restart: 4} if self.medium == "room" else {}
        moved_at = room.now
        while not room.run(chance.expovariate(1 / _CALM_MS), room.finished):
            self._check_logs()
            # A reboot or a resignation could free a stuck match, so none comes until it has moved.
            if self._has_moved():
                moved_at, device = room.now, chance.choice(room.devices)
                if device.session:  # one that is cut off in the lobby has no match to come back to
                    chance.choices(list(mishaps), list(mishaps.values()))[0](device)
            elif room.now - moved_at > _STUCK_MS:
                raise Failure(STUCK, f"log lengths {[len(s.log) for s in room.sessions()]}")
        self._check_logs()
        self._check_end()

    def _has_moved(self) -> bool:
        moved = False
        for each in self.room.sessions():
            key, length = (each.party.match_id, each.handheld), len(each.log)
            if length > self._longest.get(key, -1):
                self._longest[key], moved = length, True
        return moved

    def _outage(self, device: Device) -> None:
        self.counts["outages"] += 1
        room = self.room
        near = room.cable if self.medium == "cable" else room.air
        medium = room.far if self.medium == "room" else near
        medium.blocked = {self.room.devices.index(device)}
        self.room.run(self.chance.uniform(500, 10_000))
        medium.blocked = set()

    def _other_medium(self, _: Device) -> None:
        self.counts["changes of medium"] += 1
        self.room.connect("ir" if self.medium == "cable" else "cable")
        self.room.run(self.chance.uniform(2000, 10_000))
        self.room.connect(self.medium)

    def _restart(self, _: Device) -> None:
        self.counts["relay restarts"] += 1
        self.room.far.restart(self.chance.uniform(0, 5000))

    def _cut(self, device: Device) -> None:
        device.switch_off(self.room.now, self.chance.uniform(100, 8000))

    def _tear(self, device: Device) -> None:
        device.flash.cut_after(self.chance.randrange(self.chance.choice((4, 40))))

    def _resign(self, device: Device) -> None:
        assert device.session
        # A host saves the resignation at once, outside the pass that would catch a torn write.
        device.flash.cut_after(None)
        self.counts["resignations"] += 1
        device.session.resign(self.chance.choice(device.session.people))

    def _drop(self, device: Device) -> None:
        """A guest goes, is dropped once the host misses it, and comes back to find that out."""
        room, gone = self.room, device.session
        assert gone
        if device is room.host or not room.host.session:
            return
        room.host.flash.cut_after(None)
        host = room.host.session
        device.switch_off(room.now, math.inf)
        if not room.run(
            _STUCK_MS, lambda: host.party.lost(room.host.clock(room.now)) >> gone.handheld & 1
        ):
            raise Failure(STUCK, "the host never missed a guest")
        self.counts["drops"] += 1
        for seat in gone.ours:
            host.resign(seat)
        device.on_at = room.now + self.chance.uniform(0, 10_000)

    def _check_logs(self) -> None:
        host = self.room.host.session
        for each in self.room.sessions():
            if each.party.differs:
                raise Failure(DIFFERENT, f"handheld {each.handheld} gave the match up")
            in_step = host and host.party.match_id == each.party.match_id
            if host and in_step and not host.log.startswith(each.log):
                raise Failure(DIFFERENT, f"handheld {each.handheld} has left the host's")

    def _check_end(self) -> None:
        room, host = self.room, self.room.sessions()[0]
        if any(open_save(bytearray(bytes(each.flash))).log != host.log for each in room.devices):
            raise Failure(DIFFERENT, "a saved log is not the one played")
        # The logs are equal, so one audit stands for all.
        match = new_match(room.rules, len(host.setup.seats))
        seals = Seals(match)
        for event in events_in(host.log):
            seals.apply(event)
            self.counts["weapons used"] += bool(weapon_in(event))
        audit = Audit(seals)
        for _ in audit.run(host.party.match_id, host.log):
            pass
        if audit.charges or any(each.match.liars for each in room.sessions()):
            raise Failure(ACCUSED, str(audit.charges))
        if any(each.match.winner != match.winner for each in room.sessions()):
            raise Failure(DIFFERENT, "they name different winners")
        self.counts["calls"] += match.calls
