"""Russian on stock CircuitPython."""

import pytest

from pocketfleet_tools.bench.chip.picos import chips
from support.game import nearly_won

pytestmark = pytest.mark.chip


def test_a_match_is_won_in_russian():
    nvm, settings = nearly_won(("Маша", "Cadet")), 'POCKETFLEET_LANGUAGE = "ru"\n'
    with chips((9,), nvm=nvm, settings=settings) as (pilot,):
        pilot.size = 8
        pilot.await_text("[Начать")
        pilot.press("A")
        pilot.await_text("Продолжить: Маша")
        pilot.press("A")
        pilot.await_text("Твой ход")
        pilot.press(*pilot.way_to("C5"), "A")
        pilot.await_text("Подлодка")
        pilot.await_text("[Ещё", 30_000)
        assert pilot.handheld.console.splitlines()[-1] == "winner Маша"


def test_a_drive_with_no_catalogue_offers_english():
    with chips(source=True) as (pilot,):
        pilot.start()
        pilot.choose("Settings")
        pilot.await_text("English")
        pilot.press("A")
        assert pilot.selected("English")
