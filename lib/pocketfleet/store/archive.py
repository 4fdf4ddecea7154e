"""All that the handheld remembers: values by key, and the events of the latest match.

A battle only reads values and adds events, so the code that changes values is apart, in `saving`.
"""

from __future__ import annotations

from pocketfleet.store.journal import MATCH, VALUES, Journal, event_record, record_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Keys that outlive a match.
SETTINGS, NAMES, LAST_SETUP, LAST_LINK_SETUP = range(4)
HABITS = 0x10  # plus the grid's size
SCORES = 0x20  # plus a slot
# Keys of the latest match, besides MATCH itself.
FLAGS = 0x81
SEED = 0x82
LINK = 0x83
FLEET = 0x90  # plus a seat

# The bits of FLAGS.
HINTED = 1
SCORED = 2
CLOSED = 4
# SETTINGS has a byte for each, so that a later version can add more at the end.
SOUND, LED, SCREEN, LEARNING = range(4)
CHOICES = b"\x02\x04\x03\x02"
_DEFAULTS = b"\x01\x02\x01\x01"


class Archive:
    """Made by `starting.open_archive`. Over a newer version's data it works in memory alone."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.before_erase: Callable[[], None] | None = None
        self.values: dict[int, bytes] = {}
        self.reserved = 0  # what the match may yet need, which settings must leave free
        self.postponed = False  # whether some values have had to wait for the next erase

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

    def add_event(self, event: bytes) -> None:
        """Save an event of the match."""
        self.append(*event_record(event))

    def append(self, kind: int, payload: bytes) -> None:
        """Write a record, erasing first if it would not fit."""
        size = record_size(kind, payload)
        if self.journal.free() < size:
            from pocketfleet.store.erasing import compact

            compact(self, self.has_match())
        if self.journal.free() >= size:
            self.journal.append(kind, payload)
        if kind != VALUES:
            self.reserved -= size
