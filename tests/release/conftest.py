"""Tables at which today's game and the released one sit side by side."""

import pytest

from board_sim.bench import SimBench
from pocketfleet_tools.pilot import Pilot
from support import released


@pytest.fixture
def table():
    """Switch on a handheld for each of "today" or "released", and bring it to the main menu."""
    benches = []

    def switch_on(*games, nvm=None, link="none", size=10):
        old = [game == "released" for game in games]
        bench = SimBench(
            len(games),
            nvm=nvm,
            lib=[released.folder() / "lib" if is_old else None for is_old in old],
            code=[released.folder() / "code.py" if is_old else None for is_old in old],
        )
        benches.append(bench)
        bench.connect(link)
        pilots = [
            (released.tool("pilot").Pilot if is_old else Pilot)(handheld, size)
            for is_old, handheld in zip(old, bench.handhelds, strict=True)
        ]
        for pilot in pilots:
            pilot.start()
        return pilots

    yield switch_on
    for bench in benches:
        bench.close()
