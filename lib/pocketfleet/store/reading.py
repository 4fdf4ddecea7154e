"""Reading the journal back, whatever a power cut or another program has left in it."""

from __future__ import annotations

from pocketfleet.store.journal import (
    DAMAGED,
    EVENT,
    FOREIGN,
    HEADER,
    LONG,
    LONG_OVERHEAD,
    MATCH,
    NEWER,
    RETRACT,
    SHORT_KINDS,
    SOUND,
    VALUES,
    VERSION,
    Journal,
)
from pocketfleet.store.values import items_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_BLANK = 0xFF


def records(journal: Journal) -> Iterator[tuple[int, bytes]]:
    """The kind and payload of each record, up to the first that is damaged."""
    memory, size = journal.memory, journal.size
    journal.end = journal.chain = 0
    header = bytes(memory[: len(HEADER)])
    if header != HEADER:
        journal.health = SOUND if _blank_from(journal, 0) else FOREIGN
        if header.startswith(HEADER[:-1]) and VERSION < header[-1] < _BLANK:
            journal.health = NEWER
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
            if journal.encode(kind, payload) != memory[at:end]:
                break
            yield kind, payload
        at = end
    journal.end = at
    journal.health = SOUND if _blank_from(journal, at) else DAMAGED


def saved_log(journal: Journal) -> bytearray:
    """The events of the latest match."""
    log = bytearray()
    for kind, payload in records(Journal(journal.memory)):
        if kind < SHORT_KINDS:
            log.append(kind << 4)
        if kind < SHORT_KINDS or kind == EVENT:
            log.extend(payload)
        elif kind == RETRACT:
            log = log[: -sum(payload)]
        elif kind == VALUES and MATCH in dict(items_in(payload)):
            log = bytearray()
    return log


def _blank_from(journal: Journal, start: int) -> bool:
    for at in range(start, journal.size, 256):
        piece = journal.memory[at : min(at + 256, journal.size)]
        if piece.count(b"\xff") != len(piece):
            return False
    return True
