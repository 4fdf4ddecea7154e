"""Checked records, appended onto blank flash so that a power cut can tear only the last.

A record's last byte is never 0xFF, so one that ends so was torn, and is skipped. Each check also
covers all the records before it. A journal of format 1 is not rewritten to bring it up to date,
which a power cut could spoil: one more record says that the rest is in format 2.
"""

from __future__ import annotations

from pocketfleet.store import format1, format2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.store.memory import Memory

VERSION = 2
HEADER = b"PFJ" + bytes((VERSION,))
SIZE = 4096
SHORT_KINDS = 2  # kinds 0 and 1 hold one byte: the CALL and ANSWERS events
VALUES = 2
EVENT = 3
RETRACT = 4  # takes back so many bytes of events, and may change one byte of the rest
UPGRADE = 5  # names the format of all the records after it
LONGEST_PAYLOAD = 507
_UPGRADE_BYTES = 5
_BLANK = 0xFF
_PAGE = 256  # the most that is read or written in one piece, so that any heap has room for it

SOUND, DAMAGED, FOREIGN, NEWER, WIPED = range(5)  # health; WIPED is an erase that was cut short


class Journal:
    """Reading `records` sets `health` and finds the end; then it can be appended to."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.size = min(len(memory), SIZE)
        self.health = SOUND
        self.version = VERSION  # of the records at its end
        self.end = 0
        self._chain = 0

    def free(self) -> int:
        """How many bytes of records can be appended without an erase."""
        used = max(self.end, len(HEADER)) + (_UPGRADE_BYTES if self.version == 1 else 0)
        return max(0, self.size - used) if self.health == SOUND else 0

    def append(self, kind: int, payload: bytes) -> None:
        """Write one record; the caller has made sure that `record_size` bytes are free."""
        if len(payload) > LONGEST_PAYLOAD:
            raise ValueError("too much for one record")
        if self.version == 1:
            self._write(self._encode(UPGRADE, HEADER[-1:]))
            self.version = VERSION
        self._write((b"" if self.end else HEADER) + self._encode(kind, payload))

    def records(self) -> Iterator[tuple[int, bytes]]:
        """The kind and payload of each record, up to the first that is damaged."""
        memory, size = self.memory, self.size
        self.end = self._chain = 0
        header = bytes(memory[: len(HEADER)])
        if header[:-1] != HEADER[:-1] or not 0 < header[-1] <= VERSION:
            self.version, self.health = VERSION, self._judge(header)
            return
        self.version, at = header[-1], len(HEADER)
        whole = self.version == 1  # format 1 could leave a header with nothing after it
        while at < size and memory[at] != _BLANK:
            split = format1.split if self.version == 1 else format2.split
            kind, payload, end = split(memory, at, memory[at + 1] if at + 1 < size else _BLANK)
            if not 0 < end <= size:
                break
            if memory[end - 1] != _BLANK:
                if self._encode(kind, payload) != memory[at:end]:
                    break
                whole = True
                if kind != UPGRADE:
                    yield kind, payload
                elif payload == HEADER[-1:]:
                    self.version = VERSION
                else:
                    self.health = NEWER
                    return
            at = end
        self.end = at
        self.health = DAMAGED if not self._all(b"\xff", at) else SOUND if whole else WIPED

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
        self.end, self._chain, self.health, self.version, page = 0, 0, SOUND, VERSION, HEADER
        for kind, payload in records:
            page += self._encode(kind, payload)
            if len(page) >= _PAGE:
                self._write(page)
                page = b""
        if page:
            self._write(page)

    def _judge(self, header: bytes) -> int:
        """The health of a memory that does not start with a header that we know."""
        if self._all(b"\xff", 0):
            return SOUND
        if self._all(b"\0", 0):  # as a new ESP32's is: nothing to tell of, but no room either
            self.end = self.size
            return SOUND
        if header[0] == _BLANK or (header[0] == HEADER[0] and self._all(b"\xff", 3)):
            return WIPED
        return NEWER if header[:-1] == HEADER[:-1] and VERSION < header[-1] < _BLANK else FOREIGN

    def _encode(self, kind: int, payload: bytes) -> bytes:
        encode = format1.encode if self.version == 1 else format2.encode
        record, self._chain = encode(kind, payload, self._chain)
        return record

    def _write(self, data: bytes) -> None:
        self.memory[self.end : self.end + len(data)] = data
        self.end += len(data)

    def _all(self, byte: bytes, start: int) -> bool:
        for at in range(start, self.size, _PAGE):
            piece = self.memory[at : min(at + _PAGE, self.size)]
            if piece.count(byte) != len(piece):
                return False
        return True


def record_size(kind: int, payload: bytes) -> int:
    """How many bytes a record takes."""
    if kind >= SHORT_KINDS:
        return len(payload) + 4
    return 1 if kind and payload[0] < 2 else 2


def event_record(event: bytes) -> tuple[int, bytes]:
    """The kind and payload that an event is saved as."""
    return (event[0] >> 4, event[1:]) if event[0] in (0x00, 0x10) else (EVENT, event)
