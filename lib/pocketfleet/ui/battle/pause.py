"""The menu behind B in a battle, and its pages."""

from __future__ import annotations

from pocketfleet.rules.commentary import ship_title
from pocketfleet.rules.events import SONAR, STRIKE, TORPEDO
from pocketfleet.rules.rulesets import house_rules_in
from pocketfleet.rules.weapons import WEAPON_NAMES
from pocketfleet.store.settings import SOUND
from pocketfleet.ui import stages
from pocketfleet.ui.battle.history import History
from pocketfleet.ui.cover import Cover
from pocketfleet.ui.dialogs import Question, may_leave
from pocketfleet.ui.help import show_help
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.screen import PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.ui.app import App
    from pocketfleet.ui.battle.view import View
    from pocketfleet.ui.screen import Flow


def run(app: App, view: View) -> Flow[str]:
    """Return where to go next."""
    return (yield from Pause(app, view).run()) or stages.BATTLE


class BesideGrid(Menu):
    """A narrow menu, beside a fleet if one may be shown and otherwise beside the public grid."""

    left = PANEL

    def __init__(self, view: View, seat: int, fleet: Fleet | None, rows: list[Row]) -> None:
        super().__init__(view.names[seat] if fleet else "Paused", rows)
        self.view, self.seat, self.fleet = view, seat, fleet

    def draw(self, canvas: Canvas) -> None:
        if self.fleet:
            self.view.grid.draw_fleet(canvas, self.fleet, self.view.match.waters[self.seat])
        else:
            self.view.draw_grid(canvas)
        super().draw(canvas)

    def a_does(self) -> str:
        return "OK"


class Pause(BesideGrid):
    """It offers only what this match has a use for."""

    def __init__(self, app: App, view: View) -> None:
        super().__init__(view, view.seat, view.own_fleet, [])
        self.app, self._told = app, False

    def table(self) -> list[Row]:
        view, session = self.view, self.view.session
        playing = [seat for seat in session.people if seat in view.match.playing]
        droppable, held = session.droppable(), self._held()
        topics = view.match.rules.words + house_rules_in(view.match.rules.switches)
        topics += ["paper"] if session.on_paper else []
        armed = view.match.armed(view.seat) if view.my_turn() else 0
        weapons = [each for each in (SONAR, TORPEDO, STRIKE) if armed & each]
        rows = (
            (True, Row("Resume", stages.BATTLE)),
            (session.on_paper, Row("Fix a slip", stages.SLIPS)),
            (held and not view.own_fleet, Row("My fleet", self._show_fleet)),
            (
                session.solo or (view.seat in session.beginners and not session.linked),
                Row("Hint", stages.HINT),
            ),
            (view.match.rules.shared_sheet, Row("Sheet", self._narrow_sheet)),
            (True, Row("Calls", self._show_calls)),
            (True, Row("Rules", show_help, topics)),
            (True, Row("Sound", self._mute, value="on" if self.app.cues.sound else "off")),
            (playing, Row("Resign", self._put_out, playing, "Resign", "Resign")),
            (droppable, Row("Drop player", self._put_out, droppable, "Drop player", "Drop")),
            (True, Row("Main menu", self._leave)),
        )
        arms = [Row(ship_title(WEAPON_NAMES[each]), self._take_up, each) for each in weapons]
        return arms + [row for offered, row in rows if offered]

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if self.view.session.linked and self.view.behind() and not self._told:
            self._told = True
            self.app.alert("news")  # the others play on meanwhile

    def _take_up(self, weapon: int) -> str:
        self.view.weapon = weapon
        return stages.WEAPON

    def _pick_seat(self, title: str, seats: list[int]) -> Flow[int | None]:
        rows = [Row(self.view.names[seat], seat) for seat in seats]
        at = seats.index(self.seat) if self.seat in seats else 0
        seat: int | None = yield from Menu(title, rows, at).run()
        return seat

    def _held(self) -> list[int]:
        """The people here whose fleets the handheld knows."""
        return [seat for seat in self.view.session.people if seat in self.view.session.fleets]

    def _show_fleet(self) -> Flow[None]:
        view = self.view
        seat = yield from self._pick_seat("Whose fleet?", self._held())
        if seat is not None and (yield Cover(view.names[seat])):
            yield BesideGrid(view, seat, view.session.fleets.get(seat), [Row("Hide", True)])

    def _narrow_sheet(self) -> Flow[str]:
        view = self.view
        rows = [Row(view.names[seat], seat) for seat in view.match.playing if seat != view.seat]
        row = yield Menu("Show on the sheet", [Row("Everybody", None)] + rows)
        if row:
            view.only[view.seat] = row.action
        return stages.BATTLE

    def _show_calls(self) -> Flow[None]:
        yield History(self.view)

    def _mute(self) -> None:
        self.app.settings.step(SOUND)
        self.app.apply_settings()

    def _put_out(self, seats: list[int], title: str, yes: str) -> Flow[str]:
        seat = (yield from self._pick_seat(title, seats)) if len(seats) > 1 else seats[0]
        if seat is not None:
            text = f"{self.view.names[seat]} will be out of this match."
            if (yield Question(title + "?", text, yes)):
                self.view.session.resign(seat)
        return stages.BATTLE

    def _leave(self) -> Flow[str | None]:
        return stages.HOME if (yield from may_leave(self.app, self.view.session)) else None
