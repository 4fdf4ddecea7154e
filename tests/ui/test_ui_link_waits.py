"""A linked match that cannot go on says whom it waits for, and offers a way on."""

import pytest

from pocketfleet.rules import events
from pocketfleet_tools.pilot import play_out
from support.game import WIDE, printed, resign, step_until
from support.link_tables import (
    MOM_WINS_AT_C5,
    THREE,
    carry_on,
    linked_saves,
    pull_cable,
    records,
    rewrite_offers,
    shows,
    sounded_since,
    tamper,
)


@pytest.fixture
def two(table):
    """It is the host's turn."""
    return lambda calls="H1 H1", link="cable": table(*linked_saves(calls=calls), link=link, size=8)


@pytest.fixture
def three(table):
    return lambda link="cable": table(*linked_saves("family", THREE, "J1 J2 J3"), link=link)


def fire(pilot):
    pilot.await_turn()
    pilot.press("DOWN", "A")


def test_one_who_is_aiming_gets_a_small_sign_and_is_stopped_only_by_firing(two):
    host, guest = carry_on(two(link="ir"))
    host.await_turn()
    host.bench.connect("none")
    host.bench.wait(8000)
    assert shows(host, "No link", "[Fire", within=0) and shows(guest, "No link", "]Menu", within=0)
    assert shows(guest, "Link lost", "Waiting for", "Mom", "[Give up", "]Leave")
    host.press("DOWN")
    assert host.square() == (7, 1) and host.aiming()
    host.press("A")
    assert shows(host, "Link lost", "Waiting for", "Dad", "[Drop Dad", within=5000)
    host.bench.connect("ir")
    guest.await_turn(5000)
    assert printed(guest) == ["Mom H2: miss"]


def test_a_guest_may_leave_and_come_back_or_give_up(two):
    host, guest = carry_on(two("H1"))
    host.handheld.set_power(False)
    fire(guest)
    assert shows(guest, "Link lost")
    guest.press("B")
    guest.choose("Continue")
    assert shows(guest, "Link lost", "[Give up")
    guest.press("A")
    assert guest.sees("Give up?") and guest.sees("counts on no record")
    guest.agree()
    assert guest.sees("New game") and not guest.sees("Continue") and not records(guest)


def test_a_guest_that_the_host_cannot_hear_is_not_told_that_the_link_is_fine(two):
    host, guest = carry_on(two("H1"))
    guest.await_turn()
    pull_cable(host.bench, 1)
    assert shows(guest, "No link", "[Fire")
    fire(guest)
    assert shows(guest, "Link lost", "Mom")


def test_a_withheld_answer_is_named_and_the_host_can_go_on(two, on_load):
    pilots = host, guest = two()
    rewrite_offers(on_load, guest, lambda event: len(event) > 2 and event)
    fire(carry_on(pilots)[0])
    assert shows(host, "No answer", "Waiting for", "Dad", "[Drop Dad", within=5000)
    host.press("A")
    host.agree()
    play_out(pilots)
    assert printed(host) == printed(guest) == ["Dad resigns", "winner Mom"]


def test_an_answer_that_family_cannot_carry_is_waited_for_in_the_same_way(three, on_load):
    pilots = host, guest, odd = three()
    rewrite_offers(on_load, odd, lambda event: event[:1] + bytes((events.NAMED + 1,)))
    fire(carry_on(pilots)[0])
    assert shows(host, "No answer", "Ann", "[Drop Ann", within=5000)
    assert shows(guest, "No answer", "Ann", "[Give up")
    host.press("A")
    host.agree()
    step_until([host, guest], guest.aiming)
    assert printed(guest) == ["Ann resigns", "Mom J2: miss"]


def test_a_withheld_fleet_is_named_and_can_be_skipped(two, on_load):
    pilots = host, guest = two(MOM_WINS_AT_C5)
    rewrite_offers(on_load, guest, lambda event: event[0] < events.REVEAL and event)
    carry_on(pilots)[0].call("C5")
    assert shows(host, "Checking", "Waiting for the fleet of", "Dad")
    assert shows(host, "[Skip", within=6000)
    play_out([host])
    assert host.sees("not verified") and records(host) == {"Mom": (1, 1, 12)}


def test_a_fleet_that_is_slow_to_be_hidden_is_named(table):
    host, _ = carry_on(table(*linked_saves(names=WIDE[:2], calls=None), link="ir"))
    host.await_text("Shuffle")
    host.press("A")
    assert shows(host, "Get ready", WIDE[1], "to hide a fleet", f"[Drop {WIDE[1]}")
    host.press("A")
    host.agree()
    play_out([host])
    assert not records(host)


