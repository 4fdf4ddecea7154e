"""Opening a save: folding its journal into memory. Nothing here writes."""

from __future__ import annotations

from pocketfleet.store.journal import (
    BLANK,
    EVENT,
    HEADER,
    RETRACT,
    VALUES,
    VERSION,
)
from pocketfleet.store.keys import MATCH, REWRITING
from pocketfleet.store.retracting import cut
from pocketfleet.store.save import CUT_SHORT, DAMAGED, FOREIGN, INTACT, MENDED, NEWER, Save
from pocketfleet.store.scanning import Scan, is_all, version_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.store.memory import Memory
    from pocketfleet.store.scanning import Record


def open_save(memory: Memory) -> Save:
    """The save that a memory holds, in whatever state."""
    save = Save(memory)
    reread(save)
    return save


def reread(save: Save) -> None:
    """Make a save agree with its journal. Only a sound one of today's format is appended to."""
    journal = save.journal
    journal.end, save.held = journal.size, None
    scan = read_into(save, journal.memory)
    if save.health == INTACT and is_all(journal.memory, BLANK):
        journal.end = journal.chain = 0
    elif save.health == INTACT and scan and scan.version == VERSION:
        journal.end, journal.chain = scan.at, scan.chain


def read_into(save: Save, memory: Memory) -> Scan | None:
    """Fill a save's values, log and health from any image. The scan is left where it stopped."""
    save.values, save.health, version = {}, INTACT, version_of(memory)
    save.forget_match()
    if is_all(memory, BLANK) or is_all(memory, 0):  # a new ESP32 has zeros
        return None
    if memory[0] == BLANK or (memory[0] == HEADER[0] and is_all(memory, BLANK, len(HEADER) - 1)):
        save.health = CUT_SHORT
        return None
    scan = _scan_of(memory, version)
    _fold(save, scan.records() if version else iter(()))
    if not (version and scan.version <= VERSION and scan.at_end()):
        scan = _salvage(save, memory)
    elif REWRITING in save.values or (version > 1 and not scan.has_passed):
        save.health = CUT_SHORT
    if 0 < scan.version < VERSION and save.values:
        from pocketfleet.store.migration import migrate

        migrate(save)
    return scan


def _scan_of(memory: Memory, version: int) -> Scan:
    if not 0 < version < VERSION:
        return Scan(memory, version)
    from pocketfleet.store.old_records import OldScan

    return OldScan(memory, version)


def _salvage(save: Save, memory: Memory) -> Scan:
    from pocketfleet.store.salvage import Salvage

    salvage, save.values = Salvage(memory), {}
    save.forget_match()
    is_whole = _fold(save, salvage.records())
    if salvage.scan.version > VERSION:
        save.values, save.health = {}, NEWER
        save.forget_match()
    elif save.values or version_of(memory):
        save.health = MENDED if is_whole and REWRITING not in save.values else DAMAGED
    else:
        save.health = FOREIGN
    return salvage.scan


def _fold(save: Save, records: Iterator[Record]) -> bool:
    """Take in the records, and say whether they had no gap.

    A match that goes on after a gap is dropped, since it may have been counted or replaced there.
    """
    is_whole, after_gap = True, False
    for kind, payload in records:
        if kind < 0:
            is_whole, after_gap = False, True
        elif kind == VALUES:
            after_gap = after_gap and payload[:1] != bytes((MATCH,))
            save.take(payload)
        elif kind == RETRACT:
            cut(save.log, payload)
        else:
            save.log.extend(payload if kind == EVENT else bytes((kind << 4,)) + payload)
        if after_gap and kind >= 0:
            save.forget_match()
    return is_whole
