"""The settings menu."""

from __future__ import annotations

from pocketfleet.catalogue import codes, speak
from pocketfleet.store.household import reset_records, reset_settings
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.notes import forget_notes
from pocketfleet.store.roster import Roster
from pocketfleet.store.settings import LEARNING, LED, PACE, SCREEN, SOUND
from pocketfleet.ui.kit.dialogs import Pages, Question
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.words import in_use, phrase, say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


_OFF_ON, _LEVELS = (phrase("off"), phrase("on")), (phrase("low"), phrase("medium"), phrase("high"))
_PREFERENCES = (
    (phrase("Sound"), SOUND, _OFF_ON),
    (phrase("Pace"), PACE, (phrase("normal"), phrase("fast"))),
    (phrase("LED"), LED, _OFF_ON[:1] + _LEVELS),
    (phrase("Screen"), SCREEN, _LEVELS),
    (phrase("Admiral learns"), LEARNING, _OFF_ON),
)


class SettingsMenu(Menu):
    """Each change takes effect, and is saved, at once."""

    def __init__(self, app: App) -> None:
        super().__init__(say("Settings"))
        self.app = app

    def table(self) -> list[Row]:
        rows = [
            Row(say(label), self._change, which, value=say(words[self.app.settings.get(which)]))
            for label, which, words in _PREFERENCES
        ]
        spoken = in_use[0].name if in_use else "English"
        language = Row("@ " + say("Language"), self._next_language, value=spoken)
        self.title = say("Settings")  # the language may just have changed
        name = say_name(Lineup(Roster(self.app.save)).seats[0].name)
        habits = say("The admiral forgets where {name} likes to hide and to look.", name=name)
        records = say("The league and all records are erased. Medals stay.")
        settings = say("Settings and the last set-up start afresh.")
        forgotten = say("The admiral has forgotten.")
        cleared, as_new = say("The records are cleared."), say("The settings are as new.")
        resets = (
            (say("Forget my habits"), habits, say("Forget"), _forget_habits, forgotten),
            (say("Reset records"), records, say("Reset"), reset_records, cleared),
            (say("Reset settings"), settings, say("Reset"), reset_settings, as_new),
        )
        return [language] + rows + [Row(reset[0], self._reset, *reset) for reset in resets]

    def _change(self, which: int) -> None:
        self.app.settings.step(which, self.step)
        self.app.apply_settings()
        if which in (SOUND, LED):
            self.app.cues.play("turn")

    def _next_language(self) -> None:
        known = codes()
        at = known.index(in_use[0].code) if in_use else 0
        code = known[(at + self.step) % len(known)]
        self.app.settings.keep_language(code)
        speak(code)

    def _reset(
        self, label: str, warning: str, yes: str, clear: Callable[[Roster], None], done: str
    ) -> Flow[None]:
        if (yield Question(say("{row}?", row=label), warning, yes)):
            clear(Roster(self.app.save))
            self.app.apply_settings()
            yield Pages(say("Done"), done)


def _forget_habits(roster: Roster) -> None:
    forget_notes(roster.save, Lineup(roster).seats[0].player, with_shared=True)
