"""Cheats by the host and by a guest, and what the link keeps secret."""

import math

import pytest

from pocketfleet.link import frames
from pocketfleet.link.seals import commitments
from pocketfleet.play import opening
from pocketfleet.rules import events
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.match import NOBODY
from support.link import (
    LONG_MS,
    audit,
    begun,
    finish,
    new_room,
    overhear,
    place,
    seated,
    tell,
    think,
    turn_of,
)

# In a match of two, a seat's number is its handheld's.
either = pytest.mark.parametrize("cheat", [0, 1], ids=["host", "guest"])
ROWS = bytes.fromhex("0000 1000 2000 3000")


def lie(device, change):
    """Answer `change(square, true answer)`."""
    table, truth = device.session, device.session.answer
    table.answer = lambda seat: change(table.match.volley[0], truth(seat))


def assert_caught(room, cheat, charge):
    for device in finish(room).devices:
        findings = audit(device)
        assert findings.charges == {cheat: charge}
        assert findings.winner() == 1 - cheat


def test_honest_players_are_verified():
    for device in finish(new_room(people=(2, 1, 2))).devices:
        findings = audit(device)
        assert sorted(findings.fleets) == [0, 1, 2, 3, 4] and not findings.charges


@either
def test_a_hit_reported_as_a_miss_is_named(cheat):
    room, denied = begun(new_room()), []

    def deny(square, answer):
        if answer == events.HIT and square not in denied and len(denied) < 2:
            denied.append(square)
        return events.MISS if square in denied else answer

    lie(room.devices[cheat], deny)
    assert finish(room).host.session.match.winner == cheat
    assert_caught(room, cheat, f'false "miss" at {square_name(denied[0])}')


def test_in_a_family_every_handheld_names_the_one_liar():
    room = begun(new_room(people=(1, 1, 1)))
    (seat,) = room.devices[2].session.people
    lie(room.devices[2], lambda square, answer: events.MISS)
    for device in finish(room).devices:
        assert list(audit(device).charges) == [seat]
        assert audit(device).winner() != seat


@either
@pytest.mark.parametrize(
    "spots", ["0000 0000 2000 3000", "0700 1000 2000 3000", "4001 1000 2000 3000", "ffff" * 4]
)
def test_an_illegal_fleet_is_named(cheat, spots):
    room = new_room()
    room.devices[cheat].hide = lambda rules: Fleet(rules, bytes.fromhex(spots))
    assert_caught(room, cheat, "illegal fleet")


@either
def test_a_fleet_moved_after_sealing_is_named(cheat):
    room = begun(new_room())
    party = room.devices[cheat].session.party
    party.table.fleets[cheat] = Fleet(party.match.rules, ROWS)
    party.commitments[cheat] = commitments(party.match_id, cheat, bytes(16) + ROWS)
    assert_caught(room, cheat, "fleet does not match its seal")


@either
def test_a_fleet_never_revealed_is_not_verified_and_not_accused(cheat):
    room = begun(new_room())
    party, honest = room.devices[cheat].session.party, room.devices[1 - cheat]
    owed = party.owed
    party.owed = lambda: [event for event in owed() if event[0] < events.REVEAL]
    assert room.run(LONG_MS, lambda: honest.session.match.over)
    room.run(10_000)
    assert list(audit(honest).fleets) == [1 - cheat] and not audit(honest).charges


@either
@pytest.mark.parametrize(
    ("answer", "most_calls"),
    [
        (events.NAMED, 1),
        (events.SUNK, 1),
        (events.NAMED + 9, 1),
        (events.HIT, 12),
        (events.MISS, 64),
    ],
    ids=["sunk at one hit", "unnamed", "no such ship", "always hit", "always miss"],
)
def test_answers_that_no_fleet_could_give_forfeit_at_once(cheat, answer, most_calls):
    room = begun(new_room())
    room.devices[cheat].aim = lambda match: b"\x00"  # so that the liar does not simply win
    lie(room.devices[cheat], lambda square, truth: answer)
    match = finish(room).devices[1 - cheat].session.match
    assert (match.liars, match.winner) == ([cheat], 1 - cheat)
    assert match.waters[1 - cheat].shots == most_calls
    assert list(audit(room.devices[1 - cheat]).charges) == [cheat]


