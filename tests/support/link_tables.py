"""Whole handhelds in a linked match: saves to start from, and ways to make one misbehave."""

import math
from functools import cache, partial

from pocketfleet.rules.setup import Seat
from pocketfleet.rules.wording import rules_named
from pocketfleet.store.keys import WHO
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.reading import open_save
from pocketfleet.store.settings import PACE, Settings
from pocketfleet.store.who import who_is_in
from pocketfleet_tools.bench.link import released
from pocketfleet_tools.bench.link.room import Room
from pocketfleet_tools.records.notation import parse_fleet, parse_square
from support.game import QUICK, QUICK_HITS, QUICK_MISSES, by_turns, family_fleet
from support.link import LONG_MS, begun, seated, think
from support.saved_play import scores_in, seat_players

TWO, THREE = ("Mom", "Dad"), ("Mom", "Dad", "Ann")
ALL_BUT_C5 = QUICK_HITS.removesuffix(" C5")
MOM_WINS_AT_C5 = by_turns(ALL_BUT_C5, QUICK_MISSES)
DAD_WINS_AT_C5 = by_turns(QUICK_MISSES + " G4", ALL_BUT_C5)
_FLEETS = {"quick": QUICK, "family": family_fleet("A1:D1")}


@cache
def linked_saves(rules="quick", names=TWO, calls="", denied="", old=()):
    """An nvm image for each name's handheld, after these calls, of which the host made the first.

    With `calls` None, no fleet is placed. The second seat has said "miss" to the square `denied`.
    The handhelds numbered in `old` have the release's format.
    """
    chosen = rules_named(rules.split())
    makers = {n: partial(released.device, released.unpack()) for n in old}
    for seed in range(99):
        room = Room(chosen, [[Seat(name)] for name in names], "ir", seed, makers)
        for number, device in enumerate(room.devices):
            device.on_at = 3000 * number  # so that they join in the order of their names
        if calls is None:
            return _images(seated(room))
        for device in room.devices:
            device.hide = lambda _: parse_fleet(_FLEETS[chosen.name], chosen)
        match = begun(room).host.session.match
        if match.caller == 0:
            break
    assert room.host.session.setup.names == list(names)
    think(room, math.inf)
    if denied:
        room.devices[1].session.fleets[1].masks[-1] &= ~(1 << parse_square(denied, chosen))
    for name in calls.split():
        caller, count = room.devices[match.caller].session, match.calls
        caller.call(bytes((parse_square(name, chosen),)))
        assert room.run(LONG_MS, lambda n=count: all(s.match.calls > n for s in room.sessions()))
    return _images(room)


def _images(room):
    for device in room.devices:
        if hasattr(device, "save"):
            Settings(device.save).step(PACE)
            seats = read_setup(device.save).seats
            seat_players(device.save, [seats[seat] for seat in device.session.people])
            device.save.put({WHO: who_is_in(seats)})
    return [bytes(device.flash) for device in room.devices]


def carry_on(pilots):
    """From power-on, into the saved match on every handheld."""
    for pilot in pilots:
        pilot.start()
    for pilot in pilots:
        pilot.choose("Continue")
    return pilots


def find_hosts(pilot):
    """From power-on, to the list of matches."""
    pilot.start()
    pilot.choose("Link handhelds")


def tamper(on_load, pilot, module_name, change):
    """Have `change` alter a module, each time that this handheld loads it."""

    def hook(module):
        if module.__name__.endswith(module_name) and module in pilot.handheld.modules.values():
            change(module)

    on_load.append(hook)


def rewrite_offers(on_load, pilot, change):
    """Make a guest offer `change(event)` for each answer and commitment; None withholds it."""

    def alter(module):
        owed = module.Party.owed
        module.Guest.owed = lambda guest: list(filter(None, map(change, owed(guest))))

    tamper(on_load, pilot, "link.guest", alter)


def pull_cable(bench, after):
    """Pull the one cable that leaves a handheld, or with None put it back."""
    cable = bench.cable
    cable.advance(bench.now_ms)
    cable._joined = lambda sender, _: cable.connected and sender != after


def shows(pilot, *texts, within=15_000):
    """Wait, pressing nothing, until all these are on the screen together."""
    pilot.bench.until(lambda: all(map(pilot.sees, texts)), within, 50)
    pilot.settle()
    return True


def records(pilot):
    """Each name's matches played, matches won and best."""
    scores = scores_in(open_save(bytearray(pilot.handheld.nvm)))
    return {score.name: (score.played, score.won, score.best) for score in scores}


def sounded_since(pilot, ms):
    return any(at >= ms and hz for at, hz in pilot.handheld.tone_log)
