"""Aiming a weapon, with its reach drawn on the grid."""

from __future__ import annotations

from pocketfleet.rules.commentary import ship_title
from pocketfleet.rules.events import SONAR, TORPEDO
from pocketfleet.rules.grid import mask_of, square_name
from pocketfleet.rules.weapons import WEAPON_NAMES, reach, sounded
from pocketfleet.ui import stages
from pocketfleet.ui.grid import AIMED, FAIRLY_LIKELY
from pocketfleet.ui.screen import PANEL, PANEL_MIDDLE, RIGHT, A, B, Screen, draw_banner, draw_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.app import App
    from pocketfleet.ui.battle.view import View
    from pocketfleet.ui.screen import Flow


def run(app: App, view: View) -> Flow[str]:
    """Fire the view's weapon, or on B put it away."""
    call = yield WeaponAim(app, view)
    if call and view.my_turn():
        view.session.submit(call)
    return stages.BATTLE


class WeaponAim(Screen):
    """Closes with the event. A torpedo is first put somewhere, and then pointed."""

    def __init__(self, app: App, view: View) -> None:
        self.app, self.view, self.target = app, view, view.match.waters[1 - view.seat]
        self.direction = RIGHT if view.weapon == TORPEDO else 0
        self.pointing = False

    def draw(self, canvas: Canvas) -> None:
        view, square = self.view, self.view.cursors[self.view.seat]
        squares = reach(self._call(), self.target)
        view.draw_grid(canvas)
        if view.weapon == SONAR:
            area = sounded(square, self.target.rules.grid)
            view.grid.stamp(canvas, area & ~self.target.answered, FAIRLY_LIKELY)
            words = "Counts the", "ship squares"
        else:
            view.grid.stamp(canvas, mask_of(squares), AIMED)
            words = f"{len(squares)} shots", "in a cross"
            if view.weapon == TORPEDO:
                words = "Arrows", "point it" if self.pointing else "set its start"
        view.grid.put_cursor(canvas, square)
        draw_banner(canvas, ship_title(WEAPON_NAMES[view.weapon]), 0)
        canvas.centre(square_name(square), PANEL_MIDDLE, 13, canvas.large)
        for row, line in enumerate(words if squares else ("No square", "left to call")):
            canvas.centre(line, PANEL_MIDDLE, 32 + 9 * row)
        draw_keys(canvas, "Set" if self._placing() else "Use" if squares else "", "Back", PANEL)

    def press(self, button: int, canvas: Canvas) -> None:
        view, self.stale = self.view, True
        if button < A and self.pointing:
            self.direction = button
        elif button < A:
            view.cursors[view.seat] = view.grid.moved(view.cursors[view.seat], button)
            self.app.cues.click()
        elif button == B and not self.pointing:
            self.close()
        elif button == B or self._placing():
            self.pointing = button == A
        elif reach(self._call(), self.target):
            self.close(self._call())

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if self.view.behind():
            self.close()

    def _placing(self) -> bool:
        return self.view.weapon == TORPEDO and not self.pointing

    def _call(self) -> bytes:
        return bytes((self.view.weapon + self.direction, self.view.cursors[self.view.seat]))
