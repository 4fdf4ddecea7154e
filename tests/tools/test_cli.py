import io
import os
import subprocess
import sys
from importlib import import_module
from importlib.metadata import version

import pytest

from pocketfleet_tools import cli
from pocketfleet_tools.deploy import command


def python(program, **options):
    return subprocess.run([sys.executable, "-P", "-c", program], text=True, **options)


def test_version(capsys):
    assert cli.main(["--version"]) == 0
    assert capsys.readouterr().out == f"pocketfleet {version('pocketfleet')}\n"


def test_no_command_lists_them_all(capsys):
    assert cli.main([]) == 2
    listing = capsys.readouterr().err
    assert all(name in listing for name in cli.COMMANDS)


def test_an_unknown_command_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["sail"])
    assert "invalid choice" in capsys.readouterr().err


@pytest.mark.parametrize("name", cli.COMMANDS)
def test_every_command_explains_itself(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main([name, "--help"])
    assert f"usage: pocketfleet {name}" in capsys.readouterr().out
    assert callable(import_module(f"pocketfleet_tools.{cli.COMMANDS[name][0]}").run)


def test_ctrl_c_is_quiet(monkeypatch, capsys):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "run", interrupt)
    assert cli.main(["deploy"]) == 130
    assert capsys.readouterr() == ("", "")


@pytest.mark.skipif(os.name == "nt", reason="Windows has no broken-pipe error")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    program = "from pocketfleet_tools.cli import main; raise SystemExit(main(['--version']))"
    done = python(program, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a full disk")
def test_a_full_disk_is_one_line():
    program = "from pocketfleet_tools.cli import main; raise SystemExit(main(['--version']))"
    with open("/dev/full", "w") as full:
        done = python(program, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, "pocketfleet: No space left on device\n")


@pytest.mark.parametrize("words", ["play --record", "bench ai --plot"])
def test_a_path_that_cannot_be_looked_at_is_one_line(words, tmp_path, capsys):
    path = str(tmp_path / ("x" * 300) / "a.png")  # fails as a private folder does, even for root
    assert cli.main([*words.split(), path]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "x" * 300 in line


def test_a_letter_that_the_terminal_lacks_is_spelt_out(monkeypatch):
    monkeypatch.setattr(command, "run", lambda _: print("Маша") or 0)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert cli.main(["deploy"]) == 0
    assert sys.stdout.buffer.getvalue().startswith(rb"\u041c")


def test_only_the_chosen_command_is_imported():
    program = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules))\n"
        "from pocketfleet_tools.cli import main; main(['replay', '--help'])"
    )
    loaded = set(python(program, capture_output=True).stdout.split())
    assert "pocketfleet_tools.records.replay" in loaded
    assert not loaded & {"pocketfleet_tools.play", "pygame", "numpy", "displayio"}
