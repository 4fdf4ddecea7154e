"""Bad input: whatever arrives, nothing crashes, nothing grows, and the match goes on."""

import random
import tracemalloc
from binascii import crc32

import pytest

from pocketfleet.link import frames
from pocketfleet.link.finder import Finder
from pocketfleet.link.lobby import Lobby
from pocketfleet.link.media import CABLE, INFRARED
from pocketfleet.link.ping import Pinger
from pocketfleet.link.wire import Wire, encode
from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.codec import encode_seats
from pocketfleet.rules.rulesets import FAMILY, make_rules
from pocketfleet.rules.setup import Seat
from pocketfleet.store.reading import open_save
from support.link import begun, finish, new_room, place, seated, tell, think, turn_of

MATCH_ID, TOKEN = b"game", b"tok"


def wires():
    return Wire(CABLE), Wire(INFRARED)


def mutated(chance, body):
    body = bytearray(body)
    for _ in range(chance.randrange(3)):
        at = chance.randrange(len(body) + 1)
        body[at : at + chance.randrange(3)] = chance.randbytes(chance.randrange(3))
    return bytes(body[: chance.choice((99, 99, chance.randrange(20)))])


def growth(job, rounds):
    """Bytes that are still held after many rounds, beyond those held after the first few."""
    tracemalloc.start()
    try:
        for now in range(rounds):
            job(now)
            if now == rounds // 4:
                before = tracemalloc.get_traced_memory()[0]
        return tracemalloc.get_traced_memory()[0] - before
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("infrared", [False, True])
def test_random_bytes_make_no_frame_and_take_no_memory(infrared):
    chance, wire = random.Random(1), Wire(INFRARED if infrared else CABLE)

    def job(now):
        line = mutated(chance, encode(chance.randbytes(chance.randrange(90)), chance.randrange(5)))
        for frame in wire.receive(line + chance.randbytes(10), now):
            assert frames.parse(MATCH_ID, frame)[0] == frames.GARBLED

    assert growth(job, 600) < 1000


def test_the_lobby_finder_and_pinger_take_any_intact_frame():
    chance, pair = random.Random(2), wires()
    lobby = Lobby(MATCH_ID, make_rules(FAMILY), [Seat("Mom")], pair, Chance(b""))
    finder, pinger = Finder(TOKEN, pair, Chance(b"")), Pinger(TOKEN, pair, Chance(b""))
    seats = encode_seats([Seat("Mom"), Seat("Dad", handheld=1)])
    beacon = MATCH_ID + b"\x40\x41" + TOKEN + seats[:4]
    finder.hear(pair[0], frames.build(frames.PUBLIC, frames.BEACON, beacon), 0)
    finder.join(finder.listings[0], [Seat("Dad")], 0)
    samples = [
        (frames.PUBLIC, frames.BEACON, beacon),
        (frames.PUBLIC, frames.PING, b"abc\x01\0\0"),
        (MATCH_ID, frames.JOIN, TOKEN + seats),
        (MATCH_ID, frames.START, TOKEN + b"\x01\x40" + seats),
    ]

    def job(now):
        match_id, kind, body = chance.choice(samples)
        if chance.random() < 0.2:
            kind, body = chance.randrange(16), chance.randbytes(chance.randrange(75))
        for talker in (lobby, finder, pinger):
            talker.hear(pair[0], frames.build(match_id, kind, mutated(chance, body)), now * 20)
            talker.speak(now * 20)
        assert len(lobby.all_seats()) <= 6 and len(finder.listings) <= 5
        assert 0 <= (pinger.quality() or 0) <= 100

    assert growth(job, 3000) < 6000


