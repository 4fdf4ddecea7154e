"""What a plain `deploy` writes, on stock CircuitPython, when all is well and when it is not."""

import pytest

from pocketfleet_tools.chip import firmware
from pocketfleet_tools.chip.bench import ChipBench
from pocketfleet_tools.cli import main
from pocketfleet_tools.deploy import bytecode, command, files
from pocketfleet_tools.pilot import Pilot

pytestmark = [pytest.mark.chip, pytest.mark.parametrize("version", firmware.VERSIONS)]


def deploy(folder):
    assert main(["deploy", str(folder)]) == 0
    assert [path.name for path in folder.rglob("*.py")] == ["code.py"]
    return folder


def console_at_the_end(folder, version):
    with ChipBench(folder, firmware=firmware.find(version)) as bench:
        (handheld,) = bench.handhelds
        bench.until(lambda: "Code done running" in handheld.console, 5000)
        return handheld.console


def test_it_starts(tmp_path, version):
    assert max(firmware.VERSIONS) == bytecode.NEWEST_MAJOR
    with ChipBench(deploy(tmp_path), firmware=firmware.find(version)) as bench:
        pilot = Pilot(bench.handhelds[0])
        pilot.start()
        assert pilot.sees("New game")


def test_refused_bytecode_asks_for_another_deploy(tmp_path, version):
    for path in deploy(tmp_path).rglob("*.mpy"):
        path.write_bytes(b"C\x05" + path.read_bytes()[2:])  # a format older than the firmware's
    assert "Run `pocketfleet deploy` again" in console_at_the_end(tmp_path, version)


def test_a_traceback_names_the_file_and_the_line(tmp_path, version, monkeypatch):
    faulty = {"lib/pocketfleet/main.py": b'"""Words."""\n\n# More.\nint("x")\n'}
    monkeypatch.setattr(command, "collect", lambda: files.collect() | faulty)
    console = console_at_the_end(deploy(tmp_path), version)
    assert 'File "/lib/pocketfleet/main.mpy", line 4' in console and "ValueError" in console
    assert "deploy" not in console
