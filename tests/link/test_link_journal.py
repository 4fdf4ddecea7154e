"""A linked match in flash: power cuts, spoiled journals, and running out of room."""

import pytest

from board_sim.flash import Flash
from pocketfleet.store.reading import open_save
from pocketfleet.store.settings import SOUND, Settings
from support.link import (
    LONG_MS,
    SALVO,
    audit,
    begun,
    finish,
    new_room,
    seated,
    turn_of,
)


@pytest.mark.parametrize("victim", [0, 1])
def test_a_torn_write_in_a_salvo_match_only_delays_it(victim):
    for count in [*range(0, 125, 18), *range(125, 140)]:
        room = seated(new_room(code=SALVO))
        room.skill, device = 1, room.devices[victim]
        device.flash.cut_after(count)
        finish(room)
        assert device.torn_writes == 1
        assert open_save(device.flash).log == room.host.session.log


def test_a_call_that_nobody_heard_is_the_same_call_after_a_cut():
    room = new_room()
    guest = room.devices[1]
    turn_of(room, guest).connect("none")
    guest.session.call(b"\x43")
    guest.switch_off(room.now, 1000)
    room.run(2000)
    assert not guest.session.may_call()
    room.connect("ir")
    room.run(3000)
    assert any(line.startswith("Dad D5: ") for line in guest.lines)


def test_a_call_that_a_resignation_overtook_is_taken_back_even_through_a_cut():
    room = new_room("ir", people=(2, 1))
    guest = room.devices[1]
    turn_of(room, guest).connect("none")
    guest.session.call(b"\x43")
    room.host.session.resign(0)
    room.connect("ir")
    room.run(3000)
    guest.switch_off(room.now, 1000)
    room.run(2000)
    assert guest.session.may_call()
    assert guest.session.log == room.host.session.log


@pytest.mark.parametrize("victim", [0, 1])
@pytest.mark.parametrize("lost_bytes", [30, 100, 140])
def test_a_damaged_journal_ends_the_match_without_blame(victim, lost_bytes):
    room = begun(new_room())
    assert room.run(LONG_MS, lambda: room.host.session.match.calls >= 12)
    device = room.devices[victim]
    image = bytearray(bytes(device.flash))
    end = device.save.journal.end
    image[end - lost_bytes : end] = bytes(lost_bytes)
    device.switch_off(room.now, 1000)
    device.flash = Flash(bytes(image))
    assert room.run(60_000, lambda: [s.party.differs for s in room.sessions()] == [True, True])
    assert not any(audit(each).charges for each in room.devices)
    assert not room.devices[1].session.party.needed(room.devices[1].clock(room.now))


def test_a_guest_that_lost_its_whole_journal_can_be_dropped():
    room = begun(new_room("ir", people=(1, 1, 1)))
    gone, host = room.devices[1], room.host
    (seat,) = gone.session.people
    gone.switch_off(room.now, 1000)
    gone.flash = Flash()
    assert room.run(60_000, lambda: host.session.awaited(host.clock(room.now)) == [seat])
    host.session.resign(seat)
    assert room.run(LONG_MS, lambda: not host.session.party.needed(host.clock(room.now)))
    assert set(audit(host).fleets) == {0, 1, 2} - {seat}
    assert not audit(host).charges


@pytest.mark.parametrize(
    ("rules", "people"),
    [("family", (5, 1)), ("family", (1, 5)), ("russian named-hits weapons", (1, 1))],
)
def test_a_match_that_outruns_its_room_is_still_saved_whole(rules, people):
    room = begun(new_room(rules=rules, people=people))
    for device in room.devices:
        while device.save.journal.free() > 40:
            Settings(device.save).step(SOUND)
    erases = [device.flash.erases for device in room.devices]
    for device, before in zip(finish(room).devices, erases, strict=True):
        assert device.flash.erases > before
        assert open_save(device.flash).log == device.session.log
