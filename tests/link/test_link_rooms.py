"""A room's wire and the computer's end of it, the pace at a distance, and the lobby's ghosts."""

from base64 import b64encode
from types import SimpleNamespace

import pytest

from board_sim.usb import BUFFER_BYTES, UsbConsole
from pocketfleet.link.room_wire import RoomWire
from pocketfleet_tools.bench.link import command, pace
from pocketfleet_tools.relay.tether import Tether
from support.link import begun, finish, new_room, turn_of


def line(message):
    return b"#>" + b64encode(message) + b"\n"


@pytest.fixture
def room():
    sent, coming = [], []

    def poll():
        return [coming.pop(0) for _ in coming[:]]

    return SimpleNamespace(joined=True, send=sent.append, poll=poll, sent=sent, coming=coming)


def test_a_call_at_half_a_second_of_delay_is_cheap_and_takes_one_round_trip():
    times, cost = pace.far_calls(2, 500, seed=2)
    assert cost < command.MOST_CALL_BYTES
    assert 1000 <= min(times) <= max(times) < 1000 + command.MOST_LAG_MS


def test_four_are_asked_at_once_and_not_in_turn():
    assert max(pace.far_calls(4, 500, seed=2)[0]) < 2000 + command.MOST_LAG_MS


@pytest.mark.parametrize("delay_ms", [20, 2000])
def test_retries_and_lost_follow_the_round_trip(delay_ms):
    room = new_room("room")
    room.far.delay_ms = delay_ms
    turn_of(room, room.host).run(30_000)
    for device in room.devices:
        medium = device.session.party.pace
        assert medium.retry_ms == pytest.approx(2.5 * delay_ms + 150, abs=50)
        assert medium.lost_ms == pytest.approx(3500 + 4 * delay_ms, abs=80)
        assert not device.session.party.lost(device.clock(room.now))


def test_a_match_goes_from_a_room_to_infrared_and_back():
    room = begun(new_room("room"))
    for medium, name in [("ir", "IR"), ("room", "room")]:
        room.connect(medium)
        calls = room.host.session.match.calls
        assert room.run(20_000, lambda n=calls: room.host.session.match.calls > n + 2)
        assert room.host.session.party.pace.name == name
    finish(room)


def test_the_wire_has_the_protocol_pages_bytes():
    console = UsbConsole()
    wire = RoomWire(console, b"\xaa\xbb")
    assert wire.receive(b"#?1\n#>zN3oAwAAAAATAREAgokMoCiV\n", 5000) == [
        bytes.fromhex("13 01 11 00 82 89 0c a0 28 95")
    ]
    wire.send(bytes.fromhex("14 01 4d 00 f9 50 e3 ea 32 3a"), 5010)
    wire.outgoing(5010)
    assert console.take() == b"#!\n#<qruSE8zd8gMUAU0A+VDj6jI6\n"


def test_the_wire_skips_what_is_not_a_message_and_keeps_little_of_it():
    wire, good = RoomWire(UsbConsole(), b"ab"), line(bytes(8) + b"frame")
    junk = b"print(1)\n#>a\n#>\n" + line(bytes(8)) + line(bytes(200)) + b"x" * 5000 + good[:9]
    assert wire.receive(junk, 0) == [] and len(wire._line) < 130
    assert wire.receive(good[:5], 0) + wire.receive(good[5:], 0) == [b"frame"]


def test_a_console_that_is_not_read_holds_nothing_up_and_loses_only_whole_lines():
    console, read = UsbConsole(), b""
    wire = RoomWire(console, b"ab")
    for now in range(100):
        wire.send(bytes(70), now)
        wire.outgoing(now)
    while data := console.take():
        read += data
        wire.outgoing(100)
    assert {len(each) for each in read.splitlines()} == {106} and len(read) < 1500


def test_a_handheld_is_sent_only_printable_comments_and_only_while_it_listens(room):
    tether = Tether(room, 0)
    room.coming.append(b"early")
    assert tether.exchange(b"Mom A1: miss\r\n", 0) == b"#?1\n"
    room.coming += [b"\x03\x04", bytes(200)]
    output = b"\x1b]0;status\x1b\\#!\n#<aGk=\r\n#<aGk\n#<" + b"A" * 900 + b"\n#>aGk=\n"
    assert tether.exchange(output, 1) == line(b"\x03\x04") and room.sent == [b"hi"]
    room.coming += [b"flood"] * 500
    assert tether.exchange(b"", 2) == line(b"flood") * 32


def test_a_day_of_unread_greetings_leaves_the_console_room_for_ctrl_c(room):
    tether = Tether(room, 0)
    typed = b"".join(tether.exchange(b"", ms) for ms in range(0, 86_400_000, 1000))
    assert 0 < len(typed) < BUFFER_BYTES
    tether.exchange(b"#!\n", 86_400_000)
    assert tether.exchange(b"", 86_400_500) == b"#?1\n"
