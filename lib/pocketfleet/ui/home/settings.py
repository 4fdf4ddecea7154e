"""The settings menu."""

from __future__ import annotations

from pocketfleet.store.save import (
    HABITS,
    LAST_LINK_SETUP,
    LEARNING,
    LED,
    SCORES,
    SCREEN,
    SETTINGS,
    SOUND,
)
from pocketfleet.ui import cues
from pocketfleet.ui.dialogs import Question
from pocketfleet.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_PREFERENCES = (
    ("Sound", SOUND, ("off", "on")),
    ("LED", LED, ("off", "low", "medium", "high")),
    ("Screen", SCREEN, ("low", "medium", "high")),
    ("Admiral learns", LEARNING, ("off", "on")),
)
# What each says, and the first and last key that it clears.
_RESETS = (
    ("Forget my habits", "The admiral forgets where you like to hide.", HABITS, SCORES - 1),
    ("Reset records", "All records of played and won are erased.", SCORES, SCORES + 31),
    (
        "Reset settings",
        "Settings, names and the last set-up start afresh.",
        SETTINGS,
        LAST_LINK_SETUP,
    ),
)


def run(app: App) -> Flow[None]:
    """Change preferences until B."""
    yield from Settings(app).run()


class Settings(Menu):
    """Each change takes effect, and is saved, at once."""

    def __init__(self, app: App) -> None:
        super().__init__("Settings")
        self.app = app

    def table(self) -> list[Row]:
        rows = [
            Row(label, self._change, which, value=words[self.app.save.setting(which)])
            for label, which, words in _PREFERENCES
        ]
        return rows + [Row(reset[0], self._reset, *reset) for reset in _RESETS]

    def _change(self, which: int) -> None:
        self.app.save.step_setting(which, self.step)
        self.app.apply_settings()
        if which in (SOUND, LED):
            self.app.cues.play(cues.YOUR_TURN)

    def _reset(self, label: str, warning: str, first: int, last: int) -> Flow[None]:
        if (yield Question(label + "?", warning, label.split()[0])):
            self.app.save.put({key: b"" for key in range(first, last + 1)})
            self.app.apply_settings()
