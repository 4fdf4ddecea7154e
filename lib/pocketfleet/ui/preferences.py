"""The settings menu."""

from __future__ import annotations

from pocketfleet.store.archive import HABITS, LAST_LINK_SETUP, LED, SCORES, SETTINGS
from pocketfleet.store.saving import put, step_setting
from pocketfleet.ui import cues
from pocketfleet.ui.menu import Menu
from pocketfleet.ui.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

# In the order of their bytes.
_PREFERENCES = (
    ("Sound", ("off", "on")),
    ("LED", ("off", "low", "medium", "high")),
    ("Screen", ("low", "medium", "high")),
    ("Admiral learns", ("off", "on")),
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
    archive, choice = app.archive, ""
    while True:
        rows = [
            (label, words[archive.setting(which)])
            for which, (label, words) in enumerate(_PREFERENCES)
        ]
        menu = Menu("Settings", rows + [(reset[0], "") for reset in _RESETS], choice)
        choice = yield menu
        if not choice:
            return
        if menu.row < len(rows):
            step_setting(archive, menu.row, menu.step)
        else:
            _, warning, first, last = _RESETS[menu.row - len(rows)]
            if (yield Question(choice + "?", warning, choice.split()[0])):
                put(archive, {key: b"" for key in range(first, last + 1)})
        app.apply_settings()
        if menu.row <= LED:
            app.cues.play(cues.YOUR_TURN)
