"""CircuitPython's table of names, which grows with every module that is loaded."""

import pytest

from pocketfleet_tools.bench.chip.picos import chips
from pocketfleet_tools.deploy import files

pytestmark = pytest.mark.chip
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


def test_no_late_stage_needs_a_large_block_for_its_names():
    """The table of names doubles when it is full. Its step to 7.5 KB must never be reached."""
    paths = [path for path in files.collect() if path.endswith(".py") and "__init__" not in path]
    names = [path.removeprefix("lib/").removesuffix(".py").replace("/", ".") for path in paths]
    modules = [
        name
        for name in names
        if name.startswith("pocketfleet.") and ".device." not in name and "colour" not in name
    ]
    with chips(inner_probe=EVERY_NAME.format(modules=modules), code="pass") as (pilot,):
        pilot.bench.until(lambda: "Code done" in pilot.handheld.console, 120_000, 500)
        ((room, next_block),) = pilot.probed("growth")
        assert room >= 20 and next_block < 8192
