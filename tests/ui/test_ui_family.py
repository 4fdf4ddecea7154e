"""Several people at one handheld: what is hidden, and the family's sheet."""

import pytest

from pocketfleet_tools.pilot.screen_text import is_at
from support.game import (
    QUICK,
    by_turns,
    family_fleet,
    nearly_void,
    printed,
    resume,
    saved_match,
)

THREE = ("Mom", "Dad", "Ann")
FLEETS = [family_fleet(ends) for ends in ("A3:D3", "A1:D1", "A2:D2")]


def on_sheet(pilot, square, mark):
    x, y = 2 + 6 * (ord(square[0]) - ord("A")), 6 * int(square[1:]) - 4
    return is_at(pilot.handheld.pixels(), mark, "sheet", x, y)


def all_that_shows(pilot, calls):
    """Every frame, light and note while these calls are made and the pause menu is read."""
    handheld, bench, frames = pilot.handheld, pilot.bench, []
    wait = bench.wait

    def filming(ms):
        wait(ms)
        frames.append(handheld.pixels())

    pilot.await_turn()
    bench.wait = filming
    for square in calls.split():
        pilot.call(square)
    pilot.await_turn()
    pilot.press("B")
    pilot.choose("Calls")
    pilot.press("B")
    pilot.choose("My fleet", "Dad")
    assert pilot.sees("[Show")
    return frames, handheld.led_log, handheld.tone_log, handheld.console


@pytest.mark.parametrize(
    ("rules", "size", "one", "other", "calls"),
    [
        (
            "quick",
            8,
            QUICK,
            QUICK.replace("A1:D1", "A1:A4").replace("A3:C3", "F2:F4"),
            "A1 A7 H8 B7",
        ),
        # In one a PT boat sinks, and in the other the battleship is hit twice.
        (
            "family",
            10,
            "battleship A1:D1, submarine A6:C6, submarine A8:C8, pt E5:F5, pt J9:J10",
            "battleship E5:H5, submarine F4:F6, submarine A9:C9, pt A1:B1, pt I1:J1",
            "E5 E5 F5 F5",
        ),
    ],
)
def test_hidden_fleets_change_nothing_that_shows(switch_on, rules, size, one, other, calls):
    shown = []
    for fleet in (one, other):
        pilot = resume(switch_on(saved_match(rules, THREE[:2], [fleet] * 2), size=size))
        public = all_that_shows(pilot, calls)
        shown.append([list(part) for part in public])
        pilot.bench.wait(500)
        pilot.press("A")
        shown.append(pilot.handheld.pixels())
    assert shown[0] == shown[2]
    assert shown[1] != shown[3], "behind the cover, the fleets should differ"


def test_placement_shows_nothing_of_one_fleet_to_the_next_person(switch_on):
    films = []
    for shuffles in range(2):
        pilot = switch_on()
        pilot.start()
        pilot.choose("New game")
        pilot.set_up("classic", THREE[:2])
        pilot.choose("Start")
        pilot.bench.wait(500)
        pilot.press("A")
        pilot.choose(*["Shuffle"] * shuffles, "Ready")
        pilot.press("A")  # a double press must not lift the next cover
        assert pilot.sees("Dad", "names")
        films.append(pilot.handheld.pixels())
    assert films[0] == films[1]


def test_the_sheet_has_initials_counts_and_zeros(switch_on):
    pilot = resume(switch_on(saved_match("family", THREE, FLEETS, "A1 A3 H1 A2 A6 H5 G7 J1 J3")))
    pilot.await_turn()
    marks = {"A1": "d", "A3": "m", "H1": "0", "A2": "A", "A6": "2"}
    assert all(on_sheet(pilot, square, mark) for square, mark in marks.items())


def test_clashing_initials_take_a_later_letter_and_never_o(switch_on):
    names, marks = ("Max", "Mom", "Mia", "Otto", "Oo", "Dad"), "MmIT5d"
    pilot = resume(switch_on(saved_match("family", names)))
    pilot.await_turn()
    pixels = pilot.handheld.pixels()
    for seat, mark in enumerate(marks):
        assert is_at(pixels, mark, "font", 66, 8 + 8 * seat, inverted=not seat), names[seat]


def test_a_square_is_a_repeat_only_once_every_opponent_has_answered(switch_on):
    pilot = resume(switch_on(saved_match("family", THREE, FLEETS, "A3")))
    pilot.call("A3", "A3")
    assert printed(pilot) == ["Dad A3: hit Mom"] and pilot.sees("A3 again?")


def test_a_narrowed_sheet_shows_that_opponents_calls_as_unknown(switch_on):
    pilot = resume(switch_on(saved_match("family", THREE, FLEETS, "A2 H1 A1 J5 H3 H5")))
    pilot.await_turn()
    pilot.press("B")
    pilot.choose("Sheet", "Dad")
    assert on_sheet(pilot, "A2", "0") and on_sheet(pilot, "H1", "?") and on_sheet(pilot, "A1", "d")
    pilot.call("J7")
    pilot.await_turn()
    assert on_sheet(pilot, "A2", "A"), "Dad was handed a sheet that shows only himself"
    pilot.call("J8", "J9")
    pilot.await_turn()
    assert on_sheet(pilot, "H1", "?"), "Mom's sheet is as she left it"


def test_a_sunk_battleship_has_its_moment_and_its_owner_calls_no_more(switch_on):
    calls = by_turns("A1 B1 C1", "H1 H2 H3", "G1 G2 G3")
    pilot = resume(switch_on(saved_match("family", THREE, FLEETS, calls)))
    pilot.call("D1")
    pilot.await_text("Dad is out")
    assert pilot.sees("BATTLESHIP!", "large")
    pilot.await_turn()
    assert on_sheet(pilot, "A1", "<"), "the marks of one who is out fade to rings"
    pilot.call("J1")
    assert printed(pilot) == ["Mom D1: sunk Dad battleship", "Ann J1: miss"]


def test_a_player_who_is_out_watches_the_rest(switch_on):
    pilot = resume(switch_on(saved_match("family", ("Mom", "Cadet", "Captain"), FLEETS)))
    pilot.await_turn()
    pilot.press("B")
    pilot.choose("Resign")
    pilot.agree()
    pilot.press("A")
    pilot.await_text("[Skip")
    pilot.bench.until(pilot.finished, 600_000, 500)
    assert printed(pilot)[-1] in ("winner Cadet", "winner Captain")


def test_a_void_match_says_why_and_starts_over(switch_on):
    pilot = resume(switch_on(nearly_void()))
    pilot.call("D1")
    pilot.await_text("Void match")
    assert printed(pilot)[-1] == "void" and pilot.sees("battleship")
    pilot.press("A")
    pilot.await_text("[Show")
    assert pilot.sees("Mom", "names")
