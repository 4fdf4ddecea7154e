"""Messages in a room, and every limit."""

import logging
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from pocketfleet_tools.relay import codes, member
from pocketfleet_tools.relay.allowance import Allowance
from pocketfleet_tools.relay.limits import Dismissal, Limits

PATIENCE = 20  # seconds; it only keeps a failing test from hanging


def farewell(connection):
    """Read to the end, and give the close code and reason."""
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            connection.recv(PATIENCE)
    return closed.value.rcvd.code, closed.value.rcvd.reason


def hears(listener, speaker, message=b"hello"):
    speaker.send(message)
    return listener.recv(PATIENCE) == message


def test_a_message_goes_in_order_to_the_others_in_its_room_and_to_nobody_else(start, join):
    relay = start()
    host, *guests = (join(relay, code) for code in ["Fleet7", "FLEET7", "fleet7"] * 2)
    outsider, neighbour = join(relay, "other"), join(relay, "other")
    burst = [bytes([n]) * 110 for n in range(250)]
    for message in burst:
        host.send(message)
    for guest in guests:
        assert [guest.recv(PATIENCE) for _ in burst] == burst
    assert hears(host, guests[0]) and hears(outsider, neighbour)


def test_nothing_is_kept_for_a_latecomer(start, join):
    relay = start()
    first, second = join(relay), join(relay)
    assert hears(second, first, b"early") and hears(join(relay), first, b"late")


@pytest.mark.parametrize("code", ["", "abc", "a" * 33, "ab-cd", "abcd/", "%C3%A9abcd", "../room"])
def test_a_bad_code_is_refused(start, join, code):
    assert farewell(join(start(), code)) == Dismissal.BAD_CODE.value


def test_our_codes_are_valid_different_and_take_millennia_to_guess():
    made = {codes.new_code() for _ in range(1000)}
    assert len(made) == 1000 and all(codes.code_in(f"/room/{c.lower()}") == c for c in made)
    assert set("".join(made)).isdisjoint("O0I1LS5Z2B8")
    guesses = len(set("".join(made))) ** codes.LENGTH / Limits.rooms
    assert guesses / Limits.joins_a_second > 10_000 * 365 * 86_400
    assert codes.code_in("/room/abcd") and codes.code_in("/room/" + "9" * 32)


def test_a_long_message_or_text_closes_only_its_sender(start, join):
    relay = start()
    ann, bo, wordy, texter = (join(relay) for _ in range(4))
    wordy.send(bytes(Limits.message_bytes + 1))
    texter.send("hello")
    code, reason = farewell(wordy)
    assert code == 1009 and f"limit of {Limits.message_bytes} bytes" in reason
    assert farewell(texter) == Dismissal.NOT_BINARY.value
    assert hears(ann, bo, bytes(Limits.message_bytes))


@pytest.mark.parametrize("kind", ["send", "pong"])
def test_too_many_frames_close_only_their_sender(start, join, kind):
    relay = start(messages_a_second=0, message_burst=5)
    ann, bo, chatty = (join(relay) for _ in range(3))
    for _ in range(6):
        getattr(chatty, kind)(b"chat")
    assert farewell(chatty) == Dismissal.TOO_FAST.value
    bo.send(b"end")
    assert len(list(iter(lambda: ann.recv(PATIENCE), b"end"))) == (5 if kind == "send" else 0)


def test_an_allowance_returns_at_its_rate_up_to_its_burst():
    allowance = Allowance(rate=2, burst=3, now=0)
    spent = [sum(allowance.spend(now) for _ in range(9)) for now in (0, 1, 100)]
    assert spent == [3, 2, 3] and not allowance.is_full(101) and allowance.is_full(102)


