"""The only code that erases flash. Power lost meanwhile loses what is not yet written back."""

from __future__ import annotations

from pocketfleet.rules.events import events_in
from pocketfleet.store.journal import HEADER, MATCH, NEWER, SOUND, VALUES, Journal, event_record
from pocketfleet.store.reading import saved_log
from pocketfleet.store.values import forget_match, pack_item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.store.archive import Archive

LONGEST_PAYLOAD = 254


def compact(archive: Archive, keep_match: bool = True, overwrite_newer: bool = False) -> None:
    """Erase the journal and write back only what still matters."""
    journal = archive.journal
    if not keep_match:
        forget_match(archive.values)
    if journal.health == NEWER and not overwrite_newer:
        return
    if archive.before_erase:
        archive.before_erase()
    journal.chain = 0
    image = bytearray(HEADER)
    for kind, payload in _snapshot(journal, archive.values):
        image.extend(journal.encode(kind, payload))
    journal.memory[: journal.size] = b"\xff" * journal.size
    journal.memory[: len(image)] = bytes(image)
    journal.end, journal.health, archive.postponed = len(image), SOUND, False


def _snapshot(journal: Journal, values: dict[int, bytes]) -> Iterator[tuple[int, bytes]]:
    """The fewest records that hold these values, and the match's events if there is a match."""
    payload = b""
    for key in sorted(values):
        item = pack_item(key, values[key])
        if len(payload) + len(item) > LONGEST_PAYLOAD:
            yield VALUES, payload
            payload = b""
        payload += item
    yield VALUES, payload
    if MATCH in values:
        for event in events_in(saved_log(journal)):
            yield event_record(event)
