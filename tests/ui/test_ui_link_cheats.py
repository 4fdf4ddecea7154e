"""A cheat never profits: on the screen, on the console, in a record or in the records."""

import pytest

from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.pilot.screen_text import find
from support.game import printed, recorded, resign, step_until
from support.link_tables import DAD_WINS_AT_C5, carry_on, linked_saves, records, shows, tamper

# The guest has said "miss" for its destroyer at B7.
LIED = DAD_WINS_AT_C5.replace("H1", "B7")


def win_and_vanish(pilots):
    """The guest makes the last call, and is off before it can be asked for its fleet."""
    host, guest = carry_on(pilots)
    guest.await_turn()
    guest.press(*guest.way_to("C5"))
    guest.handheld.press("A", 10, 0)
    host.bench.until(lambda: "winner Dad" in printed(host), 5000, 5)
    guest.handheld.set_power(False)
    step_until([host], lambda: host.sees("Not verified"))
    return pilots


@pytest.fixture
def liars(table):
    return lambda link: table(*linked_saves(calls=LIED, denied="B7"), link=link, size=8)


def test_a_win_that_was_never_verified_counts_on_no_record(liars, proof):
    host, guest = win_and_vanish(liars("ir"))
    assert host.sees("Dad won") and host.sees("record")
    host.press("A")
    assert shows(host, "Not counted", "not verified", "[Again")
    assert not {"Caught!", "cheated!"} & proof.texts
    host.handheld.set_power(False)
    guest.handheld.set_power(True)
    carry_on([guest])
    assert not records(host) and not records(guest)


def test_a_true_fleet_that_comes_in_late_counts(table):
    pilots = table(*linked_saves(calls=DAD_WINS_AT_C5), link="ir", size=8)
    host, guest = win_and_vanish(pilots)
    host.press("A")
    guest.handheld.set_power(True)
    carry_on([guest])
    step_until(pilots, lambda: guest.finished() and host.finished() and host.sees(" verified"))
    assert not host.sees("Not counted") and not host.sees("not verified")
    assert records(host) == {"Mom": (1, 0, 0)} and records(guest) == {"Dad": (1, 1, 12)}


def test_the_winners_own_handheld_does_not_count_an_unchecked_win(table, on_load):
    pilots = host, guest = table(*linked_saves(calls=DAD_WINS_AT_C5), link="ir", size=8)
    carry_on(pilots)[1].await_turn()
    guest.press(*guest.way_to("C5"))
    guest.handheld.press("A", 10, 0)
    host.bench.until(lambda: "winner Dad" in printed(guest), 5000, 5)
    host.handheld.set_power(False)
    step_until([guest], lambda: guest.sees("Not verified"))
    assert not records(guest)


def test_a_caught_liar_forfeits_on_the_screen_the_console_and_the_record(liars):
    pilots = host, guest = carry_on(liars("cable"))
    guest.call("C5")
    for pilot in pilots:
        step_until([pilot], lambda pilot=pilot: pilot.sees("Caught!"))
        assert pilot.sees("Dad forfeits") and pilot.sees("B7")
        pilot.press("A")
    play_out(pilots)
    assert host.sees("Mom won") and host.sees("cheated!")
    rows = [find(host.handheld.pixels(), line)[1] for line in ("Dad's", "cheated!", "You fired")]
    assert rows == sorted(rows), "or it reads as if the honest player had cheated"
    for pilot in pilots:
        assert printed(pilot)[1:] == ["winner Dad", "Dad forfeits", "winner Mom"]
        assert recorded(pilot)[0] == "Mom B7: miss" and recorded(pilot)[-4:] == printed(pilot)
    assert records(host) == {"Mom": (1, 1, 0)} and records(guest) == {"Dad": (1, 0, 0)}


def test_an_impossible_answer_forfeits_at_once_and_sets_no_best(table, on_load):
    pilots = host, guest = table(*linked_saves(calls="H1 H1"), link="cable", size=8)

    def sink_at_one_hit(module):
        module.LinkedSession.answer = lambda session, seat: module.events.NAMED

    tamper(on_load, guest, "remote.linked", sink_at_one_hit)
    carry_on(pilots)[0].call("H2")
    for pilot in pilots:
        assert shows(pilot, "Forfeit", "Dad gave an answer")
        pilot.press("A")
    play_out(pilots)
    assert printed(host)[1:] == ["Dad forfeits", "winner Mom"]
    assert recorded(host)[2:] == recorded(guest)[2:] == printed(host) == printed(guest)
    assert records(host) == {"Mom": (1, 1, 0)}


def test_a_win_by_resignation_sets_no_best(table):
    pilots = host, guest = carry_on(table(*linked_saves(calls="H1 H1"), link="cable", size=8))
    resign(guest)
    play_out(pilots)
    assert records(host) == {"Mom": (1, 1, 0)} and records(guest) == {"Dad": (1, 0, 0)}


def test_the_help_promises_no_more_than_is_done(switch_on, proof):
    pilot = switch_on()
    pilot.start()
    pilot.choose("How to play")
    pilot.press("UP", "A")
    while pilot.sees("[More"):
        pilot.press("A")
    words = " ".join(proof.texts)
    assert "unchecked" in words and "always" not in words
