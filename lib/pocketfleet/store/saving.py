"""Changing the archive's values."""

from __future__ import annotations

from pocketfleet.store.archive import CHOICES, FLAGS, LINK, SETTINGS, Archive
from pocketfleet.store.journal import MATCH, VALUES, record_size
from pocketfleet.store.values import forget_match, pack_item

# The most that a match of 640 calls and six seats can write; docs/save-format.md adds it up.
LOCAL_ROOM, LINKED_ROOM = 1620, 3370


def put(archive: Archive, values: dict[int, bytes]) -> None:
    """Save values, all or none of them; an empty one is forgotten."""
    keys = [key for key in sorted(values) if values[key] != archive.get(key) or MATCH in values]
    if not keys:
        return
    payload = b"".join(pack_item(key, values[key]) for key in keys)
    free = archive.journal.free()
    cramped = free and free - record_size(VALUES, payload) < archive.reserved
    if cramped and max(values) < MATCH and archive.has_match():
        archive.postponed = True
    else:
        archive.append(VALUES, payload)
    for key in keys:
        take(archive, key, values[key])


def flag(archive: Archive, flags: int, values: dict[int, bytes] | None = None) -> None:
    """Set flags on the match, together with any values that must go with them."""
    values = values or {}
    values[FLAGS] = bytes((archive.flagged(0xFF) | flags,))
    put(archive, values)


def step_setting(archive: Archive, which: int, step: int) -> None:
    """Save the next or the previous choice for a preference."""
    values = bytearray(archive.setting(n) for n in range(len(CHOICES)))
    values[which] = (values[which] + step) % CHOICES[which]
    put(archive, {SETTINGS: bytes(values)})


def take(archive: Archive, key: int, value: bytes) -> None:
    """Hold a value in memory, as it is in the journal."""
    if key == MATCH:
        forget_match(archive.values)
        archive.reserved = LOCAL_ROOM
    elif key == LINK and value:
        archive.reserved = LINKED_ROOM
    archive.values[key] = value
    if not value:
        del archive.values[key]
