"""Each tab is a handheld, and tabs link as if by cable."""

import time

import pytest

from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.pilot.scenarios import (
    join,
    open_lobby,
    prepare_to_host,
    prepare_to_join,
    reach_aim,
    start_linked,
)
from support.browser import started
from support.game import resign

pytestmark = pytest.mark.browser
AS_A_DUPLICATE = """if (!sessionStorage.length) Object.assign(sessionStorage, {
    "pocketfleet/number": 1, "pocketfleet/mark": localStorage["pocketfleet/handheld-1.tab"] });"""
NO_LOCKS = "delete Navigator.prototype.locks;"
LINGER = """void navigator.locks.request("pocketfleet/2", async () => {
    while (!(await navigator.locks.query()).pending.length);
})"""


def test_a_match_between_two_tabs_outlasts_a_third_and_the_background(bench):
    tabs = [bench.open_tab(), bench.open_tab(), bench.open_tab(AS_A_DUPLICATE)]
    assert [tab.page.text_content("#number") for tab in tabs] == ["PF-1", "PF-2", "PF-3"]
    host, guest, bystander = (started(tab) for tab in tabs)
    bystander.choose("Link handhelds")
    prepare_to_host(host, "quick", [])
    open_lobby(host)
    bystander.await_text("[Join")
    # Hidden, the host gets no timers. Only its metronome can send the beacons.
    tabs[0].page.evaluate("probe.hide(true)")
    guest.size = host.size
    prepare_to_join(guest, ["Admiral"])
    deadline = time.monotonic() + 20
    while not guest.sees("[Join"):
        assert time.monotonic() < deadline
        bench.wait(80)
    tabs[0].page.evaluate("probe.hide(false)")
    join(guest, "")  # round a ring of three
    bench.close_tab(tabs[2])
    start_linked(host)
    reach_aim([host, guest], host)

    told = tabs[0].console
    tabs[1].freeze(True)
    host.call("H8")
    bench.wait(4000)
    assert tabs[0].console == told
    tabs[1].freeze(False)
    bench.until(lambda: " H8: " in tabs[0].console[len(told) :], 5000)

    resign(guest)
    play_out([host, guest])
    assert "winner " in tabs[0].console
    assert tabs[0].console == tabs[1].console
    assert tabs[0].nvm != tabs[1].nvm

    # A reloaded tab waits for its own save, though the page before it be slow to let go.
    save = tabs[1].nvm
    tabs[0].page.evaluate(LINGER)
    tabs[1].power_cycle()
    assert tabs[1].nvm == save


def test_without_locks_as_over_plain_http_tabs_still_differ_and_can_take_over(bench):
    tabs = [bench.open_tab(NO_LOCKS) for _ in range(2)]
    assert [tab.number for tab in tabs] == [1, 2]
    bench.visit(NO_LOCKS).answer("Carry on with PF-2")
    assert "Moved to another tab" in tabs[1].await_question()
    assert tabs[0].page.get_by_role("switch", name="Power").is_checked()
