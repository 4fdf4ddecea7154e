"""Asking the browser to keep the save, and what is offered when it will not."""

import pytest
from playwright.sync_api import expect

from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.pilot.scenarios import begin_local, reach_aim
from support.browser import started
from support.game import nearly_won

pytestmark = pytest.mark.browser
A_WEEK_ON = "{ const now = Date.now; Date.now = () => now() + 8 * 24 * 3600 * 1000; }"


def answering(is_granted):
    return f"""globalThis.asked = 0;
        navigator.storage.persist = async () => (asked++, {str(is_granted).lower()});"""


def test_it_asks_once_there_is_something_to_lose_and_offers_an_export_if_refused(bench):
    tab = bench.open_tab(answering(False))
    pilot, alert = started(tab), tab.page.get_by_role("alert")
    bench.wait(1500)
    assert tab.page.evaluate("asked") == 0
    begin_local(pilot, "quick")
    reach_aim([pilot], pilot)
    bench.wait(1500)
    expect(tab.page.get_by_text("The browser may erase it")).to_be_visible()
    expect(alert).to_be_hidden()
    pilot.call("A1")
    reach_aim([pilot], pilot)
    pilot.press("B")
    pilot.choose("Resign")
    pilot.agree()
    play_out([pilot])
    bench.wait(1500)
    expect(alert).to_contain_text("Export a copy, or add the game to your home screen")
    assert tab.exported("Export") == tab.nvm
    assert tab.page.evaluate("asked") == 1

    tab.power_cycle()
    expect(alert).to_be_hidden()
    tab.page.add_init_script(A_WEEK_ON)
    tab.power_cycle()
    expect(alert).to_contain_text("may erase your save")


def test_where_it_is_granted_nothing_is_said(bench):
    bench.store({1: nearly_won()})
    tab = bench.open_tab(answering(True))
    assert tab.page.evaluate("asked") == 1
    expect(tab.page.get_by_role("alert")).to_be_hidden()
    expect(tab.page.get_by_text("The browser may erase it")).to_be_hidden()


def test_where_it_cannot_be_asked_as_over_plain_http_that_is_a_refusal(bench):
    bench.store({1: nearly_won()})
    tab = bench.open_tab("delete Navigator.prototype.storage;")
    expect(tab.page.get_by_role("alert")).to_contain_text("may erase your save")


def test_a_newcomer_who_has_only_given_a_name_is_left_to_play(bench):
    tab = bench.open_tab(answering(False))
    pilot = started(tab)
    pilot.choose("Players", "Enter your name")
    tab.page.keyboard.type("Dad\n")
    bench.wait(1500)
    expect(tab.page.get_by_text("The browser may erase it")).to_be_visible()
    expect(tab.page.get_by_role("alert")).to_be_hidden()
