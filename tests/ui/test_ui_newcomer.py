"""What a newcomer meets: no choice vanishes, names are whole, and missions explain themselves."""

import pytest

from pocketfleet.store.notes import keep_notes, notes_on
from pocketfleet.store.reading import open_save
from pocketfleet.variants.missions.mission import code_for
from support import campaign
from support.campaign import career, careers, open_chart, with_careers
from support.game import QUICK, resume, saved_match


@pytest.fixture
def new_game(switch_on):
    pilot = switch_on()
    pilot.start()
    pilot.choose("New game")
    return pilot


def test_house_rules_outlast_a_look_at_other_rule_sets(new_game):
    new_game.choose("House rules", "diagonal")
    new_game.press("B")
    new_game.choose("Rules")
    new_game.press("RIGHT", "RIGHT", "LEFT", "LEFT", "A")
    assert new_game.sees("diagonal")
    for arrow in ("RIGHT", "LEFT"):
        new_game.press("A", arrow, "A")
    assert new_game.sees("classic") and new_game.sees("diagonal")


def test_the_chart_stays_on_the_latest_mission_won_when_that_is_replayed(switch_on):
    pilot = open_chart(switch_on())
    for arrows in ((), ("LEFT",)):
        pilot.press(*arrows)
        campaign.begin(pilot)
        campaign.win(pilot)
        pilot.bench.wait(600)
        pilot.press("A")
        pilot.await_text("1. Duck Pond" if arrows else "2. Old Harbour")


def test_a_mission_left_from_before_a_restart_opens_no_sea(switch_on):
    pilot = open_chart(switch_on(with_careers(career(1, 1))))
    campaign.begin(pilot)
    pilot.press("B")
    pilot.choose("Main menu", "Players")
    pilot.press("DOWN", "DOWN", "A")
    pilot.choose("Restart career")
    pilot.agree()
    pilot.press("A", "B", "B")
    pilot.choose("Continue")
    pilot.await_turn()
    campaign.win(pilot, pilot.finished)
    assert careers(pilot) == [0]


def test_a_custom_fleet_outlasts_b(new_game):
    new_game.choose("Rules")
    new_game.press("LEFT", "LEFT", "RIGHT", "A", "DOWN", "RIGHT", "B", "B")
    new_game.choose("Rules")
    new_game.press("LEFT")
    assert new_game.sees("8 by 8")


def test_the_familys_seats_outlast_a_match_for_two(new_game):
    new_game.set_up("family", ["Mom", "Dad", "Ann", "Captain"])
    new_game.set_up("quick")
    new_game.choose("Start")
    new_game.handheld.power_cycle()
    new_game.start()
    assert new_game.sees("Play quick, 2 players")
    new_game.choose("New game")
    new_game.set_up("family")
    new_game.highlight("Seat 3")
    assert new_game.sees("Ann") and new_game.sees("Captain")


@pytest.mark.parametrize("board", ["raspberry_pi_pico", "pimoroni_picosystem"])
def test_a_long_name_is_whole(switch_on, proof, board):
    image = saved_match("quick shoot-again", ("Charlotte", "Dad"), [QUICK] * 2)
    pilot = resume(switch_on(image, size=8, board=board))
    pilot.call("A1")
    pilot.await_turn()
    pilot.press("B")
    pilot.choose("Calls")
    cut = [text for text in proof.texts if "Charl" in text and "Charlotte" not in text]
    assert pilot.sees("Charlotte") and not cut


def test_forgetting_my_habits_leaves_the_others(switch_on):
    save = open_save(nvm := bytearray(with_careers(0, 0)))
    for player in (0, 1):
        keep_notes(save, player, 10, b"notes")
    pilot = switch_on(bytes(nvm))
    pilot.start()
    pilot.choose("Settings", "Forget my habits")
    pilot.agree()
    assert pilot.sees("The admiral has forgotten.")
    assert [notes_on(campaign.saved(pilot), player, 10) for player in (0, 1)] == [b"", b"notes"]


def test_a_sole_player_can_restart_a_career(switch_on):
    pilot = switch_on(with_careers(career(7, 1)))
    pilot.start()
    pilot.choose("Players")
    pilot.press("UP", "A")
    pilot.choose("Restart career")
    pilot.agree()
    assert careers(pilot) == [0]


def test_a_running_mission_explains_itself_and_is_marked_on_the_chart(switch_on):
    pilot = open_chart(switch_on(with_careers(career(1, 1, 1))))
    pilot.press("RIGHT")
    campaign.begin(pilot)
    pilot.press("B")
    pilot.choose("Mission")
    assert all(map(pilot.sees, ("Duck Pond", "Turn 1", "Hit twice in a row")))
    pilot.press("B")
    pilot.choose("Rules")
    assert pilot.sees("Take turns") and not pilot.sees("Choose a grid")
    pilot.press("B")
    pilot.choose("Hint")
    assert pilot.sees("star") and not pilot.sees("record")
    pilot.handheld.power_cycle()
    pilot.start()
    pilot.choose("Campaign")
    assert pilot.sees("1. Duck Pond") and pilot.sees("[Go on")
    pilot.press("A")
    pilot.await_turn()
    campaign.win(pilot)
    pilot.press("A")
    pilot.await_text("1. Duck Pond")


def test_a_debrief_has_room_for_the_turns_a_promotion_and_the_end(switch_on):
    pilot = open_chart(switch_on(with_careers(career(*[7] * 18, 1))))
    campaign.begin(pilot)
    campaign.win(pilot)
    assert all(map(pilot.sees, (" turns", "Promoted to Sea Lord!", "The seas are yours!")))


def test_a_slip_in_a_code_is_mended_where_it_is(switch_on):
    code = code_for(career(7, 1, 3))
    wrong = code[:-3] + ("A" if code[-3] != "A" else "B") + code[-2:]
    pilot = open_chart(switch_on())
    pilot.press("DOWN", "A")
    pilot.spell(wrong)
    pilot.press("A")
    assert pilot.sees(f"{wrong[:4]} {wrong[4:]}")
    pilot.press("LEFT", "LEFT")
    assert pilot.sees("[Step back")
    pilot.press("A", "A", "B", "RIGHT", "RIGHT")
    pilot.spell(code[-3])
    assert pilot.sees("Code accepted") and careers(pilot) == [career(7, 1, 3)]


def test_a_torpedo_that_misses_says_how_far_it_ran_and_a_rearming_is_told(switch_on):
    calls = "H8 A7"
    pilot = resume(
        switch_on(saved_match("quick weapons", ("Mom", "Dad"), [QUICK] * 2, calls), size=8)
    )
    pilot.await_turn()
    pilot.press(*pilot.way_to("A2"), "B")
    pilot.choose("Torpedo")
    pilot.press("A", "A")
    pilot.await_text("8 squares")
    pilot.call("B7")
    pilot.await_text("Mom: torpedo ready")


def test_two_sinkings_in_a_volley_are_both_named(switch_on):
    image = saved_match("quick salvo", ("Mom", "Dad"), [QUICK] * 2, "A5 B5 H1 H2 H1 H2 H3 H4")
    pilot = resume(switch_on(image, size=8))
    pilot.call("A7", "B7", "C5", "H3")
    pilot.handheld.press("A")
    pilot.await_text("Destroyer")
    pilot.await_text("Submarine")
