"""`pocketfleet link` and `play --room`, with simulated handhelds and a relay on loopback."""

import re
import socket
import time
from contextlib import closing

from pocketfleet_tools import cli
from pocketfleet_tools.pilot import Pilot
from pocketfleet_tools.play import terminal
from pocketfleet_tools.relay import usb
from pocketfleet_tools.relay.client import RoomClient
from pocketfleet_tools.web import site
from support.link_tables import find_hosts


def until(condition):
    deadline = time.monotonic() + 20
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return result


def test_two_simulators_meet_in_a_room_by_its_invitation(start, monkeypatch):
    def play(table):
        host, guest = map(Pilot, table.handhelds)
        for pilot in (host, guest):
            find_hosts(pilot)
        host.choose("Host a match", "Open the lobby")
        host.spell("Mom")
        until(lambda: table.advance(50) or guest.sees("Join Mom"))
        seen.append(table.rooms.status)

    seen = []
    monkeypatch.setattr(terminal, "play", play)
    options = ["--terminal", "--fresh", "--handhelds", "2", "--room", start().url + "#room=abcd"]
    assert cli.main(["play", *options]) == 0 and seen == ["In the room."]


def test_link_serves_a_room_and_outlasts_unplugging(stack, monkeypatch, capsys):
    board = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
    board.settimeout(20)
    carry, out = usb.UsbHandheld.carry, []

    def said(text):
        out.append(capsys.readouterr().out)
        return text in "".join(out)

    def visit():
        said("")
        friend = stack.enter_context(RoomClient(re.search(r"open (\S+)", out[0])[1]))
        for _ in range(2):
            with closing(board.accept()[0]) as console:
                while not (said("In the room.") and friend.joined):
                    yield
                console.sendall(b"#!\n#<aGk=\n")
                while friend.poll() != [b"hi"]:
                    yield
                assert console.recv(100).startswith(b"#?") and said("The handheld is linked.")
                out.clear()
            while not said("unplugged") or not said("choose Link"):
                yield
            out.append("In the room.")
        raise KeyboardInterrupt

    def carry_and_visit(handheld, room):
        assert time.monotonic() < deadline
        next(visitor)
        carry(handheld, room)

    visitor, deadline = visit(), time.monotonic() + 30
    monkeypatch.setattr(usb.UsbHandheld, "carry", carry_and_visit)
    monkeypatch.setattr(usb, "_RETRY_SECONDS", 0)
    monkeypatch.setattr(site, "build", lambda **_: {})
    port = f"socket://127.0.0.1:{board.getsockname()[1]}"
    assert cli.main(["link", "--port", port, "--http-port", "0"]) == 130


def test_bad_options_are_explained(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(site, "build", lambda **_: {})
    for arguments, cause in [
        (["link", "--port", str(tmp_path / "none")], "cannot open the port"),
        (["link", "nonsense", "--port", "loop://"], "an address like"),
        (["link", "http://127.0.0.1/#room=x", "--port", "loop://"], "4 to 32 letters"),
        (["link", "nonsense", "--http-port", "1"], "leave them out"),
        (["link", "--port", "loop://", "--http-port", "70000"], "--http-port must be"),
        (["play", "--room", "nonsense", "--fresh"], "an address like"),
        (["play", "--room", "nonsense", "--link", "ir"], "leave out --link"),
    ]:
        assert cli.main(arguments) == 2
        assert cause in capsys.readouterr().err
