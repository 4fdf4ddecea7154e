"""Opening the archive, and changing its values."""

from __future__ import annotations

from pocketfleet.store.archive import CHOICES, FLAGS, LINK, SEED, SETTINGS, Archive
from pocketfleet.store.journal import MATCH, VALUES, Journal, forget_match, pack_item, record_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.memory import Memory

# The most that a match of 640 calls and six seats can write; docs/save-format.md adds it up.
_LOCAL_ROOM, _LINKED_ROOM = 1620, 3370


def open_archive(memory: Memory) -> Archive:
    """Fold the journal's records."""
    from pocketfleet.store.reading import items_in, records

    archive = Archive(Journal(memory))
    for kind, payload in records(archive.journal):
        if kind == VALUES:
            for key, value in items_in(payload):
                _take(archive, key, value)
        else:
            archive.reserved -= record_size(kind, payload)
    return archive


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
        _take(archive, key, values[key])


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


def begin_match(archive: Archive, setup: bytes, seed: bytes, ticket: bytes = b"") -> None:
    """Replace the match, erasing now if the longest that it could be might not fit later.

    The seed decides the dice and the computer's fleet. Only a linked match has a ticket.
    """
    room = _LINKED_ROOM if ticket else _LOCAL_ROOM
    if archive.postponed or archive.journal.free() < room + len(setup + seed + ticket) + 10:
        from pocketfleet.store.erasing import compact

        compact(archive, keep_match=False)
    put(archive, {MATCH: setup, SEED: seed, LINK: ticket})


def _take(archive: Archive, key: int, value: bytes) -> None:
    if key == MATCH:
        forget_match(archive.values)
        archive.reserved = _LOCAL_ROOM
    elif key == LINK and value:
        archive.reserved = _LINKED_ROOM
    archive.values[key] = value
    if not value:
        del archive.values[key]
