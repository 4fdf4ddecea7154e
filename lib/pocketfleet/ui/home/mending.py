"""At power-on: telling of a save that is not as it was left, and putting it right."""

from __future__ import annotations

from pocketfleet.store import recovery
from pocketfleet.store.save import CUT_SHORT, DAMAGED, FOREIGN, INTACT, MENDED, NEWER
from pocketfleet.ui.kit.dialogs import Pages, Question
from pocketfleet.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save
    from pocketfleet.ui.kit.screen import Flow


# As `recovery` numbers them.
_PARTS = (
    phrase("settings"),
    phrase("habits"),
    phrase("records"),
    phrase("players"),
    phrase("the match"),
)
_QUESTIONS = {
    DAMAGED: (phrase("Damaged save"), phrase("Part of it cannot be read. Erase that part?")),
    FOREIGN: (phrase("No readable save"), phrase("Another program may have saved here. Erase it?")),
    NEWER: (phrase("Newer save"), phrase("A newer Pocket Fleet saved here. Erase it?")),
}


def mend(save: Save, spare: bytes) -> Flow[bool]:
    """Return whether there was anything to tell. `spare` is the spare copy, if there is one."""
    has_spare = bool(spare) and recovery.spare_helps(save, spare)
    if has_spare and save.health == INTACT and not save.is_empty():
        # A write that was cut short looks just like an older backup that was restored.
        text = say("It has more in it, as after a power cut. Use it?")
        has_spare = bool((yield Question(say("Spare copy"), text, say("Use it"))))
    has_spare = has_spare and recovery.take_spare(save, spare)
    if has_spare and not save.is_locked():
        recovery.rewrite(save, keep_spare=False)
        yield Pages(say("Save"), _after_a_cut(say("The last spare copy has been put back.")))
    elif has_spare:
        text = say("It cannot be read. Put the spare copy in its place?")
        if (yield Question(say("Damaged save"), _or_not(text), say("Replace"))):
            recovery.rewrite(save, keep_spare=False)
    elif save.is_locked():
        title, text = _QUESTIONS[save.health]
        if (yield Question(say(title), _or_not(say(text)), say("Erase"))):
            recovery.rewrite(save, keep_spare=True)
    elif save.health == MENDED:
        yield Pages(say("Save"), say("The save was damaged, and has been mended. Nothing is lost."))
        recovery.rewrite(save, keep_spare=True)
    elif save.health == CUT_SHORT:
        yield Pages(say("Save"), what_was_lost(save))
        recovery.rewrite(save, keep_spare=True)
    else:
        return False
    return True


def what_was_lost(save: Save) -> str:
    """After an erase that was cut short, with no spare copy."""
    if save.is_empty():
        return _after_a_cut(say("Any players, records and match are lost."))
    parts = ", ".join(sorted(say(_PARTS[part]) for part in recovery.parts_lost(save)))
    lost = say("Lost, in part or all: {parts}.", parts=parts) if parts else say("Nothing was lost.")
    return _after_a_cut(lost)


def _after_a_cut(sentence: str) -> str:
    return say("The power went while saving.") + " " + sentence


def _or_not(question: str) -> str:
    return question + " " + say("If not, nothing new is saved.")
