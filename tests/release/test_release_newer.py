"""Whenever the save's format grows, each release takes it for a newer one, and asks."""

from pathlib import Path

import pytest

from board_sim.bench import SimBench
from pocketfleet.store.reading import open_save
from pocketfleet.store.settings import LED, Settings
from pocketfleet_tools.pilot import Pilot
from pocketfleet_tools.releases import COMMITS
from support import released
from support.game import nearly_won

OLD_SAVES = Path(__file__).parents[1] / "store"


def upgraded(name):
    Settings(open_save(nvm := bytearray((OLD_SAVES / name).read_bytes()))).step(LED)
    return bytes(nvm)


@pytest.mark.parametrize("release", COMMITS)
@pytest.mark.parametrize(
    "image",
    [nearly_won(), upgraded("version-1.nvm"), upgraded("version-2.nvm")],
    ids=["new", "from format 1", "from format 2"],
)
def test_a_release_asks_before_it_erases_a_save_of_todays(release, image):
    folder = released.folder(COMMITS[release])
    with SimBench(nvm=[image], lib=folder / "lib", code=folder / "code.py") as bench:
        pilot = (released.tool("pilot").Pilot if release == "0.1" else Pilot)(bench.handhelds[0])
        bench.until(lambda: pilot.sees("Newer save"), 5000)
        pilot.press("A")
        bench.wait(2000)
        assert pilot.handheld.nvm == image
