"""Checked records, appended onto blank flash so that a power cut can tear only the last.

A call or an answer is a short record of one or two bytes. All others are long:

    head, length, payload, check (3)

Every byte outside a payload and its check has even parity, so no single flipped bit can pass. No
record ends in 0xFF, so one that does was torn. docs/save-format.md has the details.
"""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.store.memory import Memory

VERSION = 3
MAGIC = b"PFJ"
HEADER = MAGIC + bytes((VERSION,))
SIZE = 4096
BLANK = 0xFF
PAGE = 256  # the most that is read or written in one piece, so that any heap has room for it

# The kinds of record. The first two are short, and hold the second byte of their event.
CALL, ANSWERS, VALUES, EVENT, RETRACT, UPGRADE = range(6)
FIRST_TINY, FIRST_LONG = 96, 112  # the lowest heads of the one-byte form, and of the long one
DIGIT = 127  # lengths are in this base, since seven ones and their parity would be a blank byte
CHECK_BYTES = 3
LONGEST_PAYLOAD = 4 * DIGIT - 1
CHAIN_MODULUS = 32749  # the largest prime of 15 bits, so that a chain stays a small int
_CHECK_MASK = 0x3FFFFF  # two bits short, so that a check's last byte can never be blank


class Journal:
    """The end of a journal. It has no room until `end` is set, by reading or by rewriting it."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.size = self.end = min(len(memory), SIZE)
        self.chain = 0  # what the next short record's check starts from
        # Where every write erases, this is given the memory as it is about to be.
        self.before_write: Callable[[bytes], object] | None = None

    def free(self) -> int:
        """How many bytes of records can be appended without an erase."""
        return self.size - max(self.end, len(HEADER))

    def append(self, kind: int, payload: bytes) -> None:
        """Write one record. The caller has made sure that `record_size` bytes are free."""
        record, self.chain = encode(kind, payload, self.chain)
        record = record if self.end else HEADER + record
        if self.before_write:
            self.before_write(bytes(self.memory[: self.end]) + record)
        self.write(record)

    def write(self, data: bytes) -> None:
        """Put bytes at the end, as they are."""
        self.memory[self.end : self.end + len(data)] = data
        self.end += len(data)


def encode(kind: int, payload: bytes, chain: int) -> tuple[bytes, int]:
    """A record's bytes, and the chain after it."""
    if len(payload) > LONGEST_PAYLOAD:
        raise ValueError("too much for one record")
    if kind >= VALUES:
        high, low = divmod(len(payload), DIGIT)
        body = bytes((even(FIRST_LONG + 4 * (kind - VALUES) + high), even(low))) + payload
        check = crc32(body) & _CHECK_MASK
        return body + check.to_bytes(CHECK_BYTES, "little"), check % CHAIN_MODULUS
    value = kind << 8 | payload[0]
    chain = (chain * 613 + value * 37 + 1) % CHAIN_MODULUS
    if kind == ANSWERS and payload[0] < 2:  # a plain miss or hit
        return bytes((even(FIRST_TINY + 8 * payload[0] + chain % 8),)), chain
    # Each byte has a part of the value, and in the room that is left a part of the check.
    return bytes((even(3 * (value >> 4) + chain % 3), even(7 * (value & 15) + chain % 7))), chain


def even(bits: int) -> int:
    """Seven bits, with a parity bit on top that makes the number of ones even."""
    odd = bits ^ bits >> 4
    odd ^= odd >> 2
    return bits | (odd ^ odd >> 1) << 7 & 0x80


def record_size(kind: int, payload: bytes) -> int:
    """How many bytes a record takes."""
    if kind >= VALUES:
        return 2 + len(payload) + CHECK_BYTES
    return 1 if kind == ANSWERS and payload[0] < 2 else 2


def event_record(event: bytes) -> tuple[int, bytes]:
    """The kind and payload that an event is saved as."""
    is_short = event[0] in (CALL << 4, ANSWERS << 4)
    return (event[0] >> 4, event[1:]) if is_short else (EVENT, event)


def item(key: int, value: bytes) -> bytes:
    """One value, as a VALUES record holds it."""
    return bytes((key, len(value))) + value
