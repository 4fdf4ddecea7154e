"""The menu behind B in a battle, and its pages."""

from __future__ import annotations

from pocketfleet.layout.menus import draw_paused_grid
from pocketfleet.store.settings import SOUND
from pocketfleet.ui.kit.dialogs import Question
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.ui.kit.screen import Flow, Way
    from pocketfleet.ui.match.battle import Battle


def run_pause(battle: Battle) -> Flow[Way]:
    """Return where to go next."""
    way: Way | None = yield from Pause(battle).run()
    return way or "battle"


class BesideGrid(Menu):
    """A narrow menu, beside a fleet if one may be shown and otherwise beside the public grid."""

    is_beside_grid = True

    def __init__(self, battle: Battle, seat: int, fleet: Fleet | None, rows: list[Row]) -> None:
        super().__init__(battle.view.names[seat] if fleet else say("Paused"), rows)
        self.battle, self.seat, self.fleet = battle, seat, fleet

    def draw(self, canvas: Canvas) -> None:
        waters = self.battle.view.match.waters[self.seat]
        draw_paused_grid(canvas, self.battle.board, self.fleet, waters)
        super().draw(canvas)

    def a_does(self) -> str:
        return say("OK")


class Pause(BesideGrid):
    """A part's `pause` hook adds rows to `first`, `tools` or `endings`. Each leads to a `Way`."""

    def __init__(self, battle: Battle) -> None:
        super().__init__(battle, battle.view.seat, battle.view.own_fleet, [])
        self.app, self.view, self._has_told = battle.app, battle.view, False

    def table(self) -> list[Row]:
        view, session = self.view, self.view.session
        playing = [seat for seat in session.people if seat in view.match.playing]
        self.first: list[Row] = []
        is_covered = self._held() and not self.fleet
        self.tools = [Row(say("My fleet"), self._show_fleet)] if is_covered else []
        resign = say("Resign")
        self.endings = [Row(resign, self.put_out, playing, resign, resign)] if playing else []
        self.leave = Row(say("Main menu"), "home")
        for hook in session.plan.hooks("pause"):
            hook.extend(self)
        usual = [
            Row(say("Calls"), self._show_calls),
            Row(say("Rules"), self._show_rules),
            Row(say("Sound"), self._mute, value=say("on") if self.app.cues.sound else say("off")),
        ]
        resume = Row(say("Resume"), "battle")
        return self.first + [resume] + self.tools + usual + self.endings + [self.leave]

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if self.view.session.is_shared and self.view.behind() and not self._has_told:
            self._has_told = True
            self.app.alert("news")  # the others play on meanwhile

    def put_out(self, seats: list[int], title: str, yes: str) -> Flow[Way]:
        """Have one of some seats chosen, and resign it if that is confirmed."""
        seat = (yield from self._pick_seat(title, seats)) if len(seats) > 1 else seats[0]
        if seat is not None:
            text = say("{name} will be out of this match.", name=self.view.names[seat])
            # Translators: A row of a menu, such as Resign, as a question.
            if (yield Question(say("{row}?", row=title), text, yes)):
                self.view.session.resign(seat)
        return "battle"

    def _pick_seat(self, title: str, seats: list[int]) -> Flow[int | None]:
        rows = [Row(self.view.names[seat], seat) for seat in seats]
        at = seats.index(self.seat) if self.seat in seats else 0
        seat: int | None = yield from Menu(title, rows, at).run()
        return seat

    def _held(self) -> list[int]:
        """The people here whose fleets the handheld knows."""
        return [seat for seat in self.view.session.people if seat in self.view.session.fleets]

    def _show_fleet(self) -> Flow[None]:
        from pocketfleet.ui.match.cover import Cover

        seat = yield from self._pick_seat(say("Whose fleet?"), self._held())
        if seat is not None and (yield Cover(self.view.names[seat])):
            fleet = self.view.session.fleets[seat]
            yield BesideGrid(self.battle, seat, fleet, [Row(say("Hide"), True)])

    def _show_calls(self) -> Flow[None]:
        from pocketfleet.ui.match.history import History

        yield History(self.battle)

    def _show_rules(self) -> Flow[None]:
        from pocketfleet.ui.kit.help import show_help

        rules, parts = self.view.match.rules, self.view.session.plan.parts
        topics = rules.words + rules.house_rules + [part.name for part in parts]
        if rules.is_custom and self.view.session.plan.is_for_stars:  # where nobody chose the fleet
            topics[0] = "here"
        yield from show_help(topics)

    def _mute(self) -> None:
        self.app.settings.step(SOUND)
        self.app.apply_settings()
