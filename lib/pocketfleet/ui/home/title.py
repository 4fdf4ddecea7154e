"""The title's prompt, or in its place a word on what has gone wrong."""

from __future__ import annotations

from pocketfleet.gfx.canvas import A_KEY, SEA, WIDTH
from pocketfleet.store.reading import reread
from pocketfleet.store.save import INTACT
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Pages, Question, wiring_problems
from pocketfleet.ui.screen import FOOTER, MIDDLE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_WAVES = 49  # their top row in the picture


def run(app: App, crash: str) -> Flow[str]:
    """Read the save. Then wait for a press, or tell of the wiring, the saved data or a crash."""
    reread(app.save)
    app.apply_settings()
    has_told = bool(app.hardware.problems)
    yield from wiring_problems(app)
    has_told = (yield from _check_save(app)) or has_told
    if crash:
        return (yield from _after_crash(app, crash))
    if not has_told:
        app.cues.play("title")
        yield Title()
    return stages.HOME


def _check_save(app: App) -> Flow[bool]:
    """Return whether there was anything to tell."""
    save, spare = app.save, b""
    if app.spare and (save.health != INTACT or save.is_empty() or app.spare.every_write_erases):
        spare = app.spare.read()
    if save.health == INTACT and not spare.strip(b"\xff"):
        return False
    from pocketfleet.ui.home.mending import mend

    has_told = yield from mend(save, spare if spare.strip(b"\xff") else b"")
    app.apply_settings()
    return has_told


def _after_crash(app: App, crash: str) -> Flow[str]:
    from pocketfleet.store.saved_match import SavedMatch

    saved = app.save.has_match()
    app.crashes += saved
    text = f"The game stopped with {crash}. The USB console has the details."
    yield Pages("Sorry!", text, "Continue" if saved else "Restart")
    if saved and app.crashes > 1:
        text = "This match keeps stopping the game. Discard it?"
        if (yield Question("Saved match", text, "Discard")):
            SavedMatch(app.save).close()
        return stages.HOME
    return stages.MATCH if saved else stages.HOME


class Title(Screen):
    """Adds its prompt to the picture."""

    keeps_picture = True

    def draw(self, canvas: Canvas) -> None:
        canvas.tint(0, _WAVES, WIDTH, FOOTER - _WAVES, SEA)
        canvas.fill(0, FOOTER, WIDTH, 8, 0)
        canvas.centre(A_KEY + "Start", MIDDLE, FOOTER)
