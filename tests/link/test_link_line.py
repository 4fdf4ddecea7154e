"""The line code, frames and SHA-256, and the bytes of version 1."""

import hashlib
import random

import pytest

from board_sim.wires import Air
from pocketfleet.link import frames, seals, sha256
from pocketfleet.link.media import CABLE, INFRARED
from pocketfleet.link.wire import LONGEST_FRAME, MOST_HOPS, Wire, encode

MATCH_ID = bytes.fromhex("01020304")
FRAME = frames.build(MATCH_ID, frames.LOG, b"a body")


def heard(line):
    return Wire(INFRARED).receive(line, 0)


def test_no_burst_is_longer_than_two_bits():
    air = Air(2)
    for hops in range(MOST_HOPS + 1):
        air.send(0, encode(bytes(range(256)) * 3, hops), 0)
    air.advance(1e6)
    assert air.longest_burst_bits == 2


def test_frames_of_every_length_come_back_in_any_pieces():
    chance, wire = random.Random(1), Wire(INFRARED)
    for length in range(1, LONGEST_FRAME + 1):
        frame = chance.randbytes(length)
        line = encode(frame)
        cut = chance.randrange(len(line))
        assert wire.receive(line[:cut], 0) + wire.receive(line[cut:], 0) == [frame]


@pytest.mark.parametrize(
    "junk",
    [encode(FRAME)[:-1], encode(FRAME)[1:], encode(bytes(LONGEST_FRAME + 1)), bytes(500)],
    ids=["truncated", "headless", "oversized", "zeros"],
)
def test_junk_is_dropped_and_does_not_spoil_the_next_frame(junk):
    assert heard(junk + encode(FRAME)) == [FRAME]


def test_a_stray_pulse_of_light_inside_a_frame_is_harmless():
    line = encode(FRAME)
    assert heard(line[:5] + b"\xff" + line[5:]) == [FRAME]


def test_no_flipped_bit_or_lost_byte_changes_what_is_read():
    line = encode(FRAME)
    spoiled = [line[:at] + line[at + 1 :] for at in range(len(line))]
    for at in range(len(line)):
        spoiled += [line[:at] + bytes((line[at] ^ 1 << bit,)) + line[at + 1 :] for bit in range(8)]
    read = {frames.parse(MATCH_ID, frame) for each in spoiled for frame in heard(each)}
    assert read - {(frames.LOG, b"a body")} == {(frames.GARBLED, b"")}


def test_a_frame_of_another_match_is_garbled():
    assert frames.parse(frames.rematch_id(MATCH_ID), FRAME) == (frames.GARBLED, b"")


def test_a_frame_with_no_owner_goes_round_a_ring_only_so_often():
    line, stops = encode(FRAME, MOST_HOPS), 0
    while line:
        wire = Wire(CABLE)
        assert wire.receive(line, 0) == [FRAME]
        line, stops = wire.outgoing(0), stops + 1
    assert stops == 5


def test_infrared_waits_for_a_frame_in_the_air_but_not_for_ever():
    wire, start = Wire(INFRARED), encode(b"")[:1]
    wire.send(FRAME, 0)
    for now in range(0, 5000, 5):
        wire.receive(start, now)
        if wire.outgoing(now):
            break
    assert now == 600


def test_the_fallback_sha256_is_hashlibs():
    chance = random.Random(1)
    for length in [*range(130), 1000]:
        data = chance.randbytes(length)
        assert sha256.sha256(data) == hashlib.sha256(data).digest()


def test_seals_are_the_documented_hashes():
    secret = bytes(range(26))
    inner = hashlib.sha256(MATCH_ID + b"\x02" + secret + bytes(4)).digest()[:16]
    assert sorted(seals.commitments(MATCH_ID, 2, secret).values()) == [
        b"\x42" + hashlib.sha256(inner).digest()[:16],
        b"\x52" + inner,
        b"\x62" + secret + bytes(4),
    ]
