"""A stand-in for a board's raw REPL on a loopback socket, which can be made to go wrong."""

import io
import socket
import sys
import threading
from contextlib import suppress
from functools import partial
from types import SimpleNamespace

import pytest
from serial.tools import list_ports
from serial.urlhandler import protocol_socket

from pocketfleet_tools.backup import raw_repl


class Board:
    """`tamper` sees each piece of source first. It returns what to run, or None for silence."""

    def __init__(self, server):
        self.url = f"socket://127.0.0.1:{server.getsockname()[1]}"
        self.microcontroller = SimpleNamespace(nvm=bytearray(b"\xff" * 4096))
        self.tamper = lambda source: source
        self.has_console, self.visits = True, 0
        self.restarted = threading.Event()
        threading.Thread(target=self._serve, args=(server,), daemon=True).start()

    def _serve(self, server):
        with suppress(OSError):
            while True:
                with server.accept()[0] as connection, suppress(ConnectionError):
                    self.visits += 1
                    self._talk(connection)

    def _talk(self, connection):
        is_raw, source, names = False, b"", {}
        while key := connection.recv(1):
            if not self.has_console:
                connection.sendall(b"$GPGGA,chatter\r\n" * 50)
            elif key in b"\x01\x02":
                is_raw = key == b"\x01"
                connection.sendall(b"raw REPL; CTRL-B to exit\r\n>" if is_raw else b">>> ")
            elif key == b"\x03":
                source = b""
            elif key != b"\x04":
                source += key
            elif is_raw:
                connection.sendall(self._run(self.tamper(source.decode()), names))
                source = b""
            else:
                self.restarted.set()

    def _run(self, source, names):
        if source is None:
            return b""
        printed, traceback = io.StringIO(), ""
        names["print"] = partial(print, file=printed)
        try:
            exec(source, names)
        except Exception as error:
            traceback = f"Traceback:\r\n{type(error).__name__}: {error}\r\n"
        return f"OK\x1b]0;status\x1b\\{printed.getvalue()}\x04{traceback}\x04>".encode()


@pytest.fixture(autouse=True)
def ports(monkeypatch):
    """The ports that this computer seems to have. Its real ones are never listed."""
    listed = []
    monkeypatch.setattr(list_ports, "comports", lambda: listed)
    return listed


@pytest.fixture
def board(monkeypatch):
    monkeypatch.setattr(raw_repl, "_KNOCK_SECONDS", 0.05)
    monkeypatch.setattr(raw_repl, "_READ_SECONDS", 0.002)
    monkeypatch.setattr(protocol_socket, "time", SimpleNamespace(sleep=lambda _: None))
    with socket.create_server(("127.0.0.1", 0)) as server:
        board = Board(server)
        monkeypatch.setitem(sys.modules, "microcontroller", board.microcontroller)
        yield board
