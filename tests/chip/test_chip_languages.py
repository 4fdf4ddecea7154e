"""Russian on stock CircuitPython."""

import pytest

from pocketfleet_tools.bench.chip.picos import chips
from support.game import nearly_won, peek_and_play_out, saved_match
from support.russian import RussianPilot

pytestmark = pytest.mark.chip
WEIGH_AT_REST = """
import gc
from pocketfleet.device.hardware import Hardware
nap, naps = Hardware.nap, 0
def weighed(self, seconds):
    global naps
    naps += 1
    if naps % 40 == 0:
        gc.collect()
        print("@heap", gc.mem_alloc())
    nap(self, seconds)
Hardware.nap = weighed
"""


def test_a_match_is_won_in_russian():
    nvm, settings = saved_match("quick", ("Маша", "Cadet")), 'POCKETFLEET_LANGUAGE = "ru"\n'
    with chips((9,), nvm=nvm, settings=settings) as (english,):
        pilot = RussianPilot(english.chip)
        pilot.size = 8
        pilot.start()
        pilot.choose("Продолжить: Маша")
        peek_and_play_out([pilot])
        assert pilot.handheld.console.splitlines()[-1] == "winner Маша"
        assert not english.finished()


def test_the_costliest_language_takes_under_4_kb_more_than_english():
    def most_in_use(language):
        nvm, settings = nearly_won(("Mom", "Admiral")), f'POCKETFLEET_LANGUAGE = "{language}"\n'
        with chips(probe=WEIGH_AT_REST, nvm=nvm, settings=settings) as (pilot,):
            for button in "AAB":  # to the menu, the battle and its pause
                pilot.bench.wait(2500)
                pilot.press(button)
            pilot.bench.wait(1000)
            return max(pilot.probed("heap"))[0]

    assert 0 < most_in_use("ru") - most_in_use("en") < 4096


def test_a_drive_with_no_catalogue_offers_english():
    with chips(source=True) as (pilot,):
        pilot.start()
        pilot.choose("Settings")
        pilot.await_text("English")
        pilot.press("A")
        assert pilot.selected("English")
