"""The main menu."""

from __future__ import annotations

from pocketfleet.gfx.canvas import LEFT_ARROW, RIGHT_ARROW, WIDTH
from pocketfleet.rules.rulesets import HOUSE_RULES, RULE_SETS
from pocketfleet.store import household
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.roster import Roster
from pocketfleet.ui import stages
from pocketfleet.ui.help import show_help
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.screen import FOOTER, LEFT, RIGHT, squeeze
from pocketfleet.ui.starting import REPLACE, describe_match, make_way, start_match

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
        is_saving = not (app.save.is_locked() or app.save.outgrown)
        super().__init__("Pocket Fleet" if is_saving else "Pocket Fleet, not saving", row=row)
        self.app, self.roster = app, Roster(app.save)
        self.lineup = Lineup(self.roster)
        self.holder = self.roster.get(self.lineup.seats[0].player)  # None for a guest
        self._switched_at = 0

    def table(self) -> list[Row]:
        rules, seats = self.lineup.rules, self.lineup.seats
        against = (
            f" vs {seats[1].name}"
            if len(seats) == 2 and seats[1].level
            else f", {len(seats)} players"
        )
        rows = [Row(self._continue_label(), stages.MATCH)] if self.app.save.has_match() else []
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
        name = self.holder.name if self.holder else self.lineup.seats[0].name
        canvas.right(f"{LEFT_ARROW} {name} {RIGHT_ARROW}", WIDTH, FOOTER)

    def press(self, button: int, canvas: Canvas) -> None:
        if button not in (LEFT, RIGHT):
            super().press(button, canvas)
        elif self.roster.players == [self.holder]:
            self.close(Row("", stages.PLAYERS))
        else:
            self._switch(-1 if button == LEFT else 1)
        if self.closed:
            self._keep()

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if self.app.now - self._switched_at > _SETTLED_MS:
            self._keep()

    def _continue_label(self) -> str:
        what, here, _ = describe_match(self.app.save)
        whose = f"Continue {here[0]}" if here else "Continue"
        label = f"{whose}'s {what}"
        fits = here and self.app.canvas.font.width(label) <= WIDTH - 4
        return label if fits else squeeze(self.app.canvas, f"{whose}'s game", "", WIDTH - 4)

    def _switch(self, step: int) -> None:
        players = self.roster.players
        at = players.index(self.holder) + step if self.holder else 0
        self.holder, self.stale, self._switched_at = players[at % len(players)], True, self.app.now

    def _keep(self) -> None:
        if self.holder and self.holder.slot != self.lineup.seats[0].player:
            household.hand_to(self.roster, self.holder)
            self.lineup = Lineup(self.roster)

    def _link(self) -> Flow[str | None]:
        choice = yield from make_way(self.app)
        return stages.LOBBY if choice == REPLACE else choice


def _topics() -> Flow[None]:
    topics = [rule_set[0] for rule_set in RULE_SETS]
    topics += [name for name, _ in HOUSE_RULES if name not in topics] + ["paper", "linked"]
    yield from Menu("How to play", [Row(topic, show_help, [topic]) for topic in topics]).run()
