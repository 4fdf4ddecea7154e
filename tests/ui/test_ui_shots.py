"""A shot as it is seen and heard."""

from types import SimpleNamespace

import pytest

from pocketfleet import assets
from pocketfleet.gfx.canvas import Strip
from pocketfleet.rules.rulesets import LENGTHS
from pocketfleet.store.reading import open_save
from pocketfleet.store.settings import PACE, Settings
from pocketfleet_tools.pilot.screen_text import find
from support.game import QUICK, WIDEST, by_turns, family_fleet, resume, saved_match


def at_pace(image, fast):
    nvm = bytearray(image)
    if fast:
        Settings(open_save(nvm)).step(PACE)
    return bytes(nvm)


def fire(pilot, square):
    """Press A on a square, and return when."""
    pilot.await_turn()
    pilot.press(*pilot.way_to(square))
    pilot.bench.wait(1000)
    start = pilot.bench.now_ms
    pilot.handheld.press("A", 20, 0)
    return start


def cue_now(handheld):
    """The colour that is lit, and the notes since it came on."""
    since, colour = handheld.led_log[-1]
    return colour, tuple(hertz for at, hertz in handheld.tone_log if at >= since - 5 and hertz)


def test_a_shell_flies_for_half_a_second_with_a_falling_whistle(switch_on):
    pilot = resume(switch_on(saved_match("quick", ("Mom", "Cadet"), [QUICK] * 2), size=8))
    start = fire(pilot, "A1")
    assert 480 < pilot.bench.until(lambda: pilot.sees("HIT!", "large"), 2000) < 700
    whistle = [hertz for at, hertz in pilot.handheld.tone_log if start < at < start + 480 and hertz]
    assert len(whistle) > 5 and whistle[1:] == sorted(whistle[1:], reverse=True)


def test_good_news_and_bad_differ_in_word_colour_and_tune(switch_on):
    image, cues = saved_match("quick", ("Mom", "Admiral"), [QUICK] * 2), {}
    pilot, squares = resume(switch_on(at_pace(image, True), size=8)), ["A7", "B7"]
    squares += [f"{column}{row}" for column in "HGFE" for row in range(1, 9)]
    words = {"MISS", "HIT!", "SUNK!", "PHEW", "OUCH!", "LOST!"}
    while words - cues.keys():
        if pilot.aiming():
            pilot.call(squares.pop(0))
        pilot.bench.wait(100)
        for word in words - cues.keys():
            if pilot.sees(word, "large"):
                pilot.bench.wait(150)
                cues[word] = cue_now(pilot.handheld)
    assert len({colour for colour, _ in cues.values()}) == 6
    assert len({tune for _, tune in cues.values()}) == 6
    assert cues["HIT!"][0][1] > cues["HIT!"][0][0] and not cues["OUCH!"][0][1]  # green, and red


def test_a_silent_sinking_has_the_frames_tones_and_light_of_a_hit(switch_on):
    films = []
    # F5 is the last square of a PT boat in one fleet, and the second of a submarine in the other.
    for small in ("submarine A6:C6, pt E5:F5", "submarine E5:G5, pt A6:B6"):
        fleet = f"battleship A1:D1, {small}, submarine A8:C8, pt J9:J10"
        fleets = [family_fleet("A3:D3"), fleet]
        pilot = resume(switch_on(saved_match("family", ("Mom", "Dad"), fleets, "E5 J1")))
        fire(pilot, "F5")
        frames = []
        for _ in range(300):
            pilot.bench.wait(10)
            frames.append(pilot.handheld.pixels())
        films.append((frames, pilot.handheld.tone_log, pilot.handheld.led_log))
    assert films[0] == films[1]
    assert len(set(frames)) > 10 and any(find(frame, "HIT!", "large") for frame in frames)


@pytest.mark.parametrize(
    ("rules", "square", "picture"),
    [
        ("quick", "A1", "9"),
        ("quick named-hits", "A1", "2"),
        ("quick", "B7", "6"),
        ("quick unnamed", "B7", "9"),
    ],
)
def test_a_ship_has_its_own_picture_only_when_it_is_named(switch_on, rules, square, picture):
    pilot = resume(switch_on(saved_match(rules, ("Mom", "Dad"), [QUICK] * 2, "A7 H8"), size=8))
    fire(pilot, square)
    pilot.bench.until(lambda: pilot.sees(picture, "ships"), 2000, 20)
    assert [each for each in "0123456789" if pilot.sees(each, "ships")] == [picture]
    assert len(LENGTHS) == 9, "a new kind of ship needs a picture"


def test_a_round_at_the_fast_pace_is_no_longer_than_the_releases(switch_on):
    """In the simulator's own time, which does not depend on the PC."""
    image = saved_match("quick", ("Mom", "Admiral"), [QUICK] * 2, "H8 A1 H7 B1")
    rounds = {}
    for fast in (False, True):
        pilot = resume(switch_on(at_pace(image, fast), size=8))
        fire(pilot, "A1")
        pilot.bench.wait(300)
        rounds[fast] = 320 + pilot.bench.until(pilot.aiming, 10_000)
        assert pilot.handheld.console.count("hit") == 2
    assert rounds[True] < 2700 < rounds[False]


def test_the_last_ship_is_felt_and_the_winner_is_named(switch_on):
    calls = by_turns("A7 B7 A1 B1 C1 D1 A3 B3", "H1 H2 H3 H4 H5 H6 H7 H8")
    pilot = resume(switch_on(saved_match("quick", WIDEST[:2], [QUICK] * 2, calls), size=8))
    pilot.call("C3")
    pilot.await_text("one ship left")
    pilot.call("G1", "A5", "G2", "B5", "G3", "C5")
    pilot.bench.until(lambda: pilot.sees("WINS!", "large"), 9000, 100)
    assert pilot.sees(WIDEST[0], "names")
    pilot.await_text("Replay")


def test_every_remark_fits_its_bubble_and_every_tune_is_whole():
    font = Strip(assets.FOLDER + "font.bin", SimpleNamespace(new_bitmap=lambda *_: bytearray(1)))
    for first, *others in assets.table("remarks"):
        for line in (first.split(": ", 1)[1], *others):
            assert len(font.wrap(line, 92)) <= 2, line
    for (tune,) in assets.table("tunes"):
        colour, *notes = tune.split(": ")[1].split()
        assert int(colour, 16) and len(notes) % 2 == 0 and all(map(str.isdigit, notes)), tune
