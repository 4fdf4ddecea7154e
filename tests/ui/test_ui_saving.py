"""Switching off, Continue, and what is remembered."""

import pytest

from pocketfleet.rules.setup import GUEST
from pocketfleet.store.reading import open_save
from pocketfleet.store.scores import Score
from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.records.from_nvm import record_from_nvm
from support.game import (
    QUICK,
    nearly_won,
    printed,
    recorded,
    resume,
    saved_match,
    switch_off_and_resume,
)
from support.saved_play import put_scores


def begin(pilot, rules="quick", seats=()):
    pilot.start()
    pilot.choose("New game")
    pilot.set_up(rules, seats)
    pilot.choose("Start")
    return pilot


def win_and_leave(pilot):
    pilot.call("C5")
    play_out([pilot])
    pilot.bench.wait(1000)
    pilot.press("B")
    return pilot


def test_half_confirmed_fleets_come_back_behind_the_next_cover(switch_on):
    pilot = begin(switch_on(), seats=("Mom", "Dad"))
    pilot.bench.wait(500)
    pilot.press("A", "A")
    pilot.bench.wait(500)
    pilot.press("A")
    assert pilot.sees("Shuffle") and pilot.sees("Dad")
    switch_off_and_resume(pilot).await_text("[Show")
    assert pilot.sees("Dad", "names")


def test_switching_off_rethrows_no_die_and_gives_the_computer_no_other_fleet(switch_on):
    records = []
    for cut in (False, True):
        pilot = begin(switch_on())
        pilot.press("A")
        pilot.await_text("[Skip")
        if cut:
            switch_off_and_resume(pilot)
        pilot.await_turn()
        records.append(record_from_nvm(pilot.handheld.nvm).splitlines()[:4])
    assert records[0] == records[1]


def test_a_shot_is_not_undone_by_switching_off_at_once(switch_on):
    pilot = begin(switch_on())
    pilot.press("A")
    for square in ("A1", "B2", "C3", "D4"):
        pilot.await_turn()
        pilot.press(*pilot.way_to(square))
        pilot.handheld.press("A", 20, 0)
        switch_off_and_resume(pilot)
    pilot.await_turn()
    assert printed(pilot) == recorded(pilot)[:-1]
    assert sum(line.startswith("Player") for line in printed(pilot)) == 4


@pytest.mark.parametrize("rules", ["classic", "grand salvo", "family"])
def test_the_battle_comes_back_as_it_was(switch_on, rules):
    pilot = begin(switch_on(), rules)
    while len(printed(pilot)) < 20 or not pilot.sees("[Skip"):
        pilot.step() or pilot.bench.wait(40)
    pilot.await_turn()
    before = pilot.handheld.pixels()
    switch_off_and_resume(pilot).await_turn()
    assert pilot.handheld.pixels() == before


def test_a_fleet_that_was_showing_comes_back_covered(switch_on):
    pilot = resume(switch_on(saved_match("quick", ("Mom", "Dad"), [QUICK] * 2, "H1"), size=8))
    assert pilot.sees("Dad", "names")
    pilot.await_turn()
    public = pilot.handheld.pixels()
    pilot.press("B")
    pilot.choose("My fleet", "Dad")
    pilot.bench.wait(500)
    pilot.press("A")
    assert pilot.sees("Hide")
    assert switch_off_and_resume(pilot).sees("Dad", "names")
    pilot.await_turn()
    assert pilot.handheld.pixels() == public


def batched(pixels, width):
    return [pixels[at : at + width] for at in range(0, len(pixels), width)]


def test_a_win_cut_short_is_shown_and_counted_once(switch_on):
    pilot = resume(switch_on(nearly_won(), size=8))
    pilot.call("C5")
    play_out([switch_off_and_resume(pilot)])
    pilot.handheld.power_cycle()
    pilot.start()
    assert not pilot.sees("Continue")
    pilot.choose("Records", "Mom")
    assert pilot.sees("Played 1, won 1") and pilot.sees("Best win: 12 shots")


