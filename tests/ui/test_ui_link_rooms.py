"""Whole handhelds in a room, and the faults that strangers in a lobby run into."""

import random

import pytest

from pocketfleet.store.match_setup import read_setup
from pocketfleet_tools.bench.link.far import FarRoom
from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.pilot.scenarios import reach_aim
from support import campaign
from support.game import link_lineup, link_up, open_lobby, printed, resign
from support.link_tables import THREE, carry_on, find_hosts, linked_saves, records, shows


def in_a_room(pilots):
    """Have their consoles lead to a simulated relay, 100 ms away."""
    bench, far = pilots[0].bench, FarRoom(len(pilots), random.Random(1), lambda *_: None)
    wait, far.delay_ms = bench.wait, 100
    for member, pilot in zip(far.members, pilots, strict=True):
        member.console = pilot.handheld.parts.usb

    def wait_and_carry(ms):
        end = bench.now_ms + ms
        while bench.now_ms < end:
            wait(min(50, end - bench.now_ms))
            for index in range(len(pilots)):
                far.carry(index, bench.now_ms)

    bench.wait = wait_and_carry
    return far


def join(guest):
    find_hosts(guest)
    guest.await_text("[Join")
    guest.press("A")


@pytest.fixture
def lobby(table):
    def switch_on(*names, rules="quick"):
        return table(*[link_lineup(rules, name) for name in names], link="cable", size=8)

    return switch_on


def test_boards_with_no_link_of_their_own_play_in_a_room_and_say_what_is_lost(table):
    saves = [link_lineup("quick", name) for name in ("Mom", "Dad")]
    pilots = table(*saves, size=8, board="tinycircuits_thumby_color")
    far = in_a_room(pilots)
    link_up(pilots)
    caller = next(pilot for pilot in pilots if pilot.aiming())
    far.blocked = {1 - pilots.index(caller)}
    caller.press("A")
    assert shows(caller, "Link lost", "They may be offline")
    far.restart(0)
    far.members[pilots.index(caller)].joins_at += 2000
    assert shows(caller, "Can't reach the relay")
    far.blocked = {0, 1}
    assert shows(caller, "Check the USB cable")
    far.blocked = set()
    caller.bench.until(lambda: all(map(printed, pilots)), 15_000, 100)


@pytest.mark.parametrize(("link", "advice"), [("cable", "Check the cable"), ("ir", "Aim at each")])
def test_advice_fits_the_medium_and_no_room_is_loaded_without_usb(table, on_load, link, advice):
    loaded = []
    on_load.append(lambda module: loaded.append(module.__name__))
    host, _ = carry_on(table(*linked_saves(calls="H1 H1"), link=link, size=8))
    host.await_turn()
    host.bench.connect("none")
    host.press("DOWN", "A")
    assert shows(host, "Link lost", advice)
    assert "pocketfleet.link.port" in loaded and "pocketfleet.link.room_wire" not in loaded


@pytest.mark.parametrize("rules", ["family", "quick"])
def test_a_guest_that_restarts_and_joins_again_leaves_no_ghost(lobby, rules):
    pilots = host, guest = lobby("Mom", "Dad", rules=rules)
    open_lobby(pilots)
    guest.handheld.power_cycle()
    join(guest)
    host.bench.until(lambda: not host.sees("[Start"), 3000)
    host.bench.until(lambda: host.sees("[Start"), 6000)
    assert host.sees("Mom, Dad") and not host.sees("Dad2") and not host.sees("No room")


def test_two_who_really_have_one_name_both_keep_their_seats(lobby):
    pilots = host, *_ = lobby("Mom", "Dad", "Dad", rules="family")
    open_lobby(pilots)
    assert shows(host, "Mom, Dad, Dad2", "[Start")


