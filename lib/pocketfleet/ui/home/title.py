"""The title's prompt, or in its place a word on what has gone wrong."""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, WIDTH
from pocketfleet.store.journal import DAMAGED, FOREIGN, NEWER
from pocketfleet.store.save import CLOSED
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Pages, Question, wiring_problems
from pocketfleet.ui.screen import FOOTER, MIDDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App, crash: str) -> Flow[str]:
    """Wait for a press, or tell of the wiring, the saved data or a crash."""
    if crash:
        return (yield from _after_crash(app, crash))
    save = app.save
    if not (app.hardware.problems or save.journal.health):
        yield Title()
    yield from wiring_problems(app)
    health = save.journal.health
    if health == NEWER:
        text = "A newer Pocket Fleet saved here. Erase it? If not, nothing new is saved."
        if (yield Question("Newer save", text, "Erase")):
            save.erase(overwrite_newer=True)
    elif health in (DAMAGED, FOREIGN):
        lost = "Part of the save was damaged. All before that part is kept."
        yield Pages("Save", lost if save.values else "No readable save. Starting afresh.")
        save.erase()
    return stages.HOME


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
        canvas.fill(0, FOOTER, WIDTH, 8, 0)
        canvas.centre(A_KEY + "Start", MIDDLE, FOOTER)
