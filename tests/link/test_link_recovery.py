"""Lost frames, echoes, collisions and outages, and the pace of a clean link."""

import ast
import inspect
import math
import textwrap

import pytest

from pocketfleet.link import frames
from pocketfleet.link.finder import Finder
from pocketfleet.link.guest import Guest
from pocketfleet.link.host import Host
from pocketfleet.link.lobby import Lobby
from pocketfleet.link.media import INFRARED
from pocketfleet.link.port import Port
from pocketfleet.link.wire import Wire
from pocketfleet.rules.match import NOBODY
from pocketfleet_tools.bench.link.pace import ready_room, silent_share
from support.link import (
    LONG_MS,
    audit,
    begun,
    finish,
    new_room,
    overhear,
    seated,
    think,
    turn_of,
)


def lose_frame(room, number):
    """Lose the frame that is sent after `number` others. Returns the count, which goes on."""
    sent = []
    for wire in (device.port.wires[0] for device in room.devices):

        def send(frame, now, really=wire.send):
            sent.append(frame)
            if len(sent) != number + 1:
                really(frame, now)

        wire.send = send
    return sent


def test_no_single_lost_frame_leaves_both_waiting():
    for number in range(36):
        room = seated(new_room())
        room.skill = 1
        sent = lose_frame(room, number)
        finish(room)
        assert len(sent) > number


def test_a_host_that_hears_only_itself_knows_that_it_is_alone():
    room = begun(new_room("ir"))
    room.devices[1].switch_off(room.now, math.inf)
    heard, host = overhear(room), room.host
    room.run(30_000)
    assert host.port.wires[1].echoes > 20
    assert {frames.parse(host.session.party.match_id, frame)[0] for _, frame in heard} == {
        frames.LOG
    }
    assert host.session.awaited(host.clock(room.now)) == [1]
    assert host.port.bars(host.clock(room.now)) == 0


def test_guests_that_collide_do_not_retry_in_step():
    room = begun(new_room("ir", people=(1, 1, 1)))
    think(room, math.inf)
    room.run(3000)
    room.host.switch_off(room.now, math.inf)  # so that nobody gives them the word
    room.run(1000)
    before = room.air.collisions
    for guest in room.devices[1:]:
        guest.session.resign(guest.session.people[0])
        guest.step(room.now)
    room.run(200)
    assert room.air.collisions > before
    match_id, ear = room.devices[1].session.party.match_id, Wire(INFRARED)
    room.run(3000)
    read = [
        frames.parse(match_id, frame) for frame in ear.receive(room.air.receive(0, room.now), 0)
    ]
    assert {body[0] for kind, body in read if kind == frames.REPLY} == {1, 2}


@pytest.mark.parametrize(("before", "after"), [("cable", "ir"), ("ir", "cable"), ("ir", "ir")])
def test_a_dropped_link_is_named_and_play_goes_on_when_it_is_back(before, after):
    room = begun(new_room(before))
    room.run(2000)
    room.connect("none")
    room.run(120_000)
    assert [each.session.awaited(each.clock(room.now)) for each in room.devices] == [[1], [0]]
    room.connect(after)
    assert not audit(finish(room).host).charges


def test_a_match_is_played_through_bad_checksums(monkeypatch):
    room, kinds, parse = begun(new_room("ir")), [], frames.parse

    def spy(match_id, frame):
        kinds.append(parse(match_id, frame)[0])
        return parse(match_id, frame)

    monkeypatch.setattr(frames, "parse", spy)
    room.air.byte_loss = 0.02
    finish(room)
    assert kinds.count(frames.GARBLED) > 20


def test_a_guest_that_missed_the_end_finds_the_rematch():
    room = begun(new_room("ir"))
    room.devices[1].switch_off(room.now, 5000)
    room.host.session.resign(1)
    room.host.rematch()
    assert finish(room).devices[1].session.match.calls > 10


def test_the_host_asks_at_once_however_long_it_has_thought():
    room = new_room("ir")
    turn_of(room, room.host)
    for square in range(6):
        room.run(20_000 + 170 * square)
        calls = room.host.session.match.calls
        room.host.session.call(bytes((square,)))
        assert room.run(450, lambda calls=calls: room.host.session.match.calls > calls)
        assert room.run(5000, room.host.session.may_call)


def test_by_cable_the_answer_leaves_the_host_in_the_pass_that_heard_the_call():
    room = new_room()
    host, guest = room.devices
    turn_of(room, guest)
    calls = guest.session.match.calls
    guest.session.call(b"\x43")
    for device in (guest, host, guest):
        device.step(room.now)
        room.now += 5
        room.cable.advance(room.now)
    assert guest.session.match.calls == calls + 1


@pytest.mark.parametrize("handhelds", [2, 6])
def test_the_air_is_mostly_silent_while_people_think(handhelds):
    assert silent_share(ready_room(handhelds, seed=1)) >= 0.8


def test_the_air_is_as_silent_after_a_player_has_gone_home():
    room = seated(new_room("ir", people=(1, 1, 1)))
    gone = room.devices[1]
    think(room, math.inf)
    room.run(10_000)
    room.host.session.resign(gone.session.people[0])
    think(room, 300)
    gone.switch_off(room.now, math.inf)
    assert room.run(LONG_MS, lambda: room.host.session.match.caller != NOBODY)
    think(room, math.inf)
    room.run(10_000)
    assert silent_share(room) >= 0.8


@pytest.mark.parametrize(
    "method", [Port.pump, Wire.outgoing, Lobby.speak, Finder.speak, Host.speak, Guest.speak]
)
def test_what_runs_on_every_pass_makes_no_closure(method):
    """On the chip, a function with one allocates a cell on entry, even if it returns at once."""
    tree = ast.parse(textwrap.dedent(inspect.getsource(method)))
    assert not any(isinstance(node, ast.comprehension | ast.Lambda) for node in ast.walk(tree))


def test_a_call_that_a_resignation_cut_short_is_still_unanswered_after_a_power_cut():
    room = new_room()
    host, guest = turn_of(room, room.host).devices
    host.session.call(b"\0")
    host.session.resign(1)
    log = bytes(finish(room).host.session.log)
    guest.switch_off(room.now, 100)
    room.run(2000)
    assert guest.session.log == log


def test_the_fleets_get_round_soon_where_most_long_frames_are_lost():
    waits = []
    for seed in range(12):
        room = begun(new_room("ir", people=(2, 1, 1), seed=seed, rules="family"))
        room.skill, room.air.byte_loss = 1, 0.02
        assert room.run(LONG_MS, lambda room=room: room.host.session.match.over)
        ended = room.now
        waits.append(finish(room).now - ended)
    assert sum(waits) / len(waits) < 35_000
