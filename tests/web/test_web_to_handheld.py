"""One career on the page and on the emulated handheld."""

import pytest
from playwright.sync_api import expect

from pocketfleet_tools.pilot import Pilot
from support.browser import started
from support.console_socket import plugged_in
from support.game import nearly_won

pytestmark = [pytest.mark.browser, pytest.mark.chip]


def has_moms_win(pilot):
    pilot.choose("Records")
    pilot.await_text("1. Mom")
    return pilot.sees("1 of 1")


def test_a_career_goes_from_the_page_to_the_handheld_and_back(new_bench, tmp_path):
    there, back = tmp_path / "there.nvm", tmp_path / "back.nvm"
    bench = new_bench()
    bench.store({1: nearly_won()})
    tab = bench.open_tab()
    pilot = started(tab)
    pilot.size = 8
    pilot.choose("Continue")
    pilot.call("C5")
    pilot.await_result()
    there.write_bytes(tab.exported())

    with plugged_in(tmp_path, 10, None) as (handheld, command):
        assert command("restore", there, "--yes") == 0
        pilot = Pilot(handheld)
        pilot.start()
        assert has_moms_win(pilot)
        assert command("backup", back) == 0
        assert back.read_bytes() == handheld.nvm

    tab = new_bench().open_tab()
    tab.choose_file(back.name, back.read_bytes())
    expect(tab.page.get_by_role("alert")).to_contain_text("is imported")
    assert has_moms_win(started(tab))
