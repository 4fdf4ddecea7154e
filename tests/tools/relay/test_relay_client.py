"""The client that a simulator or a bridge polls."""

import time

import pytest

from pocketfleet_tools.errors import UserError
from pocketfleet_tools.relay import client
from pocketfleet_tools.relay.client import RoomClient


def eventually(condition):
    for _ in range(4000):
        if result := condition():
            return result
        time.sleep(0.005)
    raise TimeoutError


@pytest.fixture
def member(stack):
    return lambda url: stack.enter_context(RoomClient(url))


def test_two_clients_talk_and_rejoin_after_a_restart(start, member):
    relay = start()
    ann, bo = member(relay.room_url("abcd")), member(f"{relay.url}room/ABCD")
    eventually(lambda: ann.joined and bo.joined)
    assert bo.poll() == []
    ann.send(b"before")
    assert eventually(bo.poll) == [b"before"]
    relay.close()
    eventually(lambda: all("cannot reach" in (each.problem or "") for each in (ann, bo)))
    ann.send(b"lost")
    start(relay.port)
    eventually(lambda: ann.joined and bo.joined)
    ann.send(b"after")
    assert eventually(bo.poll) == [b"after"]


def test_a_refused_client_says_why_and_gets_in_later(start, join, member):
    relay = start(members=1)
    first = join(relay)
    waiting = member(relay.room_url("ROOM"))
    assert eventually(lambda: waiting.problem == "the room is full")
    first.close()
    assert eventually(lambda: waiting.joined)


def test_a_client_that_is_not_polled_keeps_the_newest(start, join, member, monkeypatch):
    monkeypatch.setattr(client, "MOST_UNPOLLED", 2)
    relay = start()
    ann, bo = member(relay.room_url("ROOM")), join(relay)
    eventually(lambda: ann.joined)
    for message in (b"1", b"2", b"3"):
        bo.send(message)
    bo.send("text, whose refusal shows that the three have been passed on")
    eventually(lambda: bo.close_code)
    relay.close()
    eventually(lambda: not ann.joined)
    assert ann.poll() == [b"2", b"3"]


def test_a_long_message_is_refused_and_a_closed_client_is_harmless(start, member):
    ann = member(start().room_url("ROOM"))
    with pytest.raises(ValueError, match="at most 512 bytes, not 513"):
        ann.send(bytes(513))
    ann.close()
    ann.send(b"late")
    assert (ann.joined, ann.problem, ann.poll()) == (False, "closed", [])


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("ABCD", "like ws://"),
        ("ftp://127.0.0.1/room/ABCD", "like ws://"),
        ("ws://127.0.0.1:port/room/ABCD", "like ws://"),
        ("ws://127.0.0.1/", "like ws://"),
        ("ws://127.0.0.1/room/AB", "4 to 32 letters"),
    ],
)
def test_a_bad_address_is_refused(url, cause):
    with pytest.raises(UserError, match=cause):
        RoomClient(url)
