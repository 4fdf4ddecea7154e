"""The settings menu."""

from __future__ import annotations

from pocketfleet.store.household import reset_records, reset_settings
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.notes import forget_notes
from pocketfleet.store.roster import Roster
from pocketfleet.store.settings import LEARNING, LED, PACE, SCREEN, SOUND
from pocketfleet.ui.kit.dialogs import Pages, Question
from pocketfleet.ui.kit.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


_PREFERENCES = (
    ("Sound", SOUND, ("off", "on")),
    ("Pace", PACE, ("normal", "fast")),
    ("LED", LED, ("off", "low", "medium", "high")),
    ("Screen", SCREEN, ("low", "medium", "high")),
    ("Admiral learns", LEARNING, ("off", "on")),
)


class SettingsMenu(Menu):
    """Each change takes effect, and is saved, at once."""

    def __init__(self, app: App) -> None:
        super().__init__("Settings")
        self.app = app

    def table(self) -> list[Row]:
        rows = [
            Row(label, self._change, which, value=words[self.app.settings.get(which)])
            for label, which, words in _PREFERENCES
        ]
        holder = Lineup(Roster(self.app.save)).seats[0]
        habits = f"The admiral forgets where {holder.name} likes to hide and to look."
        records = "The league and all records are erased. Medals stay."
        settings = "Settings and the last set-up start afresh."
        resets = (
            ("Forget my habits", habits, "Forget", _forget_habits, "The admiral has forgotten."),
            ("Reset records", records, "Reset", reset_records, "The records are cleared."),
            ("Reset settings", settings, "Reset", reset_settings, "The settings are as new."),
        )
        return rows + [Row(reset[0], self._reset, *reset) for reset in resets]

    def _change(self, which: int) -> None:
        self.app.settings.step(which, self.step)
        self.app.apply_settings()
        if which in (SOUND, LED):
            self.app.cues.play("turn")

    def _reset(
        self, label: str, warning: str, yes: str, clear: Callable[[Roster], None], done: str
    ) -> Flow[None]:
        if (yield Question(label + "?", warning, yes)):
            clear(Roster(self.app.save))
            self.app.apply_settings()
            yield Pages("Done", done)


def _forget_habits(roster: Roster) -> None:
    forget_notes(roster.save, Lineup(roster).seats[0].player, with_shared=True)
