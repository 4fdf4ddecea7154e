"""A result goes to the right person, and says what it counts as."""

import pytest

from board_sim.flash import Flash
from pocketfleet.rules.codec import decode_setup, encode_setup
from pocketfleet.rules.setup import Seat, Setup
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.variants.missions.mission import FEAT, PAR, WON
from pocketfleet_tools.opponents import CAPTAIN
from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.pilot.scenarios import reach_aim
from pocketfleet_tools.pilot.screen_text import is_at
from pocketfleet_tools.records.notation import parse_rules
from support import campaign
from support.game import QUICK, by_turns, printed, resume, saved_match
from support.saved_play import LONG_NAMES, keep_lineup, setup_of
from ui.test_ui_players import at_menu, family, players, saved, seats, won


@pytest.mark.parametrize("hinted", [False, True], ids=["given up before a call", "hinted"])
def test_what_counts_as_nothing_says_so_and_stays_out_of_the_running_score(switch_on, hinted):
    pilot = resume(switch_on(saved_match("quick", ("Mom", "Dad"), [QUICK] * 2), size=8))
    if hinted:
        SavedMatch(open_save(nvm := bytearray(pilot.handheld.nvm))).mark_hinted()
        pilot = resume(switch_on(bytes(nvm), size=8))
        reach_aim([pilot], pilot)
        pilot.call("H8")
    reach_aim([pilot], pilot)
    pilot.press("B")
    pilot.choose("Resign", "Mom")
    pilot.agree()
    play_out([pilot])
    assert pilot.sees("Not counted")
    pilot.bench.wait(800)
    pilot.press("A")
    reach_aim([pilot], pilot)
    pilot.call("H8")
    reach_aim([pilot], pilot)
    pilot.press("B")
    pilot.choose("Resign", "Mom")
    pilot.agree()
    play_out([pilot])
    assert not pilot.sees("Now") and not pilot.sees("Not counted")
    assert SavedMatch(saved(pilot)).series() == [0, 1]
    assert [(each.won, each.played) for each in Roster(saved(pilot)).players] == [(0, 1), (1, 1)]


def test_a_guest_is_asked_whose_campaign_it_is(switch_on):
    setup = setup_of("classic", "Visitor", "Cadet")
    keep_lineup(open_save(flash := Flash(family(*LONG_NAMES))), setup.rules, setup.seats)
    pilot = at_menu(switch_on(bytes(flash)), "Campaign")
    assert pilot.sees("Whose campaign?")
    pilot.choose(LONG_NAMES[2])
    campaign.begin(pilot)
    campaign.win(pilot)
    assert [bool(career) for career in campaign.careers(pilot)] == [n == 2 for n in range(8)]


def test_a_mission_that_is_continued_ends_on_its_winners_chart(switch_on):
    pilot = campaign.open_chart(switch_on(family("Al")))
    campaign.begin(pilot)
    pilot.press("B")
    pilot.choose("Main menu", "Players", "New player")
    pilot.spell("Bo")
    pilot.press("B")
    pilot.choose("Continue Al's mission 1")
    pilot.await_turn()
    campaign.win(pilot)
    pilot.press("A")
    pilot.await_text("[Sail")
    assert pilot.sees("Al") and not pilot.sees("Bo") and pilot.sees("2. ")


def stars_shown(pilot):
    return [is_at(pilot.handheld.pixels(), "*", "font", 0, 30 + 8 * row) for row in range(3)]


def test_a_mission_replayed_more_slowly_shows_the_stars_that_are_held(switch_on):
    pilot = campaign.open_chart(switch_on(campaign.with_careers(WON | PAR | FEAT)))
    pilot.press("LEFT")
    campaign.begin(pilot)
    pilot.press("B")
    pilot.choose("Hint")
    pilot.agree()
    pilot.await_turn()
    campaign.win(pilot)
    assert stars_shown(pilot) == [True] * 3


