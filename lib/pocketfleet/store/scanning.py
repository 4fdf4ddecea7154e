"""Going through a journal's records, for as long as they pass their checks."""

from __future__ import annotations

from pocketfleet.store.journal import (
    ANSWERS,
    BLANK,
    CHECK_BYTES,
    DIGIT,
    FIRST_LONG,
    FIRST_TINY,
    HEADER,
    MAGIC,
    PAGE,
    SIZE,
    UPGRADE,
    VALUES,
    VERSION,
    encode,
    even,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.store.memory import Memory

    Record = tuple[int, bytes]  # a kind and a payload


_WITHOUT_PARITY = 0x7F


class Scan:
    """A place in a journal of today's format. `records` moves it on."""

    check_bytes = CHECK_BYTES

    def __init__(self, memory: Memory, version: int = VERSION) -> None:
        self.memory, self.version = memory, version
        self.size = min(len(memory), SIZE)
        self.at, self.chain = len(HEADER), 0
        self.has_passed = False  # whether any record has passed its check

    def records(self) -> Iterator[Record]:
        """Each whole record, up to the end, to damage, or to a format that is not known here."""
        memory = self.memory
        while self.at < self.size and memory[self.at] != BLANK and self.version <= VERSION:
            kind, payload, end = self.split(self.at)
            if not 0 < end <= self.size:
                return
            if memory[end - 1] == BLANK:  # torn by a power cut
                self.at = end
                continue
            record, chain = self.encode(kind, payload)
            if record != memory[self.at : end]:
                return
            self.at, self.chain, self.has_passed = end, chain, True
            if kind != UPGRADE:
                yield kind, payload
            else:  # release 0.2 went on in format 2 after format 1; any other upgrade is unknown
                self.version = 2 if payload == b"\2" and self.version == 1 else BLANK

    def at_end(self) -> bool:
        """Whether all the rest is blank."""
        return is_all(self.memory, BLANK, self.at)

    def split(self, at: int) -> tuple[int, bytes, int]:
        """The kind, payload and end of a record, unchecked. Its end is 0 if it cannot be one."""
        first, second = self.memory[at], self.memory[at + 1] if at + 1 < self.size else BLANK
        head, low = first & _WITHOUT_PARITY, second & _WITHOUT_PARITY
        if first != even(head):
            return 0, b"", 0
        if FIRST_TINY <= head < FIRST_LONG:
            return ANSWERS, bytes((head >> 3 & 1,)), at + 1
        if head < FIRST_TINY or second == BLANK:
            value = head // 3 << 4 | low // 7 & 15
            return value >> 8 & 1, bytes((value & 0xFF,)), at + 2
        if second != even(low):
            return 0, b"", 0
        stop = at + 2 + head % 4 * DIGIT + low
        kind = VALUES + (head - FIRST_LONG) // 4
        return kind, bytes(self.memory[at + 2 : stop]), stop + self.check_bytes

    def encode(self, kind: int, payload: bytes) -> tuple[bytes, int]:
        """The bytes that a record must have here, and the chain after it."""
        return encode(kind, payload, self.chain)


def version_of(memory: Memory) -> int:
    """The format that the header names, or 0 if there is no header."""
    version = memory[len(MAGIC)]
    return version if memory[: len(MAGIC)] == MAGIC and version != BLANK else 0


def is_all(memory: Memory, byte: int, start: int = 0) -> bool:
    """Whether every byte of the journal's space, from an offset on, is this one."""
    size = min(len(memory), SIZE)
    for at in range(start, size, PAGE):
        piece = memory[at : min(at + PAGE, size)]
        if piece.count(bytes((byte,))) != len(piece):
            return False
    return True
