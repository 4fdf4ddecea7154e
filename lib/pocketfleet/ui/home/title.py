"""The title's prompt, or in its place a word on what has gone wrong."""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.layout.home import draw_prompt
from pocketfleet.store.reading import reread
from pocketfleet.store.save import INTACT
from pocketfleet.ui.kit.dialogs import Pages, Question, tell_problems
from pocketfleet.ui.kit.screen import Screen
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.plan import Plan
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def run_title(app: App, crash: str) -> Flow[Plan | None]:
    """Read the save. Then wait for a press, or tell of the wiring, the saved data or a crash."""
    reread(app.save)
    app.apply_settings()
    language = app.settings.language() or app.hardware.wiring.get("language")
    language = language or assets.entry("language", "default")
    if language not in ("", "en"):
        from pocketfleet.catalogue import speak  # English does without

        speak(language)
    has_told = bool(app.hardware.problems)
    yield from tell_problems(app.hardware.problems)
    has_told = (yield from _check_save(app)) or has_told
    if crash:
        return (yield from _after_crash(app, crash))
    if not has_told:
        app.cues.play("title")
        yield Title()
    return None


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


def _after_crash(app: App, crash: str) -> Flow[Plan | None]:
    from pocketfleet.play.planning import read_plan
    from pocketfleet.rules.events import RuleError
    from pocketfleet.store.saved_match import SavedMatch

    saved = app.save.has_match()
    app.crashes += saved
    text = say("The game stopped with {crash}. The USB console has the details.", crash=crash)
    app.hardware.forget_presses()  # which were meant for the screen that failed
    yield Pages(say("Sorry!"), text, say("Continue") if saved else say("Restart"))
    if saved and app.crashes > 1:
        text = say("This match keeps stopping the game. Discard it?")
        if (yield Question(say("Saved match"), text, say("Discard"))):
            SavedMatch(app.save).close()
        return None
    try:
        return read_plan(app.save) if saved else None
    except RuleError:
        return None  # the main menu's Continue says why


class Title(Screen):
    """Adds its prompt to the picture."""

    keeps_picture = True

    def draw(self, canvas: Canvas) -> None:
        draw_prompt(canvas, say("Start"))
