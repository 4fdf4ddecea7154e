"""Choosing other households' rules, and how they show in a battle."""

import pytest

from pocketfleet.rules.rulesets import HOUSE_RULES, RULE_SETS
from pocketfleet_tools.pilot.screen_text import is_at
from support.game import QUICK, printed, recorded, resume, saved_match, switch_off_and_resume

PEOPLE = ("Mom", "Dad")


@pytest.fixture
def new_game(switch_on):
    pilot = switch_on()
    pilot.start()
    pilot.choose("New game")
    return pilot


@pytest.fixture
def battle(switch_on):
    def begin(switches, calls="", names=PEOPLE):
        pilot = resume(
            switch_on(saved_match("quick " + switches, names, [QUICK] * 2, calls), size=8)
        )
        pilot.await_turn()
        return pilot

    return begin


def shows(pilot, square, mark, strip="marks5"):
    x, y = 4 + 7 * (ord(square[0]) - ord("A")), 7 * int(square[1:]) - 3
    return is_at(pilot.handheld.pixels(), mark, strip, x, y)


def test_each_rule_set_has_a_picture_and_each_switch_a_line(new_game):
    new_game.choose("Rules")
    pictures = set()
    for name, size in [(row.name, row.size) for row in RULE_SETS]:
        assert new_game.selected(name) and new_game.sees(f"{size} by {size}")
        pictures.add(new_game.handheld.pixels())
        new_game.press("RIGHT")
    new_game.press("B")
    new_game.choose("House rules")
    for name, _ in HOUSE_RULES:
        new_game.highlight(name)
        pictures.add(new_game.handheld.pixels()[39 * 128 : 56 * 128])
    assert len(pictures) == len(RULE_SETS) + len(HOUSE_RULES)


def test_a_switch_that_cannot_go_with_another_says_why(new_game):
    new_game.choose("House rules", "salvo", "shoot-again")
    assert new_game.sees("Shoot-again does not go") and new_game.selected("off")
    new_game.choose("salvo", "shoot-again")
    assert new_game.selected("on")


def test_a_crowded_fleet_is_refused_as_it_is_built_and_a_good_one_is_remembered(new_game):
    new_game.set_up("custom 6x6 5-4-3")
    new_game.choose("Rules")
    new_game.press("A")
    new_game.choose("1 long")
    assert new_game.sees("Too crowded: 13 squares")
    new_game.press("A")
    new_game.choose("Done")
    new_game.handheld.power_cycle()
    new_game.start()
    new_game.choose("New game", "Rules")
    new_game.press("LEFT")
    assert new_game.sees("6 by 6") and new_game.sees("3 ships")


def test_proven_water_is_marked_and_a_shot_there_asks_first(battle):
    pilot = battle("no-touch", "A7 H1 B7 H2 B1 H3")
    assert all(shows(pilot, square, "6") for square in ("C7", "A6", "C8", "C2"))
    assert not shows(pilot, "B2", "6")
    pilot.call("C7")
    assert pilot.sees("C7 is water")
    pilot.agree()
    assert printed(pilot) == ["Mom C7: miss"]


def test_shoot_again_is_shown_until_the_miss(battle):
    pilot = battle("shoot-again", names=("Mom", "Cadet"))
    pilot.call("A1")
    pilot.await_text("Again!")
    pilot.await_turn()
    assert pilot.selected("Shoot again!")
    pilot.call("H8")
    pilot.await_turn()
    assert pilot.sees("Your turn") and printed(pilot)[2].startswith("Cadet")


def use(pilot, weapon, square, *then):
    pilot.await_turn()
    pilot.press(*pilot.way_to(square), "B")
    pilot.choose(weapon)
    pilot.press(*then, "A")


def test_each_weapon_is_fired_saved_and_recorded(battle):
    pilot = battle("weapons")
    use(pilot, "Sonar", "G2")
    use(pilot, "Sonar", "B2")
    pilot.await_turn()
    assert shows(pilot, "F1", "6") and shows(pilot, "H3", "6"), "a count of zero marks the water"
    use(pilot, "Torpedo", "H3", "A", "LEFT")
    switch_off_and_resume(pilot).await_turn()
    pilot.press("DOWN", "DOWN")
    assert shows(pilot, "B2", "6", "signs")
    use(pilot, "Strike", "A7")
    pilot.await_turn()
    assert printed(pilot)[:3] == ["Mom sonar G2: 0", "Dad sonar B2: 6", "Mom torpedo H3 left"]
    assert printed(pilot) == recorded(pilot)[:-1]
    pilot.press("B")  # her sonar has come back with the loss of her destroyer
    assert pilot.sees("Sonar") and pilot.sees("Strike") and not pilot.sees("Torpedo")


def test_a_weapons_reach_is_drawn_and_b_puts_it_away(battle):
    pilot = battle("weapons", "C4 H8")
    pilot.press(*pilot.way_to("F4"), "B")
    pilot.choose("Torpedo")
    pilot.press("A", "LEFT")
    assert [shows(pilot, square, "3") for square in ("A4", "C4", "D4", "H4")] == [1, 0, 1, 0]
    pilot.press("B", "B")
    pilot.await_turn()
    assert not printed(pilot)
