"""The settings menu."""

from __future__ import annotations

from pocketfleet.store.lineup import current_name, hand_to
from pocketfleet.store.roster import Roster
from pocketfleet.store.save import (
    HABITS,
    LAST_CUSTOM,
    LEARNING,
    LED,
    MATCH,
    OWN_HABITS,
    PACE,
    PLAYER,
    SCORES,
    SCREEN,
    SETTINGS,
    SOUND,
)
from pocketfleet.ui.dialogs import Question
from pocketfleet.ui.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_PREFERENCES = (
    ("Sound", SOUND, ("off", "on")),
    ("Pace", PACE, ("normal", "fast")),
    ("LED", LED, ("off", "low", "medium", "high")),
    ("Screen", SCREEN, ("low", "medium", "high")),
    ("Admiral learns", LEARNING, ("off", "on")),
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
        resets = (
            ("Forget my habits", "The admiral forgets where everybody likes to hide.", _habits),
            ("Reset records", "The league and all records are erased. Medals stay.", _records),
            ("Reset settings", "Settings and the last set-up start afresh.", _preferences),
        )
        return rows + [Row(reset[0], self._reset, *reset) for reset in resets]

    def _change(self, which: int) -> None:
        self.app.save.step_setting(which, self.step)
        self.app.apply_settings()
        if which in (SOUND, LED):
            self.app.cues.play("turn")

    def _reset(
        self, label: str, warning: str, clear: Callable[[Roster], Iterable[int]]
    ) -> Flow[None]:
        if (yield Question(label + "?", warning, label.split()[0])):
            roster, name = Roster(self.app.save), current_name(self.app.save)
            values = {key: b"" for key in clear(roster)}
            values.update(roster.values())
            self.app.save.put(values)
            hand_to(self.app.save, name)
            self.app.apply_settings()


def _habits(roster: Roster) -> Iterable[int]:
    return list(range(HABITS, SCORES)) + list(range(OWN_HABITS, MATCH))


def _records(roster: Roster) -> Iterable[int]:
    for player in roster.players:
        player.streak = player.best_streak = 0
        player.wins = bytearray(len(player.wins))
    return range(SCORES, PLAYER)


def _preferences(roster: Roster) -> Iterable[int]:
    return range(SETTINGS, LAST_CUSTOM + 1)
