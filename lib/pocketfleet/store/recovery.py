"""Getting a save back on its feet after a power cut or damage, with the spare copy if it helps."""

from __future__ import annotations

from pocketfleet.store.keys import MATCH, REWRITING
from pocketfleet.store.reading import read_into, reread
from pocketfleet.store.save import INTACT, MENDED, NEWER, Save

# What the values are, for telling what is lost.
SETTINGS_PART, HABITS_PART, RECORDS_PART, PLAYERS_PART, MATCH_PART = range(5)
# By a key's first hexadecimal digit.
_PARTS = (SETTINGS_PART, HABITS_PART, RECORDS_PART, RECORDS_PART, PLAYERS_PART, HABITS_PART)


def spare_helps(save: Save, spare: bytes) -> bool:
    """Whether nothing could be read, or the memory is the spare copy written only in part."""
    memory = bytes(save.journal.memory[: len(spare)])
    if save.health == NEWER or memory == spare:
        return False
    # Writing only ever clears bits.
    return not save.values or all(ours & its == its for ours, its in zip(memory, spare))


def take_spare(save: Save, spare: bytes) -> bool:
    """Read the spare copy into the save, without writing. False if that copy is not whole."""
    health = save.health
    read_into(save, bytearray(spare))
    if save.health > MENDED:
        reread(save)
        return False
    save.health, save.journal.end = health, save.journal.size
    return True


def rewrite(save: Save, keep_spare: bool) -> None:
    """Put what is in memory in the place of whatever the journal holds.

    While the spare is the only whole copy, it must not be written to as well.
    """
    before_erase, save.health = save.before_erase, INTACT
    save.before_erase = before_erase if keep_spare else None
    save.erase()
    save.before_erase = before_erase


def parts_lost(save: Save) -> list[int]:
    """What an erase that was cut short had yet to write back, going by its first record."""
    # A match's events come last, so they are in doubt even if its values are all there.
    missing = [key for key in save.get(REWRITING) if key >= MATCH or not save.get(key)]
    return sorted({_PARTS[key >> 4] if key >> 4 < len(_PARTS) else MATCH_PART for key in missing})
