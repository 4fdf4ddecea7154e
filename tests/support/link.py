"""Rooms of screenless handhelds, and ways to look into them."""

import math

from pocketfleet.link import frames
from pocketfleet.link.audit import Audit
from pocketfleet.link.media import INFRARED
from pocketfleet.link.wire import Wire, encode
from pocketfleet.rules.match import NOBODY
from pocketfleet.rules.rulesets import FAMILY, make_rules
from pocketfleet.rules.setup import Seat
from pocketfleet.rules.wording import rules_named
from pocketfleet_tools.bench.link.parties import NAMES
from pocketfleet_tools.bench.link.room import Room

SALVO, QUICK = 0x10, 0x20
LONG_MS = 900_000


def new_room(medium="cable", code=QUICK, people=(1, 1), seed=1, rules=""):
    """`people` is how many sit at each handheld. `rules`, in words, take the place of the code."""
    names = iter(NAMES)
    lineup = [[Seat(next(names)) for _ in range(count)] for count in people]
    chosen = (
        rules_named(rules.split()) if rules else make_rules(FAMILY if sum(people) > 2 else code)
    )
    return Room(chosen, lineup, medium, seed)


def seated(room):
    """Run until every handheld has opened the match, and no fleet is placed."""
    think(room, math.inf)
    assert room.run(LONG_MS, lambda: len(room.sessions()) == len(room.devices))
    think(room, 300)
    return room


def begun(room):
    """Run until the dice are thrown, and no call is made."""
    for device in seated(room).devices:
        device.session.may_call = lambda: False
    assert room.run(LONG_MS, lambda: all(s.match.caller != NOBODY for s in room.sessions()))
    for device in room.devices:
        del device.session.may_call
    return room


def turn_of(room, device):
    """Run until it is that handheld's turn, and leave its player thinking."""
    begun(room)
    device.think_ms = math.inf
    assert room.run(LONG_MS, device.session.may_call)
    room.run(2000)
    return room


def think(room, ms):
    for device in room.devices:
        device.think_ms = ms


def finish(room):
    assert room.run(LONG_MS, room.finished)
    assert not any(session.party.differs for session in room.sessions())
    return room


def audit(device):
    party = device.session.party
    findings = Audit(party.seals)
    for _ in findings.run(party.match_id, party.table.log):
        pass
    return findings


def overhear(room):
    """A list that will gather (handheld, frame) for all that is sent."""
    heard, ears = [], [Wire(INFRARED) for _ in room.devices]

    def tap(uart, data):
        heard.extend((uart.index, frame) for frame in ears[uart.index].receive(data, room.now))

    room.tap = tap
    return heard


def tell(device, kind, body):
    """Hand a handheld an intact frame of its own match."""
    party = device.session.party
    frame = frames.build(party.match_id, kind, body)
    device.uarts[0].medium.stations[device.uarts[0].index].inbox.extend(encode(frame))


def place(device):
    log = device.session.log
    return frames.place_in(log, len(log))
