"""Erasing a full journal, and writing back only what still matters."""

from __future__ import annotations

from pocketfleet.rules.events import ANSWERS, events_in
from pocketfleet.store.journal import (
    BLANK,
    HEADER,
    PAGE,
    SIZE,
    VALUES,
    Journal,
    encode,
    event_record,
    item,
)
from pocketfleet.store.keys import FLAGS, HEARD, MATCH, PLAYER, REWRITING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_PIECE = 200  # bytes of values in one record: few enough for a small heap


class Snapshot:
    """The shortest journal that holds some values, and the match if `has_match` is left set."""

    def __init__(self, values: dict[int, bytes], log: bytearray, offered: bytes) -> None:
        values.pop(REWRITING, None)
        self._values, self._log, self._offered = values, log, offered
        self.has_match = True
        self._chain = 0

    def size(self) -> int:
        """How many bytes it takes."""
        return sum(map(len, self.pages()))

    def pages(self) -> Iterator[bytes]:
        """Its bytes, a few records at a time."""
        page, self._chain = HEADER, 0
        for kind, payload in self._records():
            record, self._chain = encode(kind, payload, self._chain)
            page += record
            if len(page) >= PAGE:
                yield page
                page = b""
        if page:
            yield page

    def write_over(self, journal: Journal) -> None:
        """Erase a journal, and put this in its place."""
        used = len(self._log)
        try:
            self._replace(journal)
            return
        except KeyboardInterrupt:
            pass  # from a PC, which may well have the drive with the spare copy: so finish first
        self._log[used:] = b""
        self._replace(journal)
        raise KeyboardInterrupt

    def _replace(self, journal: Journal) -> None:
        self._blank(journal)
        journal.end = 0
        for page in self.pages():
            journal.write(page)
        journal.chain = self._chain

    def _blank(self, journal: Journal) -> None:
        """Erasing takes a large block of 0xFF, which is borrowed from the log's unused end."""
        block, used = self._log, len(self._log)
        while len(block) < SIZE:
            block.extend(bytes((BLANK,)) * min(PAGE, SIZE - len(block)))
        for at in range(0, journal.size, SIZE - used):
            length = min(SIZE - used, journal.size - at)
            journal.memory[at : at + length] = memoryview(block)[used : used + length]
        block[used:] = b""

    def _records(self) -> Iterator[tuple[int, bytes]]:
        """The records, between two marks. If only the first is found, the erase was cut short."""
        keys = [key for key in self._values if key < MATCH or self.has_match]
        # The players come first, since records refer to them, and the match comes last.
        keys.sort(key=lambda key: key if key >= MATCH else key ^ PLAYER)
        lasts = {key >> 4: key for key in keys}
        yield VALUES, item(REWRITING, bytes(sorted(lasts.values())))
        payload = b""
        for key in keys:
            if payload and (len(payload) > _PIECE or key == MATCH):
                yield VALUES, payload
                payload = b""
            payload += item(key, self._values[key])
        yield VALUES, payload
        keeps_answers = self._values.get(FLAGS, b"\0")[0] & HEARD
        for part in (self._log, self._offered) if self.has_match else ():
            for event in events_in(part):
                if event[0] != ANSWERS or keeps_answers:
                    yield event_record(event)
        yield VALUES, item(REWRITING, b"")
