"""The title's prompt, or in its place a word on what has gone wrong."""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, SEA, WIDTH
from pocketfleet.store.journal import NEWER, WIPED
from pocketfleet.store.save import CLOSED, MATCH, REWRITING, Save
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Pages, Question, wiring_problems
from pocketfleet.ui.screen import FOOTER, MIDDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_WAVES = 49  # their top row in the picture
# What each sixteen keys hold.
_PARTS = ("settings", "habits", "records", "records", "players", "habits", "the match")


def run(app: App, crash: str) -> Flow[str]:
    """Wait for a press, or tell of the wiring, the saved data or a crash."""
    if crash:
        return (yield from _after_crash(app, crash))
    save = app.save
    health, cut_short = save.journal.health, save.get(REWRITING)
    if not (app.hardware.problems or health or cut_short):
        app.cues.play("title")
        yield Title()
    yield from wiring_problems(app)
    if health == NEWER:
        text = "A newer Pocket Fleet saved here. Erase it? If not, nothing new is saved."
        if (yield Question("Newer save", text, "Erase")):
            save.erase(overwrite_newer=True)
    elif health or cut_short:
        yield Pages("Save", what_was_lost(save))
        save.erase()
    return stages.HOME


def what_was_lost(save: Save) -> str:
    """For a journal that is damaged, foreign, or from an erase that was cut short."""
    cut = "The power went while the save was being rewritten. "
    if save.get(REWRITING):
        # A match's events come last, so they are in doubt even if its values are all there.
        missing = [key >> 4 for key in save.get(REWRITING) if key >= MATCH or not save.get(key)]
        parts = sorted({_PARTS[min(group, len(_PARTS) - 1)] for group in missing})
        return cut + (
            f"Lost, in part or all: {', '.join(parts)}." if parts else "Nothing was lost."
        )
    if save.journal.health == WIPED:
        return cut + "Any players, records and match are lost."
    if save.values:
        return "Part of the save was damaged. All before that part is kept."
    return "No readable save. Starting afresh."


def _after_crash(app: App, crash: str) -> Flow[str]:
    saved = app.save.has_match()
    app.crashes += saved
    text = f"The game stopped with {crash}. The USB console has the details."
    yield Pages("Sorry!", text, "Continue" if saved else "Restart")
    if saved and app.crashes > 1:
        text = "This match keeps stopping the game. Discard it?"
        if (yield Question("Saved match", text, "Discard")):
            app.save.flag(CLOSED)
        return stages.HOME
    return stages.MATCH if saved else stages.HOME


class Title(Screen):
    """Adds its prompt to the picture."""

    keeps_picture = True

    def draw(self, canvas: Canvas) -> None:
        canvas.tint(0, _WAVES, WIDTH, FOOTER - _WAVES, SEA)
        canvas.fill(0, FOOTER, WIDTH, 8, 0)
        canvas.centre(A_KEY + "Start", MIDDLE, FOOTER)
