"""A name is shown whole, as it is today, and is never taken for somebody else's."""

import pytest

from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.pilot.scenarios import reach_aim
from support import campaign
from support.game import (
    QUICK,
    WIDEST,
    link_lineup,
    link_up,
    nearly_won,
    resign,
    resume,
    saved_match,
)
from support.saved_play import keep_lineup, setup_of

LONG = ("Magdalena", "Александр", "Margarete", "Екатерина")


def test_the_legend_the_calls_and_the_pause_menu_have_room_for_nine_letters(switch_on):
    pilot = resume(switch_on(saved_match("family", LONG, calls="J1 J2 J3 J4")))
    pilot.await_turn()
    assert all(map(pilot.sees, LONG))
    pilot.press("B")
    pilot.choose("Calls")
    assert all(map(pilot.sees, LONG))
    pilot = resume(switch_on(nearly_won((LONG[0], "Cadet")), size=8))
    pilot.await_turn()
    pilot.press("B")
    assert pilot.sees("Resume") and pilot.sees(LONG[0])


def test_the_colour_sheet_says_whose_each_initial_is(switch_on, proof):
    image = saved_match("family", ("Alexander", "Admiral", "Ann"))
    pilot = resume(switch_on(image, board="hack_club_sprig"))
    pilot.await_turn()
    assert {"Alexander", "D Admiral", "N Ann"} <= proof.texts
    pilot = resume(switch_on(image, board="pimoroni_picosystem"))
    pilot.await_turn()
    pilot.press("B")
    pilot.choose("Sheet")
    assert pilot.sees("D Admiral") and pilot.sees("N Ann")


def test_the_result_names_the_shooter_however_long_the_name(switch_on):
    pilot = resume(switch_on(nearly_won(("Mom", "Admiral")), size=8))
    pilot.call("C5")
    pilot.await_result()
    pilot.bench.wait(800)
    pilot.press("RIGHT")
    assert all(map(pilot.sees, ("Mom's", "fleet", "Admiral:", "0/11 = 0%")))


@pytest.mark.parametrize(
    ("language", "name", "shown"),
    [("de", "Captain", ("Captain", "Kapitän")), ("ru", "Капитан", ("Капитан", "Капитан" + "2"))],
)
def test_only_a_computer_players_name_is_translated(switch_on, proof, language, name, shown):
    nvm = bytearray(b"\xff" * 4096)
    setup = setup_of("family", "Ann", "Captain")
    setup.seats[0].name = name
    keep_lineup(open_save(nvm), setup.rules, setup.seats)
    handheld = switch_on(bytes(nvm), settings={"LANGUAGE": language}).handheld
    for _ in range(8):
        handheld.press("A", 20, 1000)
    assert set(shown) <= proof.texts and "Kapitän2" not in proof.texts


def name_bo_during_a_match(pilot, row):
    pilot.start()
    pilot.press("A")
    reach_aim([pilot], pilot)
    pilot.press("B")
    pilot.choose("Main menu", "Players", row)
    pilot.spell("Bo")
    pilot.press("B")
    return pilot


def test_a_new_name_reaches_the_saved_match(switch_on):
    pilot = name_bo_during_a_match(switch_on(), "Enter your name")
    pilot.choose("Continue")
    pilot.await_turn()
    resign(pilot)
    pilot.await_text("Bo is out")


def test_the_unused_player_goes_with_its_last_match(switch_on):
    pilot = name_bo_during_a_match(switch_on(), "New player")
    pilot.choose("Play classic")
    pilot.agree()
    pilot.await_text("Shuffle")
    assert [player.name for player in Roster(campaign.saved(pilot)).players] == ["Bo"]


def test_a_link_of_version_1_does_not_shorten_a_name_on_its_own_handheld(table):
    pilots = table(*[link_lineup("quick", name) for name in LONG[:2]], link="cable", size=8)
    link_up(pilots)
    for pilot, name in zip(pilots, LONG, strict=False):
        reach_aim(pilots, pilot)
        pilot.press("B")
        assert pilot.sees(name)
        pilot.press("B")
    reach_aim(pilots, pilots[1])
    resign(pilots[1])
    play_out(pilots)
    assert pilots[0].sees("Magdalena") and pilots[1].sees("Magdale won")


def test_a_long_name_leaves_a_volley_its_count(switch_on, proof):
    pilot = resume(switch_on(saved_match("quick salvo", LONG[::2], [QUICK] * 2), size=8))
    pilot.await_turn()
    for square in ("A1", "H1", "H2", "H3"):
        pilot.press(*pilot.way_to(square), "A")
    pilot.press("A")
    pilot.await_text("1/4")


def test_a_saved_match_with_six_long_names_leaves_room_for_the_buttons(switch_on):
    pilot = switch_on(saved_match("family", WIDEST))
    pilot.start()
    pilot.choose("Play ")
    assert pilot.sees(WIDEST[0]) and pilot.sees("Replace") and pilot.sees(" +")


@pytest.mark.parametrize("board", ["raspberry_pi_pico", "pimoroni_picosystem"])
def test_beside_long_names_the_calls_still_tell_a_sinking_from_a_hit(switch_on, board):
    image = saved_match("quick named-hits", LONG[:2], [QUICK] * 2, "A5 H1 B5 H2 C5 H3")
    pilot = resume(switch_on(image, size=8, board=board))
    pilot.await_turn()
    pilot.press("B")
    pilot.choose("Calls")
    assert pilot.sees("sunk")
