"""At power-on: telling of a save that is not as it was left, and putting it right."""

from __future__ import annotations

from pocketfleet.store import recovery
from pocketfleet.store.save import CUT_SHORT, DAMAGED, FOREIGN, INTACT, MENDED, NEWER
from pocketfleet.ui.kit.dialogs import Pages, Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save
    from pocketfleet.ui.kit.screen import Flow

_CUT = "The power went while saving. "
_OR_NOT = " If not, nothing new is saved."
_PARTS = ("settings", "habits", "records", "players", "the match")  # as `recovery` numbers them
_QUESTIONS = {
    DAMAGED: ("Damaged save", "Part of it cannot be read. Erase that part?"),
    FOREIGN: ("No readable save", "Another program may have saved here. Erase it?"),
    NEWER: ("Newer save", "A newer Pocket Fleet saved here. Erase it?"),
}


def mend(save: Save, spare: bytes) -> Flow[bool]:
    """Return whether there was anything to tell. `spare` is the spare copy, if there is one."""
    has_spare = bool(spare) and recovery.spare_helps(save, spare)
    if has_spare and save.health == INTACT and not save.is_empty():
        # A write that was cut short looks just like an older backup that was restored.
        text = "It has more in it, as after a power cut. Use it?"
        has_spare = bool((yield Question("Spare copy", text, "Use it")))
    has_spare = has_spare and recovery.take_spare(save, spare)
    if has_spare and not save.is_locked():
        recovery.rewrite(save, keep_spare=False)
        yield Pages("Save", _CUT + "The last spare copy has been put back.")
    elif has_spare:
        text = "It cannot be read. Put the spare copy in its place?"
        if (yield Question("Damaged save", text + _OR_NOT, "Replace")):
            recovery.rewrite(save, keep_spare=False)
    elif save.is_locked():
        title, text = _QUESTIONS[save.health]
        if (yield Question(title, text + _OR_NOT, "Erase")):
            recovery.rewrite(save, keep_spare=True)
    elif save.health == MENDED:
        yield Pages("Save", "The save was damaged, and has been mended. Nothing is lost.")
        recovery.rewrite(save, keep_spare=True)
    elif save.health == CUT_SHORT:
        yield Pages("Save", what_was_lost(save))
        recovery.rewrite(save, keep_spare=True)
    else:
        return False
    return True


def what_was_lost(save: Save) -> str:
    """After an erase that was cut short, with no spare copy."""
    if save.is_empty():
        return _CUT + "Any players, records and match are lost."
    parts = sorted(_PARTS[part] for part in recovery.parts_lost(save))
    return _CUT + (f"Lost, in part or all: {', '.join(parts)}." if parts else "Nothing was lost.")
