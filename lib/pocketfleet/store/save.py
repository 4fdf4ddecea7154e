"""All that the handheld remembers: values by key, and the events of the latest match.

The journal is folded into memory once, at the start. From then on every change goes through this
one object, which writes it to the journal first. Only `erase` can lose anything to a power cut, so
a match sets its room aside when it begins.
"""

from __future__ import annotations

from pocketfleet.rules.events import ANSWERS, events_in
from pocketfleet.store.journal import (
    EVENT,
    LONGEST_PAYLOAD,
    NEWER,
    RETRACT,
    SHORT_KINDS,
    SIZE,
    VALUES,
    Journal,
    event_record,
    record_size,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocketfleet.store.memory import Memory

# Keys that outlive a match.
SETTINGS, NAMES, LAST_SETUP, LAST_LINK_SETUP = range(4)
HABITS = 0x10  # plus the grid's size
SCORES = 0x20  # plus a slot
# Keys of the latest match. Setting MATCH forgets the others, and all events.
MATCH = 0x80
FLAGS = 0x81
SEED = 0x82
LINK = 0x83  # the match's id, our handheld's number, and on a host the guests' tokens
LINK_HANDHELD = 4  # where that number is
FLEET = 0x90  # plus a seat

# The bits of FLAGS.
HINTED = 1
SCORED = 2
CLOSED = 4
# SETTINGS has a byte for each, so that a later version can add more at the end.
SOUND, LED, SCREEN, LEARNING = range(4)
CHOICES = b"\x02\x04\x03\x02"
_DEFAULTS = b"\x01\x02\x01\x01"

# The most that a match of 640 calls and six seats can write; docs/save-format.md adds it up.
LOCAL_ROOM, LINKED_ROOM = 1620, 3370


class Save:
    """Over a newer version's data it works in memory alone."""

    def __init__(self, memory: Memory) -> None:
        self.journal = Journal(memory)
        self.before_erase: Callable[[], None] | None = None
        # Emptied, a bytearray keeps its room. This is the one large block that the game needs,
        # for the log and for erasing, so it is taken before the heap is in pieces.
        self.log = bytearray(SIZE)
        self.reload()

    def reload(self) -> None:
        """Go by what the journal holds."""
        self.values: dict[int, bytes] = {}
        self.log[:] = b""
        self.offered = b""  # a guest's calls that are saved, but not yet in the host's log
        self._reserved = 0  # what the match may yet need, which settings must leave free
        self._postponed = False  # whether some values have had to wait for the next erase
        for kind, payload in self.journal.records():
            if kind == VALUES:
                self._take(payload)
                continue
            self._reserved -= record_size(kind, payload)
            if kind < SHORT_KINDS:
                self.log.append(kind << 4)
            if kind < SHORT_KINDS or kind == EVENT:
                self.log.extend(payload)
            elif kind == RETRACT:
                self.log[max(0, len(self.log) - sum(payload)) :] = b""

    def get(self, key: int) -> bytes:
        """A value, which is empty if it was never put."""
        return self.values.get(key, b"")

    def setting(self, which: int) -> int:
        """A preference, from 0 up."""
        saved = self.get(SETTINGS)
        return (saved if which < len(saved) else _DEFAULTS)[which] % CHOICES[which]

    def flagged(self, flag: int) -> int:
        """Whichever of these flags the match has."""
        return sum(self.get(FLAGS)) & flag

    def has_match(self) -> bool:
        """Whether there is a match to continue."""
        return MATCH in self.values and not self.flagged(CLOSED)

    def put(self, values: dict[int, bytes]) -> None:
        """Save values, all or none of them; an empty one is forgotten."""
        keys = [key for key in sorted(values) if values[key] != self.get(key) or MATCH in values]
        if not keys:
            return
        payload = b"".join(_item(key, values[key]) for key in keys)
        free = self.journal.free()
        cramped = free and free - record_size(VALUES, payload) < self._reserved
        if cramped and max(values) < MATCH and self.has_match():
            self._postponed = True
        else:
            self._append(VALUES, payload)
        self._take(payload)

    def flag(self, flags: int, values: dict[int, bytes] | None = None) -> None:
        """Set flags on the match, together with any values that must go with them."""
        values = values or {}
        values[FLAGS] = bytes((self.flagged(0xFF) | flags,))
        self.put(values)

    def step_setting(self, which: int, step: int = 1) -> None:
        """Save the next or the previous choice for a preference."""
        values = bytearray(self.setting(n) for n in range(len(CHOICES)))
        values[which] = (values[which] + step) % CHOICES[which]
        self.put({SETTINGS: bytes(values)})

    def begin_match(self, setup: bytes, seed: bytes, link: bytes = b"") -> None:
        """Replace the match, erasing now if the longest that it could be might not fit later.

        The seed decides the dice and the computer's fleet.
        """
        room = LINKED_ROOM if link else LOCAL_ROOM
        if self._postponed or self.journal.free() < room + len(setup + seed + link) + 10:
            self._forget_match()
            self.erase()
        self.put({MATCH: setup, SEED: seed, LINK: link})

    def add_event(self, event: bytes) -> None:
        """Save an event, and add it to the log. Any but the one offered takes the offer back."""
        if self.offered.startswith(event):
            self.offered = self.offered[len(event) :]
        else:
            if self.offered:
                self._append(RETRACT, bytes((len(self.offered),)))
                self.offered = b""
            if self._is_kept(event):
                self._append(*event_record(event))
        self.log.extend(event)

    def offer(self, calls: bytes) -> None:
        """Save a guest's calls before they are sent, so that a power cut cannot unsay them."""
        for call in events_in(calls):
            self._append(*event_record(call))
            self.offered += call

    def take_as_offered(self, start: int) -> None:
        """The journal cannot tell an offer from the log. Move the log's end to where it belongs."""
        self.offered = bytes(self.log[start:]) + self.offered
        self.log[start:] = b""

    def fill_in(self, at: int, answers: bytes) -> None:
        """Put into the log an ANSWERS event that the journal left out."""
        self.log[at:at] = answers

    def erase(self, overwrite_newer: bool = False) -> None:
        """Erase the journal, and write back only what still matters."""
        if self.journal.health == NEWER and not overwrite_newer:
            return
        if self.before_erase:
            self.before_erase()
        self.journal.rewrite(self._snapshot(), self.log)
        self._postponed = False

    def _snapshot(self) -> Iterator[tuple[int, bytes]]:
        """The fewest records that hold the values and the events."""
        payload = b""
        for key in sorted(self.values):
            item = _item(key, self.values[key])
            if len(payload) + len(item) > LONGEST_PAYLOAD:
                yield VALUES, payload
                payload = b""
            payload += item
        yield VALUES, payload
        for part in (self.log, self.offered):
            for event in events_in(part):
                if self._is_kept(event):
                    yield event_record(event)

    def _is_kept(self, event: bytes) -> bool:
        """On one handheld, the saved fleets give the answers again."""
        return event[0] != ANSWERS or LINK in self.values

    def _append(self, kind: int, payload: bytes) -> None:
        size = record_size(kind, payload)
        if self.journal.free() < size:
            if not self.has_match():
                self._forget_match()
            self.erase()
        if self.journal.free() >= size:
            self.journal.append(kind, payload)
        if kind != VALUES:
            self._reserved -= size

    def _take(self, payload: bytes) -> None:
        """Hold the values of a VALUES record in memory."""
        at = 0
        while at + 1 < len(payload):
            key, end = payload[at], at + 2 + payload[at + 1]
            if key == MATCH:
                self._forget_match()
                self._reserved = LOCAL_ROOM
            self.values[key] = payload[at + 2 : end]
            if not self.values[key]:
                del self.values[key]
            elif key == LINK:
                self._reserved = LINKED_ROOM
            at = end

    def _forget_match(self) -> None:
        for key in list(self.values):
            if key >= MATCH:
                del self.values[key]
        self.log[:] = self.offered = b""


def _item(key: int, value: bytes) -> bytes:
    return bytes((key, len(value))) + value