def test_new_handhelds_are_asked_for_a_name_and_numbered_without_one(table):
    host, guest, third = table(link_lineup("family", "Player"), None, None, link="cable")
    find_hosts(third)
    open_lobby([host, guest])
    third.await_text("[Join")
    third.press("A")
    assert third.sees("Name:")
    third.spell("Ann")
    assert shows(host, "Player1, Player2, Ann")
    third.press("B")
    assert shows(third, "Players here", "Ann")


def test_the_host_turns_a_guest_away_and_it_stays_away(lobby):
    pilots = host, guest, third = lobby(*THREE, rules="family")
    open_lobby(pilots)
    host.press("B")
    host.choose("Turn a guest away", "Dad")
    assert shows(guest, "Turned away") and shows(host, "Mom, Ann", "[Start")
    guest.press("A")
    guest.choose("Join Mom")
    assert shows(guest, "Turned away") and host.sees("Mom, Ann") and third.sees("You're in!")


def drop_ann(table):
    host, guest, third = carry_on(table(*linked_saves("family", THREE, "J1 J2 J3"), link="ir"))
    host.await_turn()
    third.handheld.set_power(False)
    host.press("DOWN", "A")
    assert shows(host, "[Drop Ann")
    host.press("A")
    host.agree()
    return [host, guest, third]


def test_one_who_is_dropped_is_called_so_and_learns_the_result_after_the_others_have_left(table):
    pilots = host, guest, third = drop_ann(table)
    assert shows(host, "Dropped") and shows(guest, "Dropped")
    guest.press("A")
    guest.await_turn()
    resign(guest)
    assert shows(host, "Resigned")
    play_out(pilots[:2])
    for pilot in (guest, host):
        host.bench.wait(1500)
        pilot.press("B")
        assert shows(pilot, "Pocket Fleet")
    third.handheld.set_power(True)
    carry_on([third])
    assert shows(third, "Dropped")
    play_out([third], 60_000)
    assert printed(third)[-1] == "winner Mom" and records(third)["Ann"][:2] == (1, 0)
    assert not third.sees("Keep me on")


def test_in_a_room_six_long_names_go_whole(table):
    names = ("Magdalena", "Александр", "Margarete", "Екатерина", "Alexandra", "Alexander")
    pilots = table(link_lineup("family", *names[:3]), link_lineup("family", *names[3:]))
    in_a_room(pilots)
    link_up(pilots)
    assert [tuple(read_setup(campaign.saved(pilot)).names) for pilot in pilots] == [names] * 2


def test_a_guest_that_comes_back_with_a_name_leaves_no_ghost(lobby):
    pilots = host, guest = lobby("Mom", "Player", rules="family")
    open_lobby(pilots)
    guest.handheld.power_cycle()
    join(guest)
    guest.spell("Dad")
    host.bench.until(lambda: not host.sees("[Start"), 3000)
    host.bench.until(lambda: host.sees("[Start"), 6000)
    assert host.sees("Mom, Dad")


def test_a_guest_is_not_told_that_its_own_ghost_leaves_no_room(lobby, proof):
    pilots = _, guest = lobby("Mom", "Dad")
    open_lobby(pilots)
    guest.handheld.power_cycle()
    join(guest)
    guest.await_text("You're in!")
    assert "No room for Dad" not in proof.texts


def test_one_who_was_dropped_and_stays_away_does_not_hold_a_rematch_up(table):
    host, guest, _ = drop_ann(table)
    reach_aim([host, guest], guest)
    resign(guest)
    play_out([host, guest])
    for pilot in (guest, host):
        pilot.await_text("[Again")
        host.bench.wait(800)
        pilot.press("A")
    reach_aim([host, guest], host)
    assert printed(host).count("Ann resigns") == 2


def test_a_latecomer_in_a_room_is_told_so(table):
    pilots = host, guest, late = table(*[link_lineup("quick", name) for name in THREE], size=8)
    in_a_room(pilots)
    find_hosts(late)
    open_lobby([host, guest])
    late.await_text("[Join")
    late.press("A")
    assert shows(late, "No room for us")
    host.press("A")
    assert shows(late, "Too late")
