"""How much the relay allows, and what it tells whoever asks for more."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from pocketfleet_tools.relay.codes import CODE_RULE


@dataclass(frozen=True)
class Limits:
    """The defaults are well above what six handhelds need."""

    message_bytes: int = 512
    messages_a_second: float = 200
    message_burst: int = 1000  # what a stalled network delivers at once when it recovers
    unread_bytes: int = 65_536
    members: int = 16  # with places for those who have rejoined before they were missed
    rooms: int = 2000
    members_an_address: int = 64
    joins_a_second: float = 5
    join_burst: int = 100
    idle_seconds: float = 1800
    ping_seconds: float = 20
    request_seconds: float = 60


class Dismissal(Enum):
    """A WebSocket close code and its reason."""

    STOPPING = 1001, "the relay is stopping"
    NOT_BINARY = 1003, "only binary messages are relayed"
    BAD_CODE = 4000, CODE_RULE
    TOO_FAST = 4001, "too many messages a second"
    TOO_SLOW = 4002, "too many messages left unread"
    ROOM_FULL = 4003, "the room is full"
    RELAY_FULL = 4004, "the relay has no room free"
    ADDRESS_FULL = 4005, "too many members from this address"
    TOO_MANY_JOINS = 4006, "too many joins a second from this address"
    IDLE = 4007, "the room has been silent for too long"
