"""Who is in which room, who may come in, and the passing on of messages."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed

from pocketfleet_tools.relay.allowance import Allowance
from pocketfleet_tools.relay.limits import Dismissal, Limits
from pocketfleet_tools.relay.member import Member


@dataclass
class _Room:
    heard_at: float
    members: set[Member] = field(default_factory=set)


@dataclass
class _Visitor:
    """All that comes from one address."""

    joins: Allowance
    members: int = 0


class Rooms:
    """A room exists only while it has members."""

    def __init__(self, limits: Limits, clock: Callable[[], float]) -> None:
        self._limits, self._clock = limits, clock
        self._rooms: dict[str, _Room] = {}
        self._visitors: dict[str, _Visitor] = {}

    async def attend(self, member: Member, code: str, address: str) -> None:
        """Let a member in or dismiss it, and pass on what it says until it has gone."""
        limits, now = self._limits, self._clock()
        joins = Allowance(limits.joins_a_second, limits.join_burst, now)
        visitor = self._visitors.setdefault(address, _Visitor(joins))
        if refusal := self._refusal(visitor, code):
            member.dismiss(refusal)
            return
        room = self._rooms.setdefault(code, _Room(now))
        room.members.add(member)
        visitor.members += 1
        try:
            with suppress(ConnectionClosed):
                await self._pass_on(member, room)
        finally:
            visitor.members -= 1
            room.members.remove(member)
            if not room.members:
                del self._rooms[code]

    def sweep(self) -> None:
        """Close the rooms that have fallen silent, and forget the addresses that have left."""
        now = self._clock()
        for room in self._rooms.values():
            if now - room.heard_at > self._limits.idle_seconds:
                for member in room.members:
                    member.dismiss(Dismissal.IDLE)
        self._visitors = {
            address: visitor
            for address, visitor in self._visitors.items()
            if visitor.members or not visitor.joins.is_full(now)
        }

    def _refusal(self, visitor: _Visitor, code: str) -> Dismissal | None:
        limits, room = self._limits, self._rooms.get(code)
        # First, so that a guesser past its rate learns nothing about the room.
        if not visitor.joins.spend(self._clock()):
            return Dismissal.TOO_MANY_JOINS
        if visitor.members >= limits.members_an_address:
            return Dismissal.ADDRESS_FULL
        if room and len(room.members) >= limits.members:
            return Dismissal.ROOM_FULL
        if not room and len(self._rooms) >= limits.rooms:
            return Dismissal.RELAY_FULL
        return None

    async def _pass_on(self, member: Member, room: _Room) -> None:
        async for message in member:
            if isinstance(message, str):
                member.dismiss(Dismissal.NOT_BINARY)
                return
            room.heard_at = self._clock()
            broadcast(room.members - {member}, message)  # which waits for no reader
