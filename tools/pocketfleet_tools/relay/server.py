"""The relay's server: the site and the rooms, on one port."""

from __future__ import annotations

import asyncio
import os
import socket
import time
from collections.abc import Callable
from http import HTTPStatus
from typing import Any, Self
from weakref import WeakSet

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.http11 import Request, Response
from websockets.protocol import State

from pocketfleet_tools.deploy.files import Files
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.relay.addresses import http_url, visitor_address
from pocketfleet_tools.relay.allowance import Allowance
from pocketfleet_tools.relay.background import Background
from pocketfleet_tools.relay.codes import ROOM_PATH, code_in
from pocketfleet_tools.relay.limits import Dismissal, Limits
from pocketfleet_tools.relay.member import Member
from pocketfleet_tools.relay.quiet import NO_LOG
from pocketfleet_tools.relay.rooms import Rooms
from pocketfleet_tools.web.serve import LOOPBACK, check_port, look_up

_SWEEP_SECONDS = 0.5
_WAITING_CONNECTIONS = 1024  # after a restart, everybody comes back at once


class Relay:
    """It serves from a thread of its own, from when it is made until `close`.

    Port 0 takes any that is free. `clock` times the joins and a room's silence.
    """

    def __init__(
        self,
        files: Files,
        host: str = LOOPBACK,
        port: int = 0,
        limits: Limits | None = None,
        clock: Callable[[], float] = time.monotonic,
        port_option: str = "--port",
    ) -> None:
        self._files, self._limits = files, limits or Limits()
        self._rooms = Rooms(self._limits, clock)
        self._connections: WeakSet[Member] = WeakSet()
        self._listener = _listen(host, port, port_option)
        self.host: str = self._listener.getsockname()[0]
        self.port: int = self._listener.getsockname()[1]
        self.url = http_url(self.host, self.port)
        self._background = Background(self._serve())

    def room_url(self, code: str) -> str:
        """What a client joins."""
        return f"ws{self.url.removeprefix('http').removesuffix('/')}{ROOM_PATH}{code}"

    def close(self) -> None:
        """Tell every member why, and free the port."""
        self._background.stop()
        self._listener.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def _serve(self) -> None:
        limits = self._limits
        async with serve(
            self._attend,
            sock=self._listener,
            backlog=_WAITING_CONNECTIONS,
            create_connection=self._new_member,  # type: ignore[arg-type]
            process_request=self._answer,
            max_size=limits.message_bytes,
            write_limit=limits.unread_bytes,
            open_timeout=limits.request_seconds,
            close_timeout=limits.request_seconds,  # which also cuts a download short
            ping_interval=limits.ping_seconds,
            ping_timeout=limits.ping_seconds,
            compression=None,  # it would cost more memory than all the rest
            server_header=None,
            logger=NO_LOG,
        ):
            try:
                while True:
                    await asyncio.sleep(_SWEEP_SECONDS)
                    self._rooms.sweep()
            finally:
                self._send_everybody_away()

    def _new_member(self, *arguments: Any, **options: Any) -> Member:  # noqa: ANN401
        member = Member(*arguments, **options)
        self._connections.add(member)
        return member

    def _send_everybody_away(self) -> None:
        for member in self._connections:
            if member.state is not State.CLOSED:
                member.loop.call_soon(member.dismiss, Dismissal.STOPPING)

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """A file of the site or a refusal. None lets a room's handshake go on."""
        if request.path.startswith(ROOM_PATH):
            return None
        if request.method not in ("GET", "HEAD"):
            refusal = connection.respond(HTTPStatus.METHOD_NOT_ALLOWED, "The site is read-only\n")
            refusal.headers["Allow"] = "GET, HEAD"
            return refusal
        if not (found := look_up(self._files, request.path)):
            return connection.respond(HTTPStatus.NOT_FOUND, "Not found\n")
        kind, body = found
        headers = {"Content-Type": kind, "Content-Length": str(len(body)), "Connection": "close"}
        body = body if request.method == "GET" else b""
        return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)

    async def _attend(self, member: ServerConnection) -> None:
        assert isinstance(member, Member) and member.request
        limits, request = self._limits, member.request
        member.hold_to(
            Allowance(limits.messages_a_second, limits.message_burst, member.loop.time())
        )
        if code := code_in(request.path.partition("?")[0]):
            forwarded_for = request.headers.get_all("X-Forwarded-For")
            address = visitor_address(member.remote_address[0], forwarded_for)
            await self._rooms.attend(member, code, address)
        else:
            member.dismiss(Dismissal.BAD_CODE)


def _listen(host: str, port: int, option: str) -> socket.socket:
    check_port(port, option)
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
    except (OSError, UnicodeError) as error:
        raise UserError(f"--host {host!r} is neither an address nor a known name") from error
    try:
        return socket.create_server(address, family=family, dualstack_ipv6=address[0] == "::")
    except OSError as error:
        raise UserError(
            f"cannot serve on {host}, port {port}: {os.strerror(error.errno or 0)}; "
            f"choose another with --host or {option}"
        ) from error
