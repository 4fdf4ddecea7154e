"""A small game, drives to put it on, and the command itself."""

import shutil
from pathlib import Path

import pytest

from pocketfleet_tools.cli import main
from pocketfleet_tools.deploy import command, drive
from support.drives import BANNER, PICO, contents


@pytest.fixture(autouse=True)
def _no_real_drives(tmp_path, monkeypatch):
    """A board that is plugged into this PC must never be found."""
    monkeypatch.setattr(drive, "LINUX_MOUNTS", tmp_path / "mounts")
    monkeypatch.setattr(drive, "MACOS_VOLUMES", tmp_path)
    monkeypatch.setattr(drive, "CHROMEOS_DRIVES", tmp_path / "chromeos/removable")


@pytest.fixture
def plug_in(tmp_path):
    """Gives a copy of one of the stand-ins in `drives`."""

    def plug_in(name, label="CIRCUITPY"):
        return shutil.copytree(Path(__file__).with_name("drives") / name, tmp_path / label)

    return plug_in


@pytest.fixture
def game(monkeypatch):
    """A small game to deploy, which a test may change."""
    game = {
        "code.py": b"play()",
        "lib/neopixel.py": b"driver",
        "lib/pocketfleet/ui/font.bin": b"\0\1",
        "lib/pocketfleet/old/menu.py": b"menu",
    }
    monkeypatch.setattr(command, "collect", lambda: dict(game))
    return game


@pytest.fixture
def board(tmp_path, game):
    board = tmp_path / "CIRCUITPY"
    board.mkdir()
    (board / "boot_out.txt").write_text(BANNER.format("9.2.0", PICO))
    return board


@pytest.fixture
def deploy(capsys):
    def deploy(*arguments):
        assert main(["deploy", *map(str, arguments)]) == 0
        return capsys.readouterr().out

    return deploy


@pytest.fixture
def refusal(capsys, tmp_path):
    """Runs a deploy that must change no file, and returns its one line."""

    def refusal(*arguments):
        before = contents(tmp_path)
        assert main(["deploy", *map(str, arguments)]) == 2
        (line,) = capsys.readouterr().err.splitlines()
        assert contents(tmp_path) == before
        return line

    return refusal