@pytest.mark.parametrize("forgery", ["call", "answer", "seal", "dice"])
def test_a_guest_refuses_what_the_host_forges(forgery):
    room = new_room()
    host, guest = room.devices
    if forgery == "call":
        turn_of(room, guest).host.session.append(b"\x00\x00")
    elif forgery == "answer":
        guest.hide = lambda rules: Fleet(rules, ROWS)
        turn_of(room, host).host.session.call(b"\x77")
        host.session.append(bytes((events.ANSWERS, events.HIT)))
    elif forgery == "seal":
        seated(room).host.session.append(b"\x41" + bytes(16))
    else:
        seals = seated(room).host.session.party.seals
        dice = seals.dice
        seals.dice = lambda: dice() and b"\x30\x05" + bytes(7)
    assert room.run(60_000, lambda: guest.session.party.differs and host.session.party.differs)
    refused = next(events.events_in(host.session.log, len(guest.session.log)))
    assert refused[0] == {"call": 0x00, "answer": 0x10, "seal": 0x41, "dice": 0x30}[forgery]
    assert not audit(guest).charges


def test_the_host_refuses_what_a_guest_offers_for_other_seats():
    room = seated(new_room(people=(1, 1, 1)))
    think(room, math.inf)
    for offer in (b"\x20", b"\x22", b"\x40" + bytes(16), b"\x42" + bytes(16), b"\x30" + bytes(8)):
        tell(room.host, frames.REPLY, b"\x01" + place(room.host) + offer)
    room.run(1000)
    assert not room.host.session.log
    think(room, 300)
    log = bytes(turn_of(room, room.host).host.session.log)
    tell(room.host, frames.REPLY, b"\x01" + place(room.host) + b"\x00\x00")
    room.run(1000)
    assert room.host.session.log == log


@either
def test_a_false_inner_cannot_choose_the_dice(cheat):
    room = seated(new_room())
    session = room.devices[cheat].session
    opening.place(session, cheat, Fleet(session.match.rules, ROWS))
    false = bytes((events.INNER | cheat,)) + bytes(16)
    session.party.commitments[cheat][events.INNER] = false
    apply, published = session.referee, session.party.seals.published
    session.referee = lambda e: published.update({e[0]: e}) if e == false else apply(e)
    room.run(30_000)
    honest = room.devices[1 - cheat].session
    assert honest.match.caller == NOBODY and false not in honest.log


def test_no_fleet_or_salt_is_sent_before_the_end():
    room = new_room("ir", people=(1, 2, 1))
    heard = overhear(room)
    early = []
    tap = room.tap

    def sort_out(uart, data):
        tap(uart, data)
        if not (room.host.session and room.host.session.match.over):
            early[:] = heard

    room.tap = sort_out
    finish(room)
    before, ever = (b"".join(frame for _, frame in each) for each in (early, heard))
    for session in room.sessions():
        for promised in session.party.commitments.values():
            salt, spots = promised[events.REVEAL][1:17], promised[events.REVEAL][17:27]
            assert salt + spots in ever
            assert salt[:6] not in before and spots[:6] not in before


def test_a_silent_sinking_has_the_bytes_and_timing_of_a_hit():
    def traffic(spots):
        room = new_room("ir", people=(1, 1, 1))
        room.devices[1].hide = lambda rules: Fleet(rules, bytes.fromhex(spots))
        begun(room)
        think(room, math.inf)
        room.run(5000)
        match_id, sent = room.host.session.party.match_id, []
        heard = overhear(room)
        tap = room.tap
        room.tap = lambda uart, data: (tap(uart, data), sent.append((room.now, len(data))))
        for square in (b"\x00", b"\x00", b"\x01", b"\x01"):
            next(s for s in room.sessions() if s.may_call()).call(square)
            room.run(5000)
        # The running hash covers the seals, which differ with the fleet.
        bodies = [frames.parse(match_id, frame)[1] for _, frame in heard]
        first = len(room.host.lines) - 4
        return sent, [body[:3] + body[5:] for body in bodies], room.host.lines[first:]

    sunk, only_hit = traffic("9000 7000 5000 0000 3000"), traffic("9000 0000 5000 7000 3000")
    assert sunk == only_hit
    assert any("hit Dad" in line for line in sunk[2][2:])
