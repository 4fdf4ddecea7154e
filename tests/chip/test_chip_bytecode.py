"""What a plain `deploy` writes, on stock CircuitPython, when all is well and when it is not."""

import pytest

from pocketfleet_tools.bench.chip.picos import chips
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


EVERY_NAME = """
import gc
from pocketfleet.loader import Stage
from pocketfleet.device.assembly import assemble
hardware = assemble(128, 64)
for module in {modules}:
    with Stage():
        __import__(module)
for room in range(2000):
    gc.collect()
    before = gc.mem_alloc()
    exec("new%d = 0" % room, {{}})
    gc.collect()
    if gc.mem_alloc() - before > 2000:
        print("@growth", room, gc.mem_alloc() - before)
        break
"""


def test_no_late_stage_needs_a_large_block_for_its_names(version):
    """The table of names doubles when it is full. Its step to 7.5 KB must never be reached."""
    paths = [path for path in files.collect() if path.endswith(".py") and "__init__" not in path]
    names = [path.removeprefix("lib/").removesuffix(".py").replace("/", ".") for path in paths]
    modules = [
        name
        for name in names
        if name.startswith("pocketfleet.") and ".device." not in name and "colour" not in name
    ]
    with chips((version,), inner_probe=EVERY_NAME.format(modules=modules), code="pass") as (pilot,):
        pilot.bench.until(lambda: "Code done" in pilot.handheld.console, 120_000, 500)
        ((room, next_block),) = pilot.probed("growth")
        assert room >= 20 and next_block < 8192
