"""Tables at which today's game and released ones sit side by side."""

import pytest

from board_sim.bench import SimBench
from pocketfleet_tools.pilot import Pilot
from pocketfleet_tools.releases import COMMITS, folder
from support import released

_RELEASES = COMMITS | {"released": COMMITS["0.1"]}  # "released" wrote the stored saves


def pilot_for(game):
    """Today's pilot reads the screens of 0.2, but not those of 0.1."""
    return Pilot if game in ("today", "0.2") else released.tool("pilot").Pilot


@pytest.fixture
def table():
    """Switch on a handheld for each of "today", "0.1" or "0.2", and bring it to the main menu."""
    benches = []

    def switch_on(*games, nvm=None, link="none", size=10):
        old = [None if game == "today" else folder(_RELEASES[game]) for game in games]
        bench = SimBench(
            len(games),
            nvm=nvm,
            lib=[each and each / "lib" for each in old],
            code=[each and each / "code.py" for each in old],
        )
        benches.append(bench)
        bench.connect(link)
        pilots = [
            pilot_for(game)(handheld, size)
            for game, handheld in zip(games, bench.handhelds, strict=True)
        ]
        for pilot in pilots:
            pilot.start()
        return pilots

    yield switch_on
    for bench in benches:
        bench.close()
