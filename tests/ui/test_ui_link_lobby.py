"""The lobby, by buttons: what the host and its guests are shown stays true."""

import pytest

from pocketfleet_tools.pilot import play_out
from support.game import WIDE, WIDEST, link_lineup, link_up, open_lobby, printed, resign
from support.link_tables import find_hosts, pull_cable, records, shows, sounded_since, tamper


@pytest.fixture
def lobby(table):
    def switch_on(*names, rules="quick", link="cable"):
        return table(*[link_lineup(rules, *each.split()) for each in names], link=link, size=8)

    return switch_on


def join(guest):
    find_hosts(guest)
    guest.await_text("[Join")
    guest.press("A")


@pytest.mark.parametrize("switched_off", [False, True])
def test_a_guest_is_in_only_while_the_host_has_it(lobby, switched_off):
    pilots = host, guest = lobby("Mom", "Dad", link="ir")
    open_lobby(pilots)
    host.press("B", "B", "B")
    assert shows(guest, "Can't hear Mom.", "]Back", within=4500)
    if switched_off:
        host.handheld.power_cycle()
        host.start()
    host.choose("Link handhelds", "Host a match", "Open the lobby")
    assert shows(guest, "You're in!") and shows(host, "Mom, Dad", "[Start")
    host.press("A")
    assert shows(guest, "Shuffle")


def test_the_host_sees_who_has_no_room_and_changes_the_rules_with_its_guests_kept(lobby, proof):
    host, guest, third = lobby("Mom", "Dad", "Ann", rules="classic", link="ir")
    open_lobby([host, guest])
    join(third)
    assert shows(third, "No room for us") and shows(host, "No room for Ann", "]Rules")
    host.press("B")
    host.set_up("family")
    host.choose("Back to the lobby")
    assert shows(host, "family", "Mom, Dad, Ann", "[Start") and not host.sees("No room")
    assert shows(guest, "family", "You're in!") and shows(third, "family", "You're in!")
    assert "Can't hear Mom." not in proof.texts


def test_one_for_whom_there_was_no_room_is_told_when_the_match_begins(lobby):
    host, guest, late = lobby("Mom", "Dad", "Ann")
    find_hosts(late)
    assert shows(late, "Looking for a host")
    open_lobby([host, guest])
    late.await_text("[Join")
    late.press("A")
    assert shows(late, "No room for us")
    host.press("A")
    assert shows(late, "Too late")


def test_a_guest_that_is_not_heard_is_not_told_that_it_is_in(lobby):
    host, guest = lobby("Mom", "Dad")
    open_lobby([host])
    pull_cable(host.bench, 1)
    join(guest)
    host.bench.wait(5000)
    assert guest.sees("Asking for a seat") and host.sees("Waiting for others")


def test_a_guest_that_has_gone_dark_wakes_with_a_sound_when_the_match_starts(lobby):
    pilots = host, guest = lobby("Mom", "Dad")
    open_lobby(pilots)
    host.bench.wait(122_000)
    assert guest.handheld.display_asleep
    started = host.bench.now_ms
    host.press("A", "A")  # the first only wakes it
    assert shows(guest, "Shuffle", within=3000)
    assert not guest.handheld.display_asleep and sounded_since(guest, started)


def test_the_widest_names_and_rules_fit(lobby):
    rules = "custom 12x12 6-5-4-3-3-2-2-1-1-1 diagonal no-touch shoot-again named-hits weapons"
    pilots = host, _ = lobby(*WIDEST[:2], rules=rules)
    open_lobby(pilots)
    assert shows(host, "custom 12x12", WIDEST[1], "[Start")
    pilots = host, _ = lobby(" ".join(WIDE[:3]), " ".join(WIDE[3:]), rules="family diagonal")
    open_lobby(pilots)
    assert shows(host, "family diagonal", *WIDE, "[Start")


@pytest.mark.parametrize(
    ("rules", "on_the_link"),
    [("quick", ["Francoi", "Alexand"]), ("quick weapons", ["Françoise", "Alexandra"])],
)
def test_records_go_under_full_names_whatever_the_link_can_carry(lobby, rules, on_the_link):
    pilots = host, guest = lobby("Françoise", "Alexandra", rules=rules)
    link_up(pilots)
    next(pilot for pilot in pilots if pilot.aiming()).press("A")
    guest.await_text("]")
    host.bench.wait(4000)
    resign(host if guest.aiming() else guest)
    play_out(pilots)
    assert {line.split()[0] for line in printed(host)} - {"winner"} <= set(on_the_link)
    assert printed(guest)[-1].split()[1] in on_the_link
    assert list(records(host)) == ["Françoise"] and list(records(guest)) == ["Alexandra"]


def test_a_later_version_is_named(lobby, on_load):
    host, guest = lobby("Mom", "Dad")

    def upgrade(frames):
        build = frames.build
        frames.build = lambda match_id, kind, body, _=1: build(match_id, kind, body, 3)

    tamper(on_load, host, ".frames", upgrade)
    open_lobby([host])
    find_hosts(guest)
    assert shows(guest, "A host has link version 3.", "Update this handheld.")
    assert not guest.sees("[Join")


@pytest.mark.parametrize("frame", ["BEACON", "START"])
def test_unknown_rules_are_named(lobby, on_load, frame):
    host, guest = lobby("Mom", "Dad", rules="russian")

    def add_a_switch(frames):
        build, ours, later = frames.build, bytes.fromhex("8a520100"), bytes.fromhex("8a520180")

        def altered(match_id, kind, body, version):
            body = body.replace(ours, later) if kind == getattr(frames, frame) else body
            return build(match_id, kind, body, version)

        frames.build = altered

    tamper(on_load, host, ".frames", add_a_switch)
    open_lobby([host])
    join(guest)
    if frame == "START":
        host.await_text("[Start")
        host.press("A")
    assert shows(guest, "New rules", "unknown house")
    guest.press("A")
    assert guest.sees("Host a match")