def test_an_event_of_an_unknown_kind_is_named(two, on_load):
    pilots = host, guest = two()

    def add_a_kind(module):
        module.Host.submit = lambda end, offer: end.table.log.extend(b"\x90\x00")

    tamper(on_load, host, "link.host", add_a_kind)
    fire(carry_on(pilots)[0])
    assert shows(guest, "Match ended", "kind 9", within=3000)
    guest.press("A")
    assert guest.sees("New game") and not guest.sees("Continue")


def test_logs_that_differ_end_the_match_without_blame(table):
    saves = linked_saves(calls="H1 H1")[0], linked_saves(calls="H1 H2")[1]
    for pilot in carry_on(table(*saves, link="cable")):
        assert shows(pilot, "Match ended", "no longer")
        assert not records(pilot)


@pytest.mark.parametrize("after", range(3))
def test_a_broken_ring_is_called_that_and_nobody_is_offered_for_dropping(three, after):
    pilots = host, guest, _ = carry_on(three())
    host.await_turn()
    host.bench.wait(2500)
    pull_cable(host.bench, after)
    fire(host)
    assert shows(host, "Ring broken", "[Give up") and not host.sees("Drop")
    for number, pilot in enumerate(pilots):
        assert shows(pilot, "Ring broken" if number <= after else "Link lost", within=20_000)
    pull_cable(host.bench, None)
    guest.await_turn(8000)


def test_a_ring_is_called_broken_though_a_guest_before_the_host_is_still_heard(table):
    saves = linked_saves("family", THREE, "J1")
    host, guest, _ = carry_on(table(*saves, link="cable"))
    guest.await_turn()
    pull_cable(host.bench, 0)
    fire(guest)
    host.bench.wait(8000)
    assert shows(host, "Ring broken") and not host.sees("Drop")


def test_a_host_that_is_switched_on_into_a_broken_ring_offers_nobody_for_dropping(three):
    host, *_ = pilots = three()
    pull_cable(host.bench, 2)
    fire(carry_on(pilots)[0])
    assert shows(host, "Link lost", "Dad, Ann", "[Give up")


def test_a_whole_ring_is_not_called_broken_when_all_have_left_the_match(three):
    host, *guests = carry_on(three())
    host.await_turn()
    for guest in guests:
        guest.press("B")
        guest.choose("Main menu")
        guest.agree()
    fire(host)
    assert shows(host, "Link lost", "Dad, Ann", "[Drop Dad")


def test_one_who_sits_out_a_rematch_holds_nobody_and_is_called_to_the_next(three):
    pilots = host, guest, third = carry_on(three())
    resign(third)
    assert shows(guest, "Player out")
    guest.press("A")
    resign(guest)
    play_out(pilots)
    host.bench.wait(800)
    guest.press("A")
    assert shows(guest, "Waiting for", "to press Again")
    host.press("A")
    assert shows(third, "Rematch", "Mom has begun", "[Join")
    third.press("B")
    step_until([host, guest], lambda: host.sees("[Drop Ann"))
    host.press("A")
    host.agree()
    step_until([host, guest], lambda: host.aiming() or guest.aiming())
    resign(guest)
    step_until([host, guest], lambda: host.sees("Keep me on") or host.finished())
    assert shows(host, "[Again", within=11_000)
    asked = host.bench.now_ms
    host.press("A")
    assert shows(third, "Rematch", "[Join") and sounded_since(third, asked)
    third.press("A")
    step_until(pilots, lambda: third.sees("Get ready"))
    assert shows(third, "Dad") and shows(host, "[Drop Dad")
    host.bench.until(lambda: not host.sees("Ann"), 3000)


def test_one_who_missed_the_end_may_join_the_rematch(two):
    pilots = host, guest = two()
    fire(carry_on([host])[0])
    assert shows(host, "[Drop Dad")
    host.press("A")
    host.agree()
    play_out([host])
    host.bench.wait(800)
    host.press("A")
    carry_on([guest])
    assert shows(guest, "Match ended", "without us", "[Join", "]Leave")
    guest.press("A")
    step_until(pilots, lambda: host.aiming() or guest.aiming())


def test_one_who_waits_for_a_rematch_is_told_when_the_host_has_gone(two):
    pilots = host, guest = carry_on(two())
    resign(guest)
    play_out(pilots)
    host.bench.wait(800)
    guest.press("A")
    host.press("B")
    assert shows(guest, "Can't hear Mom,", "]Back", within=5000)
