"""The main menu."""

from __future__ import annotations

from pocketfleet.gfx.canvas import LEFT_ARROW, RIGHT_ARROW, WIDTH
from pocketfleet.rules.rulesets import HOUSE_RULES, RULE_SETS
from pocketfleet.store.lineup import hand_to, last_lineup
from pocketfleet.store.roster import Roster
from pocketfleet.store.save import LAST_SETUP
from pocketfleet.ui import stages
from pocketfleet.ui.help import show_help
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.screen import FOOTER, LEFT, RIGHT
from pocketfleet.ui.starting import may_replace_match, start_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_SETTLED_MS = 1500  # a name is saved once it has been left showing, and not at every press


def run(app: App, row: int) -> Flow[tuple[str, int]]:
    """Start on a row, and return where to go, and the row to come back to."""
    menu, page = MainMenu(app, row), None
    while not page:
        page = yield from menu.run()
    return page, menu.row


class MainMenu(Menu):
    """Left and right say who has the handheld; with only one player, they go to add another."""

    b_does = ""

    def __init__(self, app: App, row: int) -> None:
        super().__init__(
            "Pocket Fleet" if app.save.keeps_match() else "Pocket Fleet, not saving", row=row
        )
        self.app, self.roster = app, Roster(app.save)
        self.rules, self.seats = last_lineup(app.save, LAST_SETUP)
        self.name, self._switched_at = self.seats[0].name, 0

    def table(self) -> list[Row]:
        rules, seats = self.rules, self.seats
        against = (
            f" vs {seats[1].name}"
            if len(seats) == 2 and seats[1].level
            else f", {len(seats)} players"
        )
        rows = [Row("Continue", stages.MATCH)] if self.app.save.has_match() else []
        return rows + [
            Row(f"Play {rules.name}{against}", start_match, self.app),
            Row("New game", stages.NEW_GAME),
            Row("Campaign", stages.CAMPAIGN),
            Row("Link handhelds", self._link),
            Row("How to play", _topics),
            Row("Players", stages.PLAYERS),
            Row("Records", stages.RECORDS),
            Row("Settings", stages.SETTINGS),
            Row("Self-test", stages.SELF_TEST),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.right(f"{LEFT_ARROW} {self.name} {RIGHT_ARROW}", WIDTH, FOOTER)

    def press(self, button: int, canvas: Canvas) -> None:
        if button not in (LEFT, RIGHT):
            super().press(button, canvas)
        elif [player.name for player in self.roster.players] == [self.name]:
            self.close(Row("", stages.PLAYERS))
        else:
            self._switch(-1 if button == LEFT else 1)
        if self.closed:
            self._keep()

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if self.app.now - self._switched_at > _SETTLED_MS:
            self._keep()

    def _switch(self, step: int) -> None:
        names = [player.name for player in self.roster.players]
        at = names.index(self.name) + step if self.name in names else 0
        self.name, self.stale, self._switched_at = names[at % len(names)], True, self.app.now

    def _keep(self) -> None:
        if self.name != self.seats[0].name:
            self.roster.keep()
            hand_to(self.app.save, self.name)
            self.seats = last_lineup(self.app.save, LAST_SETUP)[1]
            self.stale = True  # an erase would have drawn over the menu

    def _link(self) -> Flow[str | None]:
        return stages.LOBBY if (yield from may_replace_match(self.app)) else None


def _topics() -> Flow[None]:
    topics = [rule_set[0] for rule_set in RULE_SETS]
    topics += [name for name, _ in HOUSE_RULES if name not in topics] + ["paper", "linked"]
    yield from Menu("How to play", [Row(topic, show_help, [topic]) for topic in topics]).run()
