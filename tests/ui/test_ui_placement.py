"""Hiding a fleet."""

import random

import pytest

from pocketfleet.rules.placing import fault
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.notation import parse_fleet, parse_rules
from support.game import recorded


@pytest.fixture
def placing(switch_on):
    def begin(rules="classic", seed=1):
        pilot = switch_on(seed=seed)
        pilot.start()
        pilot.choose("New game")
        pilot.set_up(rules)
        pilot.choose("Start")
        pilot.await_text("Shuffle")
        return pilot

    return begin


def grid(pilot):
    pixels = pilot.handheld.pixels()
    return b"".join(pixels[row : row + 64] for row in range(0, len(pixels), 128))


def confirm(pilot):
    pilot.choose("Ready")
    pilot.await_turn()
    return record_from_nvm(pilot.handheld.nvm).splitlines()[1]


def pick_up(pilot, ship):
    pilot.highlight("Move")
    for _ in range(7):
        if not pilot.sees(ship):
            pilot.press("RIGHT")
    pilot.press("A")


def carry_into_another_ship(pilot):
    pick_up(pilot, "Battleship")
    arrows = random.Random(1).choices(["UP", "DOWN", "LEFT", "RIGHT"], k=300)
    while not pilot.sees("Not here"):
        pilot.press(arrows.pop())


def test_shuffle_gives_another_fleet(placing):
    pilot = placing()
    before = grid(pilot)
    pilot.choose("Shuffle")
    assert grid(pilot) != before


def test_a_ship_is_carried_to_the_edge_and_no_further(placing):
    for seed in range(1, 10):  # until that corner is free
        pilot = placing(seed=seed)
        pick_up(pilot, "Destroyer")
        pilot.press(*["UP"] * 11, *["LEFT"] * 11)
        if pilot.sees("[Drop"):
            break
    pilot.press("A")
    assert "destroyer A1:" in confirm(pilot)


def test_arrows_with_nothing_picked_up_move_nothing(placing):
    pilot = placing()
    pilot.press("LEFT", "UP", "RIGHT", "RIGHT", "DOWN", "DOWN", "LEFT")
    assert confirm(pilot) == confirm(placing())


@pytest.mark.parametrize(("rules", "why"), [("classic", "overlaps"), ("quick no-touch", "touches")])
def test_an_illegal_spot_is_shown_and_b_puts_the_ship_back(placing, rules, why):
    pilot = placing(rules)
    carry_into_another_ship(pilot)
    assert pilot.sees(why) and not pilot.sees("[Drop")
    pilot.press("A")
    assert not pilot.sees("Ready")
    pilot.press("B")
    assert confirm(pilot) == confirm(placing(rules))


@pytest.mark.parametrize("rules", ["classic", "quick no-touch diagonal", "family diagonal"])
def test_no_fumbling_gives_an_extra_ship_or_an_illegal_fleet(placing, rules):
    pilot, chance = placing(rules), random.Random(rules)
    for _ in range(150):
        button = chance.choice(["UP", "DOWN", "LEFT", "RIGHT", "A", "A"])
        pilot.press("DOWN" if pilot.selected("Ready") else button)
    if pilot.sees("]Undo"):
        pilot.press("B")
    confirm(pilot)
    assert recorded(pilot)[-1] == "next Player"  # replay refuses any fleet that is not legal


def test_a_submarine_slides_under_a_ship_in_the_family_game(placing):
    rules = parse_rules("family")
    for seed in range(1, 20):  # until the first submarine has a legal way under the battleship
        fleet = parse_fleet(confirm(placing("family", seed)).split(":", 1)[1], rules)
        home = fleet.spots[2]
        fleet.put(1, fleet.spots[0], fleet.heading(1))
        if not fault(fleet):
            break
    pilot = placing("family", seed)
    pick_up(pilot, "Submarine")
    down, across = (fleet.spots[0] >> 4) - (home >> 4), (fleet.spots[0] & 15) - (home & 15)
    pilot.press(*["DOWN"] * down, *["UP"] * -down, *["RIGHT"] * across, *["LEFT"] * -across, "A")
    placed = parse_fleet(confirm(pilot).split(":", 1)[1], rules)
    assert placed.masks[0] & placed.masks[1]


def test_b_asks_before_it_leaves(placing):
    pilot = placing()
    before = pilot.handheld.pixels()
    pilot.press("B")
    assert pilot.sees("Leave?")
    pilot.press("A")
    assert pilot.handheld.pixels() == before


def test_a_crowded_fleet_is_laid_by_hand_with_its_room_shown(placing):
    pilot = placing("german")
    pilot.choose("By hand")
    pilot.press("B", "A")  # the battleship, turned
    before = grid(pilot)
    pilot.press("RIGHT", "B", "B")  # which takes the cruiser back
    assert pilot.sees("Battleship") and grid(pilot) != before
    pilot.press("A")
    assert pilot.sees("Keep it to") and grid(pilot) == before
    pilot.press(*["A"] * 9)
    assert "battleship C1:C5" in confirm(pilot)
    assert recorded(pilot)[-1] == "next Player"
