"""All that the handheld remembers: values by key, and the events of the latest match.

`reading` fills it from the journal once. From then on every change is written to the journal
first. The other modules here give the values their types, and nobody else uses a key.
"""

from __future__ import annotations

from pocketfleet.rules.events import ANSWERS
from pocketfleet.store.journal import (
    RETRACT,
    SIZE,
    VALUES,
    VERSION,
    Journal,
    event_record,
    item,
    record_size,
)
from pocketfleet.store.keys import CLOSED, FLAGS, HEARD, MATCH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocketfleet.store.memory import Memory

FORMAT = VERSION  # that it writes
# A save's health. From DAMAGED on, an erase would destroy something, so it needs the owner's leave.
INTACT, MENDED, CUT_SHORT, DAMAGED, FOREIGN, NEWER = range(6)


class Save:
    """Until it has leave to erase what it could not read, it works in memory alone."""

    def __init__(self, memory: Memory) -> None:
        self.journal, self.health = Journal(memory), INTACT
        self.values: dict[int, bytes] = {}
        # Emptied, a bytearray keeps its room. This is the one large block that the game needs,
        # for the log and for erasing, so it is taken before the heap is in pieces.
        self.log = bytearray(SIZE)
        self.offered = b""  # events that are saved, but that another handheld has yet to confirm
        self.outgrown = False  # whether the match has become too long for the journal
        self.held: dict[int, bytes] | None = None  # values that are to be saved together
        # Called with the pages that the journal is about to be rewritten with.
        self.before_erase: Callable[[Iterator[bytes]], object] | None = None

    def copy_before_writes(self, keep: Callable[[list[bytes]], object]) -> None:
        """For a memory that erases itself at every write: `keep` gets the whole of it first."""
        self.journal.before_write = lambda image: keep([image])

    def get(self, key: int) -> bytes:
        """A value, which is empty if it was never put."""
        return self.held[key] if self.held and key in self.held else self.values.get(key, b"")

    def flags(self) -> int:
        """The match's flags."""
        return (self.get(FLAGS) or b"\0")[0]

    def has_match(self) -> bool:
        """Whether there is a match to continue."""
        return MATCH in self.values and not self.flags() & CLOSED

    def is_empty(self) -> bool:
        """Whether it holds nothing at all."""
        return not self.values

    def is_locked(self) -> bool:
        """Whether nothing is being saved."""
        return self.health >= DAMAGED

    def put(self, values: dict[int, bytes]) -> None:
        """Save values, all or none of them. An empty one is forgotten."""
        if self.held is not None:
            for key, value in values.items():  # only changes, or the dict would need a large block
                if key >= MATCH or value != self.get(key):
                    self.held[key] = value
            return
        keys = [key for key in sorted(values) if values[key] != self.get(key) or MATCH in values]
        if keys:
            payload = b"".join(item(key, values[key]) for key in keys)
            self.append(VALUES, payload)
            self.take(payload)

    def add_event(self, event: bytes) -> None:
        """Save an event, and add it to the log. Any but the one offered takes the offer back."""
        if self.offered.startswith(event):
            self.offered = self.offered[len(event) :]
        else:
            if self.offered:
                self.append(RETRACT, len(self.offered).to_bytes(2, "little"))
                self.offered = b""
            if event[0] != ANSWERS or self.flags() & HEARD:  # or else the fleets give it again
                self.append(*event_record(event))
        self.log.extend(event)

    def append(self, kind: int, payload: bytes) -> None:
        """Write a record, erasing first if there is no room for it."""
        size = record_size(kind, payload)
        if self.journal.free() < size:
            if not self.has_match():
                self.forget_match()
            self.erase(size)
        if self.journal.free() >= size and (kind == VALUES or not self.outgrown):
            self.journal.append(kind, payload)

    def erase(self, room: int = 0) -> None:
        """Erase the journal and write back what still matters, leaving so many bytes free."""
        if self.is_locked():
            return
        from pocketfleet.store.rewriting import Snapshot

        snapshot = Snapshot(self.values, self.log, self.offered)
        self.outgrown = self.outgrown or snapshot.size() + room > self.journal.size
        snapshot.has_match = not self.outgrown
        if self.before_erase:
            self.before_erase(snapshot.pages())
        snapshot.write_over(self.journal)
        self.health = INTACT

    def take(self, payload: bytes) -> None:
        """Hold the values of a VALUES record in memory."""
        at = 0
        while at + 1 < len(payload):
            key, end = payload[at], at + 2 + payload[at + 1]
            if key == MATCH:
                self.forget_match()
            self.values[key] = payload[at + 2 : end]
            if not self.values[key]:
                del self.values[key]
            at = end

    def forget_match(self) -> None:
        """Drop the match from memory. The journal has it until the next match or erase."""
        for key in list(self.values):
            if key >= MATCH:
                del self.values[key]
        self.log[:] = self.offered = b""
        self.outgrown = False
