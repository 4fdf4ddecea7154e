"""Checked records, appended onto blank flash so that a power cut can tear only the last.

After the header come short records, for the two-byte events, and long ones:

    value, kind << 6 | check                    value is below LONG
    LONG + kind, length, payload, check, check

A record's last byte is never 0xFF, so one that ends so was torn, and is skipped. Each check
also covers all the records before it. docs/save-format.md has the details.
"""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.memory import Memory

VERSION = 1
HEADER = b"PFJ" + bytes((VERSION,))
LONG = 0xF3  # five base-3 answers reach 0xF2
SHORT_KINDS = 2  # kinds 0 and 1 hold one byte: the CALL and ANSWERS events
VALUES = 2
EVENT = 3
RETRACT = 4  # takes back so many bytes of events: an offer that the host did not take
MATCH = 0x80  # the key that, when it is set, forgets all higher keys and all events
LONG_OVERHEAD = 4
_CHAIN_MODULUS = 32749  # a prime that keeps the last byte's top bit clear

SOUND, DAMAGED, FOREIGN, NEWER = range(4)  # health


class Journal:
    """`reading.records` sets `health` and finds the end; then it can be appended to."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.size = min(len(memory), 4096)
        self.health = SOUND
        self.end = 0
        self.chain = 0

    def free(self) -> int:
        """How many bytes of records can be appended without an erase."""
        return self.size - max(self.end, len(HEADER)) if self.health == SOUND else 0

    def append(self, kind: int, payload: bytes) -> None:
        """Write one record; the caller has made sure that `record_size` bytes are free."""
        data = (b"" if self.end else HEADER) + self.encode(kind, payload)
        self.memory[self.end : self.end + len(data)] = data
        self.end += len(data)

    def encode(self, kind: int, payload: bytes) -> bytes:
        """The bytes of the next record, which moves the chain of checks on."""
        if kind < SHORT_KINDS:
            self.chain = (self.chain * 613 + (kind << 8 | payload[0]) * 37 + 1) % _CHAIN_MODULUS
            return bytes((payload[0], kind << 6 | self.chain % 61))
        body = bytes((LONG + kind - SHORT_KINDS, len(payload))) + payload
        self.chain = crc32(body, self.chain) % _CHAIN_MODULUS
        return body + self.chain.to_bytes(2, "little")


def record_size(kind: int, payload: bytes) -> int:
    """How many bytes a record takes."""
    return 2 if kind < SHORT_KINDS else len(payload) + LONG_OVERHEAD


def event_record(event: bytes) -> tuple[int, bytes]:
    """The kind and payload that an event is saved as."""
    return (event[0] >> 4, event[1:]) if len(event) == 2 else (EVENT, event)
