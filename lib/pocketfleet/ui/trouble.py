"""Telling the owner what went wrong: the wiring, the saved data, or the game itself."""

from __future__ import annotations

from pocketfleet.store.archive import CLOSED
from pocketfleet.store.erasing import compact
from pocketfleet.store.journal import DAMAGED, FOREIGN, NEWER
from pocketfleet.store.saving import flag
from pocketfleet.ui.pages import Pages
from pocketfleet.ui.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_SIGNS = " 0123456789.,:;!?'\"()+-=/%_"  # what the font has besides letters


def run(app: App, crash: str) -> Flow[bool]:
    """Say it, and return whether to go straight back into the saved match."""
    archive = app.archive
    if crash:
        return (yield from _after_crash(app, crash))
    yield from wiring_problems(app)
    health = archive.journal.health
    if health == NEWER:
        text = "A newer Pocket Fleet saved here. Erase it? If not, nothing new is saved."
        if (yield Question("Newer save", text, "Erase")):
            compact(archive, overwrite_newer=True)
    elif health in (DAMAGED, FOREIGN):
        lost = "Part of the save was damaged. All before that part is kept."
        yield Pages("Save", lost if archive.values else "No readable save. Starting afresh.")
        compact(archive)
    return False


def wiring_problems(app: App) -> Flow[None]:
    """Show the problems that have not been shown yet."""
    problems = app.hardware.problems
    while problems:
        drawable = [c if c.isalpha() or c in _SIGNS else "?" for c in problems.pop(0)]
        yield Pages("Check the wiring", "".join(drawable))


def _after_crash(app: App, crash: str) -> Flow[bool]:
    saved = app.archive.has_match()
    app.crashes += saved
    text = f"The game stopped with {crash}. The USB console has the details."
    yield Pages("Sorry!", text, "Continue" if saved else "Restart")
    if saved and app.crashes > 1:
        text = "This match keeps stopping the game. Discard it?"
        if (yield Question("Saved match", text, "Discard")):
            flag(app.archive, CLOSED)
        return False
    return saved
