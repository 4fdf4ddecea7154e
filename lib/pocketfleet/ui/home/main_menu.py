"""The main menu. Each of its pages is a stage of its own, and is imported when it is opened."""

from __future__ import annotations

from pocketfleet.layout.home import draw_holder
from pocketfleet.layout.menus import fits_row
from pocketfleet.parts import PARTS
from pocketfleet.play.planning import read_plan
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import HOUSE_RULES, RULE_SETS
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.seating import hand_to
from pocketfleet.ui.home.starting import describe_match, start_match
from pocketfleet.ui.kit.dialogs import Question
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.ui.kit.screen import LEFT, RIGHT, step_of
from pocketfleet.ui.kit.waits import staged
from pocketfleet.words import say, say_count, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.part import Part
    from pocketfleet.play.plan import Plan
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow

_SETTLED_MS = 1500  # a name is saved once it has been left showing, and not at every press


def run_home(app: App, last: list[Part]) -> Flow[Plan]:
    """Until there is a match to play. `last` has the parts of one that has just been left."""
    is_ready, row = None, 0
    for part in last if not app.save.has_match() else ():
        if part.has("comeback"):
            is_ready = yield from staged(_page_of(app, part, "comeback"), "")
    while True:
        while not is_ready:
            menu = MainMenu(app, row)  # afresh, since a page may have changed anything
            is_ready, row = (yield from menu.run()), menu.row
        try:
            return read_plan(app.save)
        except RuleError as error:
            is_ready = False
            yield from _offer_to_discard(app, str(error))


def _offer_to_discard(app: App, why: str) -> Flow[None]:
    text = say("It cannot be played: {why}. Discard it?", why=why)
    if (yield Question(say("Saved match"), text, say("Discard"))):
        SavedMatch(app.save).close()


class MainMenu(Menu):
    """Left and right say who has the handheld; with only one player, they go to add another.

    Its outcome is whether there is a match to play.
    """

    b_does = ""

    def __init__(self, app: App, row: int) -> None:
        is_saving = not (app.save.is_locked() or app.save.outgrown)
        super().__init__("Pocket Fleet" if is_saving else say("Pocket Fleet, not saving"), row=row)
        self.app, self.roster = app, Roster(app.save)
        self.lineup = Lineup(self.roster)
        self.holder = self.roster.get(self.lineup.seats[0].player)  # None for a guest
        self._switched_at = 0

    def table(self) -> list[Row]:
        rules, seats = self.lineup.rules, self.lineup.seats
        play = say_count(
            "Play {rules}, {count} player",
            "Play {rules}, {count} players",
            len(seats),
            rules=say(rules.name),
        )
        if len(seats) == 2 and seats[1].level:
            rival = say_name(seats[1].name, seats[1].level)
            play = say("Play {rules} vs {name}", rules=say(rules.name), name=rival)
        rows = [Row(self._continue_label(), True)] if self.app.save.has_match() else []
        rows.append(Row(play, start_match, self.app))
        rows.append(Row(say("New game"), self._open, _new_game))
        rows += [Row(say(p.title), self._open, _page_of, p, "page") for p in PARTS if p.has("page")]
        return rows + [
            Row(say("How to play"), _topics),
            Row(say("Players"), self._open, _players),
            Row(say("Records"), self._open, _records),
            Row(say("Settings") + " @", self._open, _settings),
            Row(say("Self-test"), self._open, _self_test),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_holder(canvas, say_name((self.holder or self.lineup.seats[0]).name))

    def press(self, button: int, canvas: Canvas) -> None:
        if button not in (LEFT, RIGHT):
            super().press(button, canvas)
        elif self.roster.players == [self.holder]:
            self.close(Row("", self._open, _players))
        else:
            self._switch(step_of(button))
        if self.closed:
            self._keep()

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if self.app.now - self._switched_at > _SETTLED_MS:
            self._keep()

    def _continue_label(self) -> str:
        what, here, _ = describe_match(self.app.save)
        labels = [say("Continue {name}'s {match}", name=name, match=what) for name in here[:1]]
        labels += [say("Continue {name}'s game", name=name) for name in here[:1]]
        for label in labels:
            if fits_row(self.app.canvas, label):
                return label
        return say("Continue")

    def _open(self, page: Callable[..., Flow[bool | None]], *arguments: object) -> Flow[bool]:
        return bool((yield from staged(page(self.app, *arguments))))

    def _switch(self, step: int) -> None:
        players = self.roster.players
        at = players.index(self.holder) + step if self.holder else 0
        self.holder, self.stale, self._switched_at = players[at % len(players)], True, self.app.now

    def _keep(self) -> None:
        if self.holder and self.holder.slot != self.lineup.seats[0].player:
            hand_to(self.roster, self.holder)
            self.lineup = Lineup(self.roster)


def _page_of(app: App, part: Part, hook: str) -> Flow[bool | None]:
    run: Callable[[App], Flow[bool | None]] = part.load(hook).run
    return (yield from run(app))


def _new_game(app: App) -> Flow[bool | None]:
    from pocketfleet.ui.home.lineup import LineupMenu

    is_wanted = yield from LineupMenu(app, False, say("New game"), say("Start")).edit()
    return (yield from start_match(app)) if is_wanted else None


def _players(app: App) -> Flow[None]:
    from pocketfleet.ui.home.players import Players

    yield from Players(Roster(app.save)).run()


def _records(app: App) -> Flow[None]:
    from pocketfleet.ui.home.records import show_league

    yield from show_league(Roster(app.save))


def _settings(app: App) -> Flow[None]:
    from pocketfleet.ui.home.preferences import SettingsMenu

    yield from SettingsMenu(app).run()


def _self_test(app: App) -> Flow[None]:
    from pocketfleet.ui.home.self_test import run_self_test

    yield from run_self_test(app)


def _topics() -> Flow[None]:
    from pocketfleet.ui.kit.help import show_help

    topics = [rule_set.name for rule_set in RULE_SETS if rule_set.is_here()]
    topics += [name for name, _ in HOUSE_RULES if name not in topics]
    topics += [part.note for part in PARTS if part.note and not part.level]
    rows = [Row(say(topic), show_help, [topic]) for topic in topics]
    yield from Menu(say("How to play"), rows).run()
