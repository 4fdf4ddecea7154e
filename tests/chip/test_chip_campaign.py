"""The campaign's two ends, on an emulated Pico."""

import pytest

from pocketfleet.variants.missions.mission import WON
from pocketfleet_tools.bench.chip.picos import chips
from pocketfleet_tools.bench.chip.rematches import PICO_KB, SPARE_KB
from support.campaign import begin, career, careers, open_chart, win, with_careers

pytestmark = pytest.mark.chip


@pytest.mark.parametrize(("version", "mission"), [(9, 0), (10, 19)], ids=["first", "last"])
def test_a_mission_is_won_and_its_star_kept(version, mission):
    nvm = with_careers(career(*[WON] * mission))
    with chips((version,), heap_kb=PICO_KB - SPARE_KB, nvm=nvm) as (pilot,):
        begin(open_chart(pilot))
        win(pilot)
        pilot.press("A")
        pilot.await_text("[Sail")
        assert careers(pilot)[0] >> 3 * mission & WON
        assert "Traceback" not in pilot.handheld.console
