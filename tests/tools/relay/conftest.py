"""Relays on loopback, and plain members for their rooms."""

from contextlib import ExitStack

import pytest
from websockets.sync.client import connect

from pocketfleet_tools.relay import member, server
from pocketfleet_tools.relay.limits import Limits

SITE = {"index.html": b"<p>page", "big.wasm": bytes(range(256)) * 4000}


@pytest.fixture
def stack(monkeypatch):
    monkeypatch.setattr(server, "_SWEEP_SECONDS", 0.01)
    with ExitStack() as stack:
        yield stack
        monkeypatch.setattr(member, "GRACE_SECONDS", 0)


@pytest.fixture
def clock():
    """The relay's time, which stands still unless a test sets `clock[0]`."""
    return [0.0]


@pytest.fixture
def start(stack, clock):
    def start(port=0, **limits):
        relay = server.Relay(SITE, port=port, limits=Limits(**limits), clock=lambda: clock[0])
        return stack.enter_context(relay)

    return start


@pytest.fixture
def join(stack):
    def join(relay, code="ROOM", address=None, **options):
        headers = {"X-Forwarded-For": address} if address else None
        options |= {"proxy": None, "additional_headers": headers, "close_timeout": 0.1}
        return stack.enter_context(connect(relay.room_url(code), **options))

    return join
