"""The traffic of one match, with every message timed from its sending to its arrival."""

from __future__ import annotations

import asyncio
import struct
import time
from contextlib import suppress
from typing import Self

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

MESSAGE_BYTES = 110  # the longest frame, in the line code
_STAMP = struct.Struct(f"d{MESSAGE_BYTES - 8}x")
_PATIENCE_SECONDS = 5


class Match:
    """A host that speaks at a steady rate, whatever comes back, and a guest that replies."""

    def __init__(self, host: ClientConnection, guest: ClientConnection) -> None:
        self._host, self._guest = host, guest
        self.delays_ms: list[float] = []

    @classmethod
    async def join(cls, url: str) -> Self:
        """Put both in a room."""
        return cls(*[await connect(url, compression=None, proxy=None) for _ in range(2)])

    async def play(self, exchanges: int, interval: float, start: float) -> None:
        """Begin after `start` seconds. A message that never arrives adds no delay to the list."""
        with suppress(TimeoutError, ConnectionClosed):
            async with asyncio.timeout(start + exchanges * interval + _PATIENCE_SECONDS):
                await asyncio.gather(
                    self._speak(exchanges, interval, start),
                    self._hear(self._guest, exchanges),
                    self._hear(self._host, exchanges),
                )

    async def leave(self) -> None:
        """Close both connections."""
        await asyncio.gather(self._host.close(), self._guest.close())

    async def _speak(self, exchanges: int, interval: float, start: float) -> None:
        first = time.perf_counter() + start
        for number in range(exchanges):
            await asyncio.sleep(first + number * interval - time.perf_counter())
            await self._host.send(_STAMP.pack(time.perf_counter()))

    async def _hear(self, member: ClientConnection, count: int) -> None:
        for _ in range(count):
            (sent_at,) = _STAMP.unpack(await member.recv(decode=False))
            self.delays_ms.append((time.perf_counter() - sent_at) * 1000)
            if member is self._guest:
                await member.send(_STAMP.pack(time.perf_counter()))
