"""What version 2 adds: rules spelt out, large fleets, weapons and full names."""

import pytest

from pocketfleet.link import frames
from pocketfleet.link.finder import Listing
from pocketfleet.link.seals import commitments, fleet_in
from pocketfleet.play.referee import new_match
from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.wording import rules_named
from pocketfleet.variants.weapons.reach import SONAR
from support.link import (
    LONG_MS,
    audit,
    finish,
    new_room,
    overhear,
    place,
    tell,
    think,
    turn_of,
)

either = pytest.mark.parametrize("cheat", [0, 1], ids=["host", "guest"])


@pytest.mark.parametrize(
    ("rules", "version"),
    [("grand salvo", 1), ("russian", 2), ("german salvo", 2), ("quick named-hits weapons", 2)],
)
def test_every_frame_is_in_the_oldest_version_that_holds_the_rules(rules, version):
    room = new_room(rules=rules)
    heard = overhear(room)
    for device in finish(room).devices:
        assert sorted(audit(device).fleets) == [0, 1] and not audit(device).charges
    assert {frame[0] for _, frame in heard} == {version << 4 | kind for kind in range(5)}


@pytest.mark.parametrize("ships", range(1, 11))
def test_any_number_of_ships_is_sealed_in_thirty_bytes(ships):
    rules = rules_named(["custom", "12x12", "-".join("2" * ships), "diagonal"])
    for seed in range(5):
        fleet = random_fleet(rules, Chance(bytes((seed,))))
        reveal = commitments(b"game", 1, bytes(16) + fleet.spots)[events.REVEAL]
        assert len(reveal) == 31 and fleet_in(rules, reveal[1:]).spots == fleet.spots


def sound_and_hear(cheat, change):
    """The honest seat's sonar at D4 is answered with `change(true count)`."""
    room = new_room(rules="quick weapons")
    honest, liar = room.devices[1 - cheat], room.devices[cheat]
    honest._turn = lambda match: b"\x00\x00"
    liar._turn = lambda match: b"\x00\x00"
    turn_of(room, honest)
    session, truth = liar.session, liar.session.answer
    session.answer = lambda seat: change(truth(seat)) if session.match.weapon else truth(seat)
    honest.session.submit(bytes((SONAR, 0x33)))
    room.run(2000)
    return room, honest


@either
def test_a_false_sonar_count_is_caught_though_the_liar_wins(cheat):
    room, honest = sound_and_hear(cheat, lambda count: count ^ 1)
    assert not honest.session.match.over
    honest.session.resign(1 - cheat)
    for device in finish(room).devices:
        assert device.session.match.winner == cheat
        assert audit(device).charges == {cheat: "false sonar count at D4"}
        assert audit(device).winner() == 1 - cheat


@either
def test_a_sonar_count_of_ten_forfeits_at_once(cheat):
    _, honest = sound_and_hear(cheat, lambda count: 10)
    assert (honest.session.match.liars, honest.session.match.winner) == ([cheat], 1 - cheat)


@pytest.mark.parametrize(
    ("rules", "people", "most"),
    [("", (1, 1, 1), 2), ("quick", (1, 1), 18), ("russian", (1, 1), 31)],
)
def test_an_answer_too_high_to_log_is_waited_for_and_its_seat_can_be_dropped(rules, people, most):
    room = new_room(rules=rules, people=people)
    host, odd = turn_of(room, room.host).host.session, room.devices[1].session
    think(room, float("inf"))
    odd.answer, calls = lambda seat: most + 1, host.match.calls
    host.call(b"\x77")
    room.run(5000)
    now = room.host.clock(room.now)
    assert host.match.calls == calls and host.held_up(now) and host.awaited(now) == odd.ours
    host.resign(odd.ours[0])
    assert room.run(LONG_MS, lambda: host.match.over or host.match.calls > calls)
    assert not host.match.liars


def test_of_several_answers_for_one_seat_the_last_counts():
    room = new_room()
    host = turn_of(room, room.host).host.session
    room.devices[1].switch_off(room.now, float("inf"))
    host.call(b"\x77")
    tell(room.host, frames.REPLY, b"\x01" + place(room.host) + b"\x11\x00\x11\x01")
    room.run(500)
    assert host.log.endswith(b"\x00\x77\x10\x01")


@pytest.mark.parametrize(
    ("rules", "answers", "passes"),
    [
        ("classic", [(row << 4 | n, 0) for row in range(10) for n in range(10)][:99], True),
        ("classic", [(0x00, 1), (0x03, 7)], True),
        ("classic", [(0x00, 1), (0x00, 0)], False),
        ("classic", [(0x00, 1), (0x01, 7), (0x20, 1), (0x21, 7)], False),
        ("classic named-hits", [(0x00, 1)], False),
        ("classic named-hits", [(0x00, 20), (0x01, 20), (0x02, 20)], False),
        ("classic weapons", [(0x00, 20)], False),
    ],
    ids=["99 misses", "apart", "changed", "sunk twice", "no name", "too long", "a name"],
)
def test_the_list_of_impossible_answers_is_no_longer_than_the_page_says(rules, answers, passes):
    waters = new_match(rules_named(rules.split()), 2).waters[0]
    *earlier, last = [waters.take(*each) for each in answers]
    assert all(earlier) and last == passes


def beacon(rules):
    return Listing(b"game\x10\x00\x03Mom" + bytes.fromhex(rules), 2, 0)


def test_a_later_rule_set_is_played_as_a_custom_one():
    assert beacon("83 900100 09 040302").rules.words == ["custom", "9x9", "4-3-2", "shoot-again"]


@pytest.mark.parametrize(
    ("rules", "problem"),
    [
        ("83 700080 09 040302", "unknown house rule"),
        ("83 700000 0d 040302", "a grid is from 6 to 12"),
        ("83 700000 0c 070302", "1 to 6 squares"),
        ("83 700000", "unknown rule set"),
    ],
)
def test_rules_that_cannot_be_played_are_listed_with_the_reason(rules, problem):
    listing = beacon(rules)
    assert listing.host == "Mom" and not listing.rules and problem in listing.problem


def test_a_version_1_beacon_with_an_unknown_rule_set_is_listed_with_the_reason():
    assert Listing(b"game\x50\x10\x03Mom", 1, 0).problem == "unknown rule set"
