"""What a frame holds: `version << 4 | kind`, a body, and a CRC-32 seeded with the match id.

Damage, noise and the match at the next table all fail the CRC, and so are only delay.
"""

from __future__ import annotations

from binascii import crc32

VERSION = 2  # the newest; a match is played in the oldest that can hold its rules
BEACON, JOIN, START, LOG, REPLY, DIFFER, PING = 0, 1, 2, 3, 4, 5, 6
OTHER_VERSION, GARBLED = -1, -2
PUBLIC = bytes(4)  # the id on beacons, which everybody must be able to check
ID_BYTES, TOKEN_BYTES = 4, 3
MOST_EVENT_BYTES = 62  # two reveals
PLACE_BYTES = 4  # see `place_in`
_CRC_BYTES = 4


def build(match_id: bytes, kind: int, body: bytes, version: int = 1) -> bytes:
    """A frame, ready for a wire."""
    frame = bytes((version << 4 | kind,)) + body
    return frame + _check(match_id, frame)


def parse(match_id: bytes, frame: bytes) -> tuple[int, bytes]:
    """The kind and body of a frame; the kind is GARBLED unless it is intact and of this match."""
    if len(frame) <= _CRC_BYTES or _check(match_id, frame[:-_CRC_BYTES]) != frame[-_CRC_BYTES:]:
        return GARBLED, b""
    kind = frame[0] & 15 if 0 < frame[0] >> 4 <= VERSION else OTHER_VERSION
    return kind, frame[1:-_CRC_BYTES]


def place_in(log: bytearray, position: int) -> bytes:
    """A position in a log, and a running hash of all that comes before it."""
    running = crc32(memoryview(log)[:position]) & 0xFFFF
    return position.to_bytes(2, "little") + running.to_bytes(2, "little")


def rematch_id(match_id: bytes) -> bytes:
    """The id of the next match between the same seats, which every one of them can work out."""
    return crc32(match_id).to_bytes(ID_BYTES, "little")


def _check(match_id: bytes, frame: bytes) -> bytes:
    return crc32(frame, crc32(match_id)).to_bytes(_CRC_BYTES, "little")