def test_a_cut_just_as_a_mission_is_counted_shows_the_stars_that_are_held(switch_on):
    pilot = campaign.open_chart(switch_on())
    campaign.begin(pilot)
    campaign.win(pilot)
    assert stars_shown(pilot) == [True] * 3
    image = pilot.handheld.nvm.rstrip(b"\xff")[:-1].ljust(4096, b"\xff")  # closing it was torn
    pilot = resume(switch_on(image))
    play_out([pilot])
    assert stars_shown(pilot) == [True] * 3


@pytest.mark.parametrize("way", [("Players", "New player"), ("New game", "Seat 1", "New name")])
def test_paper_stays_with_the_person_and_not_with_the_seat(switch_on, way):
    setup = setup_of("classic", "Dad*", "Admiral")
    keep_lineup(open_save(flash := Flash()), setup.rules, setup.seats)
    pilot = at_menu(switch_on(bytes(flash)), *way)
    pilot.spell("Ann")
    pilot.press("B")
    pilot.choose("Play classic vs Admiral")
    pilot.await_text("Shuffle")
    assert pilot.sees("Ann")


@pytest.mark.parametrize(
    ("seats", "names"),
    [
        ([Seat("Captain"), Seat("Captain", CAPTAIN)], ["Captain", "Captain2"]),
        ([Seat("Al"), Seat("Captain", CAPTAIN), Seat("Captain")], ["Al", "Captain2", "Captain"]),
    ],
)
def test_a_person_called_captain_keeps_her_name(seats, names):
    setup = Setup(parse_rules("family"), seats)
    assert setup.names == decode_setup(encode_setup(setup)).names == names


def test_a_volley_tells_only_its_new_hits(switch_on):
    calls = "A7 B7 H1 H2 " + "H8 H7 H6"
    pilot = resume(
        switch_on(saved_match("quick salvo", ("Mom", "Dad"), [QUICK] * 2, calls), size=8)
    )
    reach_aim([pilot], pilot)
    for square in ("B7", "A1", "H3", "H4"):
        pilot.press(*pilot.way_to(square), "A")
        if pilot.sees("Call it"):
            pilot.agree()
    pilot.press("A")
    pilot.await_text(": 1 of 4")
    assert pilot.sees("HIT!", "large") and not pilot.sees("Destroyer")
    assert "Mom B7: sunk Dad destroyer" in printed(pilot)


def test_a_wreck_that_is_called_again_does_not_sink_again(switch_on):
    image = saved_match("quick", ("Mom", "Cadet"), [QUICK] * 2, by_turns("A7 B7", "H1 H2"))
    pilot = resume(switch_on(image, size=8))
    pilot.call("B7")
    pilot.agree()
    pilot.await_text("Nothing new")


def test_a_new_player_needs_a_new_name(switch_on):
    pilot = at_menu(switch_on(family("Al", "Bo")), "Players", "New player")
    pilot.spell("Bo")
    assert pilot.sees("Name taken") and seats(pilot)[0] == "Al"


@pytest.mark.parametrize("way", [("Players", "New player"), ("New game", "Seat 1", "New name")])
@pytest.mark.parametrize("has_played", [False, True])
def test_the_player_that_a_handheld_comes_with_stays_only_if_used(switch_on, way, has_played):
    image = won(family("Player"), "quick", "Player", "Cadet", counted=True) if has_played else None
    pilot = at_menu(switch_on(image), *way)
    pilot.spell("Al")
    pilot.press("B")
    assert players(pilot) == ["Player"] * has_played + ["Al"]


def test_after_a_reset_nobody_is_told_of_missions_that_they_never_played(switch_on):
    image = won(family("Al"), "quick", "Al", "Cadet", counted=True)
    pilot = at_menu(switch_on(image), "Settings", "Reset records")
    pilot.agree()
    assert pilot.sees("The records are cleared.")
    pilot.press("A", "B")
    pilot.choose("Records", "Al")
    assert pilot.sees("No matches on record.") and not pilot.sees("Missions")