def test_a_record_that_cannot_be_shown_is_left_out(switch_on):
    nvm = bytearray(b"\xff" * 4096)
    odd = [Score(GUEST, name, 0, 1) for name in ("M\x17m", "M\u00d7m", "Mom")]
    put_scores(open_save(nvm), dict(enumerate([*odd, Score(5, "Gone", 0, 1)])))
    pilot = switch_on(bytes(nvm))
    pilot.start()
    pilot.choose("Records")
    assert pilot.sees("1. Mom") and not pilot.sees("2. ")


@pytest.mark.parametrize("way", [["Play classic"], ["Link handhelds"], ["Campaign", "", ""]])
def test_a_new_match_over_a_saved_one_names_that_and_offers_to_continue_it(switch_on, way):
    def ask():
        pilot.start()
        assert pilot.selected("Continue Mom's quick")
        pilot.choose(way[0])
        pilot.press(*["A"] * len(way[1:]))
        assert pilot.sees("A match is saved") and pilot.sees("Quick: Mom, Cadet")

    pilot = switch_on(nearly_won(), size=8)
    ask()
    pilot.press("A")
    pilot.await_turn()
    assert pilot.handheld.nvm == nearly_won()
    pilot.handheld.power_cycle()
    ask()
    pilot.agree()
    pilot.await_text("Host a match" if "Link" in way[0] else "Shuffle")


@pytest.mark.parametrize(
    "presses",
    ["", "DOWN A", "RIGHT DOWN A A", "DOWN DOWN A DOWN DOWN A DOWN DOWN DOWN DOWN A"],
    ids=["offered", "shuffled", "turned", "two laid by hand"],
)
def test_a_fleet_that_is_being_arranged_comes_back_as_it_was(switch_on, presses):
    def ships():
        return [row[:64] for row in batched(pilot.handheld.pixels(), 128)]

    pilot = switch_on()
    pilot.start()
    pilot.choose("Play classic")
    pilot.await_text("Shuffle")
    pilot.press(*presses.split())
    while pilot.sees("Not here"):
        pilot.press("DOWN", "A")
    if not pilot.sees("[Drop"):
        pilot.highlight("Ready")
    before = ships()
    switch_off_and_resume(pilot).await_text("]")
    assert ships() == before


def test_the_last_set_up_and_spelled_names_are_remembered(switch_on):
    pilot = begin(switch_on(), "grand", ("Zoe", "Admiral"))
    pilot.handheld.power_cycle()
    pilot.start()
    assert pilot.sees("Play grand vs Admiral")
    pilot.choose("New game", "Seat 1")
    assert pilot.selected("Zoe") and pilot.sees("Mom")


def test_settings_take_effect_are_kept_and_can_be_reset(switch_on):
    pilot = switch_on(nearly_won(), size=8)
    handheld = pilot.handheld
    pilot.start()
    usual = handheld.display_brightness
    pilot.choose("Settings", "Sound", "LED", "LED", "Screen")
    pilot.bench.wait(1000)
    logs = len(handheld.tone_log), len(handheld.led_log)
    win_and_leave(switch_off_and_resume(pilot))
    assert (len(handheld.tone_log), len(handheld.led_log)) == logs
    assert handheld.display_brightness > usual
    pilot.choose("Settings", "Reset settings")
    pilot.agree()
    assert handheld.display_brightness == usual and pilot.sees("The settings are as new.")
    pilot.press("A", "B")
    assert pilot.sees("Mom")
    pilot.choose("Records")
    assert pilot.sees("1 of 1")


@pytest.mark.parametrize(("answer", "left"), [(["A"], "1 of 1"), (["RIGHT", "A"], "0 of 0")])
def test_records_are_reset_only_on_a_yes(switch_on, answer, left):
    pilot = win_and_leave(resume(switch_on(nearly_won(), size=8)))
    pilot.choose("Settings", "Reset records")
    pilot.press(*answer)
    pilot.handheld.power_cycle()
    pilot.start()
    pilot.choose("Records")
    assert pilot.sees(left)
    pilot.press("A")
    assert any(pilot.press("A") or pilot.sees("First Victory") for _ in range(2)), "medals stay"
