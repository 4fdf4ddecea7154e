"""Opening the archive, and beginning a match in it."""

from __future__ import annotations

from pocketfleet.store.archive import LINK, SEED, Archive
from pocketfleet.store.journal import MATCH, VALUES, Journal, record_size
from pocketfleet.store.saving import LINKED_ROOM, LOCAL_ROOM, put, take
from pocketfleet.store.values import items_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.memory import Memory


def open_archive(memory: Memory) -> Archive:
    """Fold the journal's records."""
    from pocketfleet.store.reading import records

    archive = Archive(Journal(memory))
    for kind, payload in records(archive.journal):
        if kind == VALUES:
            for key, value in items_in(payload):
                take(archive, key, value)
        else:
            archive.reserved -= record_size(kind, payload)
    return archive


def begin_match(archive: Archive, setup: bytes, seed: bytes, ticket: bytes = b"") -> None:
    """Replace the match, erasing now if the longest that it could be might not fit later.

    The seed decides the dice and the computer's fleet. Only a linked match has a ticket.
    """
    from pocketfleet.store.erasing import compact  # here, so that it can leave the heap

    room = LINKED_ROOM if ticket else LOCAL_ROOM
    if archive.postponed or archive.journal.free() < room + len(setup + seed + ticket) + 10:
        compact(archive, keep_match=False)
    put(archive, {MATCH: setup, SEED: seed, LINK: ticket})
