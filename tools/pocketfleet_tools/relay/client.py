"""A member of a room, for a program whose loop must never wait on the network."""

from __future__ import annotations

import asyncio
import random
import re
import time
from collections import deque
from typing import Self

from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed, InvalidURI, WebSocketException
from websockets.uri import parse_uri

from pocketfleet_tools.errors import UserError
from pocketfleet_tools.printable import printable
from pocketfleet_tools.relay.background import Background
from pocketfleet_tools.relay.codes import CODE_RULE, INVITATION, ROOM_PATH, code_in
from pocketfleet_tools.relay.limits import Limits
from pocketfleet_tools.relay.quiet import NO_LOG

MOST_UNPOLLED = 1024
_FIRST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS = 0.1, 5.0
_PING_SECONDS = 5  # how a change of network is noticed
_CLOSE_SECONDS = 1


class RoomClient:
    """It joins at once, and again after any outage, until `close`.

    As on a wire, what is sent during an outage is lost. `problem` says why it is out of the room.
    """

    def __init__(self, url: str) -> None:
        self._url = _websocket_url(url)
        self.problem: str | None = "not joined yet"
        self._connection: ClientConnection | None = None
        self._heard: deque[bytes] = deque(maxlen=MOST_UNPOLLED)
        self._background = Background(self._stay_joined())

    @property
    def joined(self) -> bool:
        """Whether it is in the room, as far as it knows."""
        return self.problem is None

    @property
    def status(self) -> str:
        """In a sentence."""
        return f"Out of the room: {self.problem}." if self.problem else "In the room."

    def send(self, message: bytes) -> None:
        """Pass a message to the other members."""
        if len(message) > Limits.message_bytes:
            raise ValueError(
                f"a message has at most {Limits.message_bytes} bytes, not {len(message)}"
            )
        if self.joined:
            self._background.loop.call_soon_threadsafe(self._write, bytes(message))

    def poll(self) -> list[bytes]:
        """The messages since the last poll, in order. Past MOST_UNPOLLED, the oldest are lost."""
        return [self._heard.popleft() for _ in range(len(self._heard))]

    def close(self) -> None:
        """Leave the room for good."""
        self._background.stop()
        self.problem = "closed"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _write(self, message: bytes) -> None:
        connection = self._connection
        # Stop well short of the size at which a ping, and so the finding of an outage, would wait.
        if connection and connection.transport.get_write_buffer_size() < Limits.unread_bytes // 2:
            broadcast([connection], message)  # the library's way to send without waiting

    async def _stay_joined(self) -> None:
        wait = _FIRST_WAIT_SECONDS
        while True:
            tried_at = time.monotonic()
            try:
                await self._listen()
            except ConnectionClosed as closed:
                reason = closed.rcvd and closed.rcvd.reason
                self.problem = printable(reason or "the connection was lost")
            except (OSError, ValueError, WebSocketException) as error:
                cause = str(error) or "it hung up; does it serve http and not https?"
                self.problem = printable(f"cannot reach the relay: {cause}")
            self._connection = None
            # A refusal also begins as a join, so only a long stay makes the wait short again.
            if time.monotonic() - tried_at > _LONGEST_WAIT_SECONDS:
                wait = _FIRST_WAIT_SECONDS
            await asyncio.sleep(wait * random.uniform(0.5, 1))  # so that not all return at once
            wait = min(wait * 2, _LONGEST_WAIT_SECONDS)

    async def _listen(self) -> None:
        async with connect(
            self._url,
            max_size=Limits.message_bytes,
            write_limit=Limits.unread_bytes,
            ping_interval=_PING_SECONDS,
            ping_timeout=_PING_SECONDS,
            close_timeout=_CLOSE_SECONDS,
            compression=None,
            proxy=None,  # a web proxy could not reach a relay at home
            logger=NO_LOG,
        ) as connection:
            self._connection, self.problem = connection, None
            while True:
                message = await connection.recv()
                if isinstance(message, bytes):
                    self._heard.append(message)


def _websocket_url(url: str) -> str:
    """From a room's address or an invitation. A proxy may have put the relay under a folder."""
    address = re.sub("^http", "ws", url, flags=re.IGNORECASE)
    address = re.sub(rf"/(index\.html)?(\?[^#]*)?{INVITATION}", ROOM_PATH, address)
    form = f"give an invitation's link, or an address like ws://HOST:PORT{ROOM_PATH}CODE"
    try:
        path = parse_uri(address).path
    except (InvalidURI, ValueError) as error:
        raise UserError(f"cannot join {url!r}: {form}") from error
    if ROOM_PATH not in path:
        raise UserError(f"cannot join {url!r}: {form}")
    if not code_in(path[path.rindex(ROOM_PATH) :]):
        raise UserError(f"cannot join {url!r}: {CODE_RULE}")
    return address