@pytest.mark.parametrize("people", [(1, 1), (2, 2, 1)])
@pytest.mark.parametrize("victim", [0, 1])
def test_a_host_and_a_guest_take_any_intact_frame(victim, people):
    chance, taken = random.Random(3), 0
    for seed in range(12):
        room = (begun if seed % 3 else seated)(
            new_room(code=seed % 4 << 4, people=people, seed=seed)
        )
        device = room.devices[victim]
        party, before = device.session.party, len(device.session.log)
        for _ in range(150):
            offer = b""
            for _ in range(chance.randrange(4)):
                first = chance.choice((0, 0, 1, 1, 1, 3, 4, 5, 6, 7)) << 4 | chance.choice(
                    (0, 0, 1, 2, 9)
                )
                first = events.RESIGN | chance.randrange(8) if chance.random() < 0.01 else first
                rest = max(0, events.event_length(first) - 1)
                offer += bytes(
                    [first, *(chance.choice((0, 1, 2, chance.randrange(256))) for _ in range(rest))]
                )
            body = bytes((chance.choice((1, 1, 2, chance.randrange(256))),)) + place(device) + offer
            kind = chance.choice([frames.LOG if victim else frames.REPLY] * 20 + list(range(16)))
            match_id = chance.choice([party.match_id] * 20 + [frames.rematch_id(party.match_id)])
            frame = frames.build(
                match_id, kind, mutated(chance, body) if chance.random() < 0.3 else body
            )
            party.hear(party.wires[0], frame, room.now)
            party.differs = party.rematch_id = False  # so that the next frame gets as far
            room.now += 1
            device.step(room.now)
        log = device.session.log
        assert open_save(device.flash).log.startswith(log)
        taken += len(log) - before
    assert taken  # or the frames never got past the first check


@pytest.mark.parametrize(
    "offer",
    [b"\x00\x0f", b"\x01\x00", b"\x00", b"\x11\x01", b"\x29", b"\x41" + bytes(16), b"\xf0\x00"],
    ids=[
        "off grid",
        "call with a seat",
        "cut",
        "undue answer",
        "no seat",
        "second seal",
        "no kind",
    ],
)
def test_the_host_ignores_an_illegal_event(offer):
    room = new_room()
    guest = room.devices[1]
    log = bytes(turn_of(room, guest).host.session.log)
    tell(room.host, frames.REPLY, b"\x01" + place(guest) + offer)
    room.run(1000)
    assert room.host.session.log == log
    think(room, 300)
    finish(room)


def test_a_guest_ignores_an_answer_that_its_journal_could_not_hold():
    room = new_room()
    guest = room.devices[1]
    turn_of(room, guest).connect("none")
    guest.session.call(b"\x00")
    tell(guest, frames.LOG, b"\x01" + place(guest) + b"\x00\x00\x10\xf5")
    room.run(1000)
    assert guest.session.log.endswith(b"\x00\x00")
    assert open_save(guest.flash).log == guest.session.log


@pytest.mark.parametrize("medium", ["cable", "ir"])
def test_a_match_goes_on_through_noise(medium):
    room = new_room(medium)
    room.cable.noise_per_second = room.air.noise_per_second = 5
    assert finish(room).host.session.match.calls > 10


def test_a_match_goes_on_while_somebody_works_a_tv_remote():
    room = new_room("ir")
    # As a 2400-baud UART reads an NEC code: a long leader, then pulses a little over a bit long.
    burst = bytes.fromhex("00 00 00 da 5a 6b ad de 7b ef bd 5a 6b ad de f7 fe")
    for _ in range(2000):
        for station in room.air.stations:
            station.inbox.extend(burst)
        if room.run(700, room.finished):
            break
    assert room.finished()


def test_two_matches_share_the_air():
    rooms = [begun(new_room("ir", seed=seed)) for seed in (1, 2)]
    for room, other in (rooms, rooms[::-1]):
        room.tap = lambda _, data, other=other: [s.inbox.extend(data) for s in other.air.stations]
    for _ in range(6000):
        if all([room.run(100, room.finished) for room in rooms]):
            break
    assert all(room.finished() for room in rooms)
    assert rooms[0].host.session.log != rooms[1].host.session.log


def test_a_beacon_of_another_version_is_noticed_and_not_listed():
    finder, pair = Finder(TOKEN, wires(), Chance(b"")), wires()
    finder.hear(pair[0], b"\x30 only noise", 0)
    assert not finder.other_version
    frame = b"\x30 a layout that we cannot know"
    finder.hear(pair[0], frame + crc32(frame, crc32(frames.PUBLIC)).to_bytes(4, "little"), 0)
    assert finder.other_version == 3 and not finder.listings
