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
    from collections.abc import Iterator

    from pocketfleet.store.memory import Memory

VERSION = 1
HEADER = b"PFJ" + bytes((VERSION,))
SIZE = 4096
LONG = 0xF3  # five base-3 answers reach 0xF2
SHORT_KINDS = 2  # kinds 0 and 1 hold one byte: the CALL and ANSWERS events
VALUES = 2
EVENT = 3
RETRACT = 4  # takes back so many bytes of events: an offer that the host did not take
LONG_OVERHEAD = 4
LONGEST_PAYLOAD = 254
_CHAIN_MODULUS = 32749  # a prime that keeps the last byte's top bit clear
_BLANK = 0xFF
_PAGE = 256  # the most that is read or written in one piece, so that any heap has room for it

SOUND, DAMAGED, FOREIGN, NEWER = range(4)  # health


class Journal:
    """Reading `records` sets `health` and finds the end; then it can be appended to."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.size = min(len(memory), SIZE)
        self.health = SOUND
        self.end = 0
        self.chain = 0

    def free(self) -> int:
        """How many bytes of records can be appended without an erase."""
        return self.size - max(self.end, len(HEADER)) if self.health == SOUND else 0

    def append(self, kind: int, payload: bytes) -> None:
        """Write one record; the caller has made sure that `record_size` bytes are free."""
        self._write((b"" if self.end else HEADER) + self.encode(kind, payload))

    def encode(self, kind: int, payload: bytes) -> bytes:
        """The bytes of the next record, which moves the chain of checks on."""
        if kind < SHORT_KINDS:
            self.chain = (self.chain * 613 + (kind << 8 | payload[0]) * 37 + 1) % _CHAIN_MODULUS
            return bytes((payload[0], kind << 6 | self.chain % 61))
        body = bytes((LONG + kind - SHORT_KINDS, len(payload))) + payload
        self.chain = crc32(body, self.chain) % _CHAIN_MODULUS
        return body + self.chain.to_bytes(2, "little")

    def records(self) -> Iterator[tuple[int, bytes]]:
        """The kind and payload of each record, up to the first that is damaged."""
        memory, size = self.memory, self.size
        self.end = self.chain = 0
        header = bytes(memory[: len(HEADER)])
        if header != HEADER:
            self.health = SOUND if self._blank_from(0) else FOREIGN
            if header.startswith(HEADER[:-1]) and VERSION < header[-1] < _BLANK:
                self.health = NEWER
            return
        at = len(HEADER)
        while at + 1 < size and memory[at] != _BLANK:
            first, second = memory[at], memory[at + 1]
            is_long = first >= LONG and second != _BLANK
            end = at + (second + LONG_OVERHEAD if is_long else 2)
            if end > size:
                break
            if memory[end - 1] != _BLANK:
                kind = first - LONG + SHORT_KINDS if is_long else second >> 6 & 1
                payload = bytes(memory[at + 2 : end - 2] if is_long else (first,))
                if self.encode(kind, payload) != memory[at:end]:
                    break
                yield kind, payload
            at = end
        self.end = at
        self.health = SOUND if self._blank_from(at) else DAMAGED

    def rewrite(self, records: Iterator[tuple[int, bytes]], spare: bytearray) -> None:
        """Erase, and write these records. Power lost meanwhile loses those not yet written.

        Erasing takes a large block of 0xFF, which is borrowed from the unused end of `spare`.
        """
        used = len(spare)
        while len(spare) < SIZE:
            spare.extend(b"\xff" * min(_PAGE, SIZE - len(spare)))
        for at in range(0, self.size, SIZE - used):
            length = min(SIZE - used, self.size - at)
            self.memory[at : at + length] = memoryview(spare)[used : used + length]
        spare[used:] = b""
        self.end, self.chain, self.health, page = 0, 0, SOUND, HEADER
        for kind, payload in records:
            page += self.encode(kind, payload)
            if len(page) >= _PAGE:
                self._write(page)
                page = b""
        if page:
            self._write(page)

    def _write(self, data: bytes) -> None:
        self.memory[self.end : self.end + len(data)] = data
        self.end += len(data)

    def _blank_from(self, start: int) -> bool:
        for at in range(start, self.size, _PAGE):
            piece = self.memory[at : min(at + _PAGE, self.size)]
            if piece.count(b"\xff") != len(piece):
                return False
        return True


def record_size(kind: int, payload: bytes) -> int:
    """How many bytes a record takes."""
    return 2 if kind < SHORT_KINDS else len(payload) + LONG_OVERHEAD


def event_record(event: bytes) -> tuple[int, bytes]:
    """The kind and payload that an event is saved as."""
    return (event[0] >> 4, event[1:]) if len(event) == 2 else (EVENT, event)
