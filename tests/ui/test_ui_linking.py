"""Linked matches, by buttons."""

import pytest

from pocketfleet_tools.pilot import play_out
from support.game import (
    WIDE,
    link_lineup,
    link_up,
    open_lobby,
    peek_and_play_out,
    printed,
    recorded,
    resign,
    step_until,
    switch_off_and_resume,
)
from support.link_tables import shows

OTHER = {"cable": "ir", "ir": "cable"}
both_media = pytest.mark.parametrize("link", OTHER)


@pytest.fixture
def pair(table):
    def begin(link="cable"):
        pilots = table(*[link_lineup("quick", name) for name in WIDE[:2]], link=link, size=8)
        link_up(pilots)
        return pilots

    return begin


def play_calls(pilots, count):
    goal = len(printed(pilots[0])) + count
    step_until(pilots, lambda: len(printed(pilots[0])) >= goal)


def assert_all_verified(pilots, seats):
    pilots[0].bench.wait(3000)
    for pilot in pilots:
        for _ in range(seats):
            assert pilot.sees("verified") and not pilot.sees("not verified")
            pilot.press("RIGHT")


def test_two_new_handhelds_link_with_their_defaults(table):
    pilots = table(None, None, link="ir")
    link_up(pilots)
    play_calls(pilots, 2)
    assert {line.split()[0] for line in printed(pilots[0])} == {"Player1", "Player2"}


@both_media
def test_a_match_survives_outages_and_power_cuts_and_ends_verified(pair, link):
    pilots = host, guest = pair(link)
    play_calls(pilots, 5)
    host.bench.connect("none")
    step_until(pilots, lambda: host.sees("Link lost") and guest.sees("Link lost"))
    assert shows(host, "Waiting for", WIDE[1]) and shows(guest, "Waiting for", WIDE[0])
    host.bench.connect(OTHER[link], byte_loss=0.01)
    for pilot in pilots:
        play_calls(pilots, 5)
        switch_off_and_resume(pilot)
    peek_and_play_out(pilots)
    assert_all_verified(pilots, 2)
    assert printed(host) == printed(guest) == recorded(host) == recorded(guest)


@both_media
def test_five_people_play_on_two_handhelds_with_no_false_alarm(table, proof, link):
    here, there = link_lineup("family", "Mom", "Dad"), link_lineup("family", "Ann", *WIDE[:2])
    pilots = host, guest = table(here, there, link=link)
    link_up(pilots)
    step_until(pilots, lambda: guest.sees("Ann", "names"))
    assert guest.sees("Pass to")
    peek_and_play_out(pilots)
    assert_all_verified(pilots, 5)
    assert printed(host) == printed(guest) == recorded(guest)
    assert not {"Link lost", "not verified"} & proof.texts


@both_media
def test_a_rematch_needs_no_lobby(pair, link):
    pilots = host, guest = pair(link)
    resign(guest)
    play_out(pilots)
    assert printed(host) == [f"{WIDE[1]} resigns", f"winner {WIDE[0]}"]
    assert_all_verified(pilots, 2)
    guest.press("A")
    assert guest.sees("Rematch")
    host.press("A")
    guest.await_text("Shuffle")
    play_calls(pilots, 3)
    assert printed(host)[2:4] == printed(guest)[2:4]


def test_the_host_drops_one_who_is_gone_and_the_rest_play_on(table):
    images = [link_lineup("family", name) for name in WIDE[:3]]
    pilots = host, guest, gone = table(*images, link="ir")
    link_up(pilots)
    play_calls(pilots, 3)
    gone.handheld.set_power(False)
    step_until([host, guest], lambda: host.sees(f"[Drop {WIDE[2]}"))
    assert not guest.sees("[Drop")
    host.press("A")
    host.agree()
    play_calls([host, guest], 5)
    assert f"{WIDE[2]} resigns" in printed(guest)
    resign(guest)
    play_out([host, guest])
    host.bench.wait(10_000)  # until it stops expecting the missing fleet
    remarks = []
    for _ in range(3):
        remarks.append(host.sees("not verified"))
        host.press("RIGHT")
    assert sum(remarks) == 1


def test_leaving_while_needed_asks_first(pair):
    host, _ = pair()
    host.await_text("]Menu")
    host.press("B")
    host.choose("Main menu")
    assert host.sees("Keep me on")
    host.agree()
    assert host.selected("Continue")


def test_a_party_too_large_for_the_match_is_told_so(table):
    host, guest = table(None, link_lineup("family", "Mom", "Dad"), link="cable")
    open_lobby([host])
    guest.start()
    guest.choose("Link handhelds")
    guest.await_text("[Join")
    guest.press("A")
    assert guest.sees("No room")
