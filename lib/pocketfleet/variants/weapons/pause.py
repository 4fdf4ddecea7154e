"""Taking up a weapon from the pause menu, and aiming it with its reach drawn on the grid."""

from __future__ import annotations

from pocketfleet.gfx.targets import DOWN, LEFT, UP
from pocketfleet.layout.grid_view import AIMED, FAIRLY_LIKELY
from pocketfleet.layout.weapons import draw_weapon_panel
from pocketfleet.rules.commentary import ship_title
from pocketfleet.rules.grid import ROW, mask_of
from pocketfleet.ui.kit.menu import Row
from pocketfleet.ui.kit.screen import RIGHT, A, B, Screen, moved
from pocketfleet.variants.weapons.reach import SONAR, TORPEDO, WEAPON_NAMES, WEAPONS, reach, sounded
from pocketfleet.variants.weapons.referee import as_armed
from pocketfleet.words import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.kit.screen import Flow, Way
    from pocketfleet.ui.match.battle import Battle
    from pocketfleet.ui.match.pause import Pause


def extend(pause: Pause) -> None:
    """On our turn, the weapons that we have come first."""
    view = pause.battle.view
    armed = as_armed(view.match).armed(view.seat) if view.my_turn() else 0
    for weapon in WEAPONS:
        if armed & weapon:
            pause.first.append(Row(ship_title(WEAPON_NAMES[weapon]), _use, pause.battle, weapon))


def _use(battle: Battle, weapon: int) -> Flow[Way]:
    call = yield WeaponAim(battle, weapon)
    if call and battle.view.my_turn():
        battle.view.session.submit(call)
    return "battle"


class WeaponAim(Screen):
    """Closes with the event. A torpedo is first put somewhere, and then pointed."""

    takes_squares = True

    def __init__(self, battle: Battle, weapon: int) -> None:
        self.app, self.view, self.board, self.weapon = battle.app, battle.view, battle.board, weapon
        self.target = self.view.match.waters[1 - self.view.seat]
        self.direction = RIGHT if weapon == TORPEDO else 0
        self.pointing = False

    def draw(self, canvas: Canvas) -> None:
        grid, square = self.board.grid, self.view.cursors[self.view.seat]
        squares = reach(self._call(), self.target)
        self.board.draw_grid(canvas)
        if self.weapon == SONAR:
            area = sounded(square, self.target.rules.grid)
            grid.stamp(canvas, area & ~self.target.answered, FAIRLY_LIKELY)
            words = say("Counts the\nship squares")
        else:
            grid.stamp(canvas, mask_of(squares), AIMED)
            words = say_count("{count} shot\nin a cross", "{count} shots\nin a cross", len(squares))
            if self.weapon == TORPEDO:
                words = say("Arrows\npoint it") if self.pointing else say("Arrows\nset its start")
        grid.put_cursor(canvas, square)
        lines = (words if squares else say("No square\nleft to call")).split("\n")
        keys = say("Set") if self._placing() else say("Use") if squares else "", say("Back")
        title = ship_title(WEAPON_NAMES[self.weapon])
        draw_weapon_panel(canvas, self.board, title, square, lines, keys)

    def press(self, button: int, canvas: Canvas) -> None:
        view, self.stale = self.view, True
        if button < A and self.pointing:
            self.direction = button
        elif button < A:
            view.cursors[view.seat] = moved(view.cursors[view.seat], button, view.match.rules.size)
            self.app.cues.click()
        elif button == B and not self.pointing:
            self.close()
        elif button == B or self._placing():
            self.pointing = button == A
        elif reach(self._call(), self.target):
            self.close(self._call())

    def go_to(self, place: int) -> bool:
        if not self.pointing:
            return self.view.move_cursor(place)
        start, before = self.view.cursors[self.view.seat], self.direction
        down, right = place // ROW - start // ROW, place % ROW - start % ROW
        if abs(down) > abs(right):
            self.direction = DOWN if down > 0 else UP
        elif right:
            self.direction = RIGHT if right > 0 else LEFT
        return self.direction == before

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if self.view.behind():
            self.close()

    def _placing(self) -> bool:
        return self.weapon == TORPEDO and not self.pointing

    def _call(self) -> bytes:
        return bytes((self.weapon + self.direction, self.view.cursors[self.view.seat]))
