"""What the released game stored opens whole, and its matches are played to the end."""

from pathlib import Path

import pytest

from pocketfleet.store.keys import HABITS
from pocketfleet.store.reading import open_save
from pocketfleet.store.settings import Settings
from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.replay import replay
from support.saved_play import scores_in

SAVES = Path(__file__).with_name("saves")


def save(name):
    return (SAVES / f"{name}.nvm").read_bytes()


def printed_before(name):
    return (SAVES / f"{name}.txt").read_text().splitlines()


def finish(pilots):
    """Continue the saved match to its end, and return what the first handheld printed."""
    for pilot in pilots:
        pilot.choose("Continue")
    play_out(pilots)
    pilots[0].bench.wait(3000)
    return pilots[0].handheld.console.splitlines()


def recorded(pilot):
    return replay(record_from_nvm(pilot.handheld.nvm))


@pytest.mark.parametrize(
    ("name", "caller"), [("classic", "Mom"), ("grand-salvo", "Dad"), ("full", "Mom")]
)
def test_the_match_in_a_save_is_read_as_a_record(name, caller):
    assert replay(record_from_nvm(save(name))) == [*printed_before(name), f"next {caller}"]


@pytest.mark.parametrize(("name", "size"), [("classic", 10), ("grand-salvo", 12)])
def test_a_saved_match_plays_on(table, name, size):
    (pilot,) = table("today", nvm=[save(name)], size=size)
    printed = finish([pilot])
    assert printed[-1].startswith("winner")
    assert recorded(pilot) == printed_before(name) + printed


def test_the_records_are_kept_and_added_to(table):
    (pilot,) = table("today", nvm=[save("classic")])
    pilot.choose("Records", "Mom")
    assert pilot.sees("Mom") and pilot.sees("Played 5, won 0")
    pilot.handheld.power_cycle()
    pilot.start()
    finish([pilot])
    pilot.handheld.power_cycle()
    pilot.start()
    pilot.choose("Records", "Mom")
    assert pilot.sees("Played 6, won 0")


def test_a_full_save_has_all_its_records_settings_and_habits():
    full = open_save(bytearray(save("full")))
    records = [
        f"{s.name} {s.rule_set} {s.level} {s.played} {s.won} {s.best} {s.average()}"
        for s in scores_in(full)
    ]
    assert len(records) == 16 and records == printed_before("full-records")
    assert [Settings(full).get(which) for which in range(4)] == [0, 3, 2, 1]
    assert [full.get(HABITS + size)[0] for size in (8, 10, 12)] == [2, 3, 1]


def test_every_name_and_record_of_a_full_save_can_be_reached_and_looking_writes_nothing(table):
    (pilot,) = table("today", nvm=[save("full")])
    records = [line.split() for line in printed_before("full-records")]
    names = sorted({record[0] for record in records})
    assert len(names) == 9
    pilot.choose("Records")
    for name in names:
        pilot.choose(name)
        for _, _, _, played, won, *_ in sorted(each for each in records if each[0] == name):
            assert pilot.sees(f"Played {played}, won {won}")
            pilot.press("DOWN")
        pilot.press("B")
    pilot.press("B")
    pilot.choose("New game", "Seat 1")
    for name in names:
        pilot.highlight(name)
    pilot.press("B", "B")
    assert pilot.handheld.nvm == save("full")


def test_the_sound_stays_off(table):
    for name, sounds in (("classic", False), ("grand-salvo", True)):
        (pilot,) = table("today", nvm=[save(name)])
        pilot.choose("Continue")
        pilot.call("J10")
        pilot.bench.wait(3000)
        assert any(hz for _, hz in pilot.handheld.tone_log) == sounds


def test_the_admiral_remembers_where_mom_always_hides(table):
    def misses(forget):
        (pilot,) = table("today", nvm=[save("classic")])
        if forget:
            pilot.choose("Settings", "Forget my habits")
            pilot.agree()
            pilot.press("A", "B")
        lines = finish([pilot])
        return sum(line.startswith("Admiral") and line.endswith("miss") for line in lines)

    assert misses(forget=False) <= 5 < misses(forget=True)


@pytest.mark.parametrize(
    "games", [("today", "today"), ("today", "released"), ("released", "today")], ids="-".join
)
def test_a_linked_match_plays_on_whichever_side_is_upgraded(table, games):
    saves = [save("linked-host"), save("linked-guest")]
    pilots = host, guest = table(*games, nvm=saves, link="cable", size=8)
    printed = finish(pilots)
    assert printed[-1].startswith("winner")
    assert guest.handheld.console == host.handheld.console
    assert recorded(host) == recorded(guest) == printed_before("linked-host") + printed
    assert all(pilot.sees("verified") and not pilot.sees("not verified") for pilot in pilots)
