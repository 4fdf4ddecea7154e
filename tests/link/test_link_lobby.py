"""Finding a match, joining it and leaving it."""

import pytest

from pocketfleet.link import frames
from pocketfleet.link.finder import Finder
from pocketfleet.link.lobby import Lobby
from pocketfleet.link.media import CABLE, INFRARED
from pocketfleet.link.wire import Wire
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.codec import encode_seats
from pocketfleet.rules.rulesets import FAMILY, make_rules
from pocketfleet.rules.setup import Seat
from support.link import new_room, overhear, seated

MATCH_ID = b"game"


@pytest.fixture
def wires():
    return Wire(CABLE), Wire(INFRARED)


@pytest.fixture
def lobby(wires):
    return Lobby(MATCH_ID, make_rules(FAMILY), [Seat("Mom")], wires, Chance(b""))


def join(lobby, token, *names):
    body = token + encode_seats([Seat(name) for name in names])
    lobby.hear(Wire(INFRARED), frames.build(MATCH_ID, frames.JOIN, body), 0)
    return [seat.name for seat in lobby.all_seats()]


def test_a_handheld_is_seated_once_and_only_if_all_its_people_fit(lobby):
    join(lobby, b"one", "A", "B", "C")
    assert join(lobby, b"one", "A", "B", "C") == ["Mom", "A", "B", "C"]
    assert join(lobby, b"two", "D", "E", "F") == ["Mom", "A", "B", "C"]
    assert join(lobby, b"one") == ["Mom"]


def test_a_guest_whose_leaving_was_not_heard_comes_back_with_other_people(lobby):
    join(lobby, b"one", "Ann")
    assert join(lobby, b"one", "Bo", "Dad") == ["Mom", "Bo", "Dad"]


def test_a_guest_that_falls_silent_loses_its_seat(lobby):
    join(lobby, b"one", "Ann")
    for now in range(0, 15_000, 100):
        lobby.speak(now)
    assert not lobby.tokens()


def test_a_guest_is_seated_by_infrared_though_half_a_cable_brings_it_beacons():
    room = new_room("ir")
    room.cable.connected = True
    room.cable._joined = lambda sender, _: sender == 0
    room.air.connected = False  # so that the first JOIN, which goes both ways, is lost
    room.run(3000)
    room.air.connected = True
    assert room.run(10_000, lambda: len(room.sessions()) == 2)


def test_matches_that_fall_silent_are_forgotten(wires):
    finder = Finder(b"tok", wires, Chance(b""))
    for match_id, now in ((b"old1", 0), (b"old2", 0), (b"new!", 5000)):
        beacon = match_id + b"\x00\x10\x03Mom"
        finder.hear(wires[1], frames.build(frames.PUBLIC, frames.BEACON, beacon), now)
    finder.speak(7000)
    finder.speak(7010)
    assert [listing.match_id for listing in finder.listings] == [b"new!"]


@pytest.mark.parametrize("token", [None, b"new"])
def test_an_idle_host_answers_a_late_join_at_the_first_asking(token):
    room = seated(new_room("ir"))
    room.devices[1].switch_off(room.now, 1e9)
    room.run(10_000)
    heard, host = overhear(room), room.host.session.party
    assert room.run(2000, lambda: heard)
    room.run(400)
    frame = frames.build(host.match_id, frames.JOIN, (token or host.tokens) + b"\x03Dad")
    host.hear(host.wires[1], frame, room.host.clock(room.now))
    room.run(400)
    kind, body = frames.parse(host.match_id, heard[1][1])
    assert (kind, body[3]) == (frames.START, 0 if token else 1)