def test_a_slow_reader_is_closed_and_holds_nobody_up(start, join, monkeypatch):
    monkeypatch.setattr(member, "GRACE_SECONDS", PATIENCE)
    relay = start(message_burst=10_000)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect((relay.host, relay.port))
    slow, ann, bo = join(relay, sock=narrow, max_queue=1), join(relay), join(relay)
    assert all(hears(ann, bo, n.to_bytes(500)) for n in range(600))
    assert farewell(slow) == Dismissal.TOO_SLOW.value


def test_a_full_room_refuses_one_more_until_somebody_leaves(start, join):
    relay = start(members=2)
    ann, bo = join(relay), join(relay)
    assert farewell(join(relay)) == Dismissal.ROOM_FULL.value
    assert hears(ann, bo)
    bo.send("leaving")
    farewell(bo)
    assert hears(ann, join(relay))


def test_a_full_relay_refuses_a_new_room_until_one_is_empty(start, join):
    relay = start(rooms=1)
    ann = join(relay)
    assert farewell(join(relay, "other")) == Dismissal.RELAY_FULL.value
    bo = join(relay)
    assert hears(ann, bo)
    for each in (ann, bo):
        each.send("leaving")
        farewell(each)
    assert hears(join(relay, "other"), join(relay, "other"))


def test_one_address_has_only_so_many_members(start, join):
    relay = start(members_an_address=1)
    ann = join(relay, address="192.0.2.1")
    assert farewell(join(relay, "other", "192.0.2.1")) == Dismissal.ADDRESS_FULL.value
    assert hears(ann, join(relay, address="192.0.2.2"))


def test_one_address_joins_only_so_fast(start, join, clock):
    relay = start(join_burst=2)
    ann, _ = join(relay), join(relay, "guess1")
    assert farewell(join(relay, "guess2")) == Dismissal.TOO_MANY_JOINS.value
    assert hears(ann, join(relay, address="192.0.2.2"))
    clock[0] += 1
    assert hears(ann, join(relay))


def test_a_silent_room_is_closed_but_not_a_listener_in_a_lively_one(start, join, clock):
    relay = start()
    silent, listener, speaker = join(relay, "silent"), join(relay), join(relay)
    assert hears(listener, speaker)
    clock[0] = Limits.idle_seconds - 1
    assert hears(listener, speaker)
    clock[0] += 2
    assert farewell(silent) == Dismissal.IDLE.value
    assert hears(listener, speaker)


def test_a_member_that_answers_no_ping_is_closed(start, join, monkeypatch):
    relay = start(ping_seconds=0.1, request_seconds=PATIENCE)
    gone = join(relay)
    monkeypatch.setattr(gone.protocol, "send_frame", lambda _: None)
    assert farewell(gone) == (1011, "keepalive ping timeout")


def test_a_connection_that_asks_nothing_is_closed(start):
    relay = start(request_seconds=0.05)
    with socket.create_connection((relay.host, relay.port), PATIENCE) as silent:
        assert silent.recv(1) == b""


def test_stopping_tells_the_members_and_frees_the_port(start, join, monkeypatch):
    monkeypatch.setattr(member, "GRACE_SECONDS", 0.2)
    relay = start()
    with socket.create_connection((relay.host, relay.port), PATIENCE) as silent:
        ann = join(relay)
        relay.close()
        assert farewell(ann) == Dismissal.STOPPING.value and silent.recv(1) == b""
    again = start(relay.port)
    assert hears(join(again), join(again))


def test_no_code_is_logged(start, join, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    relay, unheard = start(), logging.Logger("the test's own client", logging.CRITICAL)
    assert hears(*(join(relay, "SECRET", logger=unheard) for _ in range(2)))
    for request in (b"GET /room/SECRET HTTP/1.1", b"PUT /room/SECRET HTTP/9", b"/room/SECRET"):
        with socket.create_connection((relay.host, relay.port), PATIENCE) as plain:
            plain.sendall(request + b"\r\n\r\n")
            assert b" 101 " not in plain.recv(1000)
    relay.close()
    assert "SECRET" not in caplog.text + "".join(capfd.readouterr())
