"""Left alone: dimming, sleep, the clock's wrap and the battery."""

import pytest

from board_sim.firmware.timing import TICKS_AT_POWER_ON, TICKS_PERIOD
from support.game import WIDE, nearly_won, printed, resume, saved_match


@pytest.fixture
def pilot(switch_on):
    pilot = resume(switch_on(nearly_won(), size=8))
    pilot.await_turn()
    pilot.press(*pilot.way_to("C5"))
    return pilot


@pytest.mark.parametrize(("alone_ms", "asleep"), [(50_000, False), (125_000, True)])
def test_the_screen_dims_then_sleeps_and_only_the_press_that_ends_sleep_does_nothing(
    pilot, alone_ms, asleep
):
    handheld = pilot.handheld
    bright, picture = handheld.display_brightness, handheld.pixels()
    pilot.bench.wait(alone_ms)
    assert handheld.display_brightness < bright and handheld.display_asleep == asleep
    assert handheld.led == (0, 0, 0)
    pilot.press("A")
    assert handheld.display_brightness == bright
    if asleep:
        assert handheld.pixels() == picture and not printed(pilot)
        pilot.press("A")
    assert printed(pilot)[-1] == "winner Mom"


def test_the_self_tests_led_goes_dark_with_the_screen(switch_on):
    pilot = switch_on()
    pilot.start()
    pilot.choose("Self-test")
    pilot.press("UP", "DOWN", "LEFT", "RIGHT", "A", "B", "A", "A")
    assert any(pilot.handheld.led)
    pilot.bench.wait(125_000)
    assert pilot.handheld.display_asleep and pilot.handheld.led == (0, 0, 0)


def test_nothing_hiccups_when_the_ticks_wrap(pilot):
    wrap_ms = TICKS_PERIOD - TICKS_AT_POWER_ON
    pilot.bench.wait(30_000)
    pilot.press("LEFT", "RIGHT")
    pilot.bench.wait(wrap_ms - 200 - pilot.bench.now_ms)
    bright = pilot.handheld.display_brightness
    pilot.press("A")
    pilot.bench.wait(400)
    assert pilot.sees("SUNK!", "large") and pilot.bench.now_ms > wrap_ms
    pilot.bench.wait(3500)
    assert pilot.sees("WINS!", "large") and pilot.handheld.display_brightness == bright


def test_a_low_battery_shows_a_sign_that_does_not_flicker(pilot):
    signs = []
    for volts in (3.6, 3.1, 3.25, 3.6):
        pilot.handheld.battery_volts = volts
        pilot.bench.wait(1500)
        signs.append(pilot.sees("`"))
    assert signs == [False, True, True, False]


def test_the_battery_sign_hides_no_words(switch_on, proof):
    pilot = switch_on(saved_match("grand", WIDE[:2], calls="A1 A1"), size=12)
    pilot.handheld.battery_volts = 3.0
    resume(pilot).await_turn()
    assert pilot.sees("`")
    pilot.call("K12")
    pilot.await_text(f"{WIDE[0]} K12")
    assert not proof.faults
