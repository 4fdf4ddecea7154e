"""Which save a tab opens: never somebody else's unasked, and never one that two tabs both write."""

from pathlib import Path

import pytest

from support.browser import started
from support.game import nearly_won

pytestmark = pytest.mark.browser
TESTS = Path(__file__).parents[1]
BLANK = b"\xff" * 4096
HOLD_THE_FIRST = """new Promise((held) =>
    navigator.locks.request("pocketfleet/1", () => new Promise(() => held())))"""
DEAF = 'addEventListener("storage", (event) => event.stopImmediatePropagation());'


def test_the_only_save_that_release_0_2_stored_opens_whole_and_unasked(bench):
    save = (TESTS / "store/version-2.nvm").read_bytes()
    bench.store({1: BLANK, 2: save})
    tab = bench.open_tab()
    assert started(tab).selected("Continue")
    assert (tab.number, tab.exported()) == (2, save)
    assert "Charlotte" in bench.visit().await_question()


def test_of_two_linked_saves_neither_is_handed_out_unasked(bench):
    host, guest = (
        (TESTS / f"release/saves/linked-{end}.nvm").read_bytes() for end in ("host", "guest")
    )
    bench.store({1: host, 2: guest})
    tab = bench.visit()
    question = tab.await_question()
    assert "several saves" in question
    assert question.index("Carry on as Mom") < question.index("Carry on as Dad")
    for key in ("Enter", "Escape", "Escape", "Enter"):
        tab.page.keyboard.press(key)
        assert tab.await_question() == question
    assert not any(tab.pixels())

    # While it is still asking, another tab takes that seat.
    dad = bench.visit()
    dad.answer("Carry on as Dad")
    assert (dad.number, dad.nvm) == (2, guest)
    tab.page.get_by_role("button", name="Carry on as Dad").click()
    assert "open in another tab" in tab.await_question()
    tab.answer("Be another handheld")
    assert (tab.number, tab.nvm) == (3, BLANK)
    dad.power_cycle()
    assert (dad.number, dad.nvm) == (2, guest)

    # Nor does a tab go back unasked to a number that another has had since.
    bench.close_tab(dad)
    tab.page.evaluate("localStorage['pocketfleet/handheld-3.tab'] = 'another'")
    tab.page.reload()
    assert "several saves" in tab.await_question()


def test_a_game_open_elsewhere_moves_here_and_its_frozen_tab_saves_no_more(bench):
    save = nearly_won()
    bench.store({1: save})
    old = bench.open_tab(DEAF)
    pilot = started(old)
    pilot.size = 8
    pilot.choose("Continue")
    pilot.await_turn()
    pilot.press(*pilot.way_to("C5"))
    old.freeze(True)
    before = old.nvm

    new = bench.visit()
    assert "The game is open in another tab." in new.await_question()
    new.answer("Carry on as Mom")
    assert started(new).selected("Continue")
    old.freeze(False)
    old.press("A")  # which would have won
    assert "Moved to another tab" in old.await_question()
    bench.wait(2000)
    assert (new.number, new.nvm) == (1, before)

    with old.page.expect_navigation():
        old.page.get_by_role("button", name="Play here").click()
    old.answer("Carry on as Mom")
    assert "Moved to another tab" in new.await_question()


def test_a_tab_that_would_not_give_way_is_not_taken_over(bench):
    bench.store({1: nearly_won()})
    holder = bench.context.new_page()
    holder.goto(bench.url + "licence.txt")
    holder.evaluate(HOLD_THE_FIRST)  # as release 0.2's page does
    tab = bench.visit()
    assert "Close its tab" in tab.await_question()
    assert tab.page.get_by_role("button", name="Carry on as Mom").is_disabled()
