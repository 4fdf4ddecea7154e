"""Laying out a fleet. It starts out legal, so that one press can accept it."""

from __future__ import annotations

from pocketfleet.layout.dockyard import draw_actions, draw_advice
from pocketfleet.layout.grid_view import STRUCK, WATER, GridView
from pocketfleet.rules.commentary import ship_title
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import STEPS, line_starts, squares_in
from pocketfleet.rules.placing import fault, open_water, random_fleet
from pocketfleet.rules.steering import slide, turn
from pocketfleet.ui.kit.screen import DOWN, A, B, Screen, step_of
from pocketfleet.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.match.dragging import Drag

_ACTIONS = (phrase("Ready"), phrase("Shuffle"), phrase("By hand"), phrase("Move"), phrase("Turn"))
_READY, _SHUFFLE, _BY_HAND, _MOVE, _TURN = range(5)
_DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))  # rows and columns, by arrow


class Placement(Screen):
    """The fleet is legal whenever no ship is held. Closes with True when it is ready.

    By hand, the sea is cleared and the ships come one by one, which suits a crowded fleet.
    """

    takes_drags = True

    def __init__(self, app: App, name: str, fleet: Fleet) -> None:
        self.app, self.name, self.fleet = app, name, fleet
        self.grid = GridView(fleet.rules.size, app.canvas)
        self.action, self.ship = _READY, 0
        self.before = b""  # while a ship is held, the spots of the last legal fleet
        self.turns_left = 0  # by hand, B turns the ship this often, and then takes a ship back
        # Given the spots of the ships that are laid, whenever one is put down or all are dealt.
        self.on_move: Callable[[bytes], None] | None = None
        self._drag: Drag | None = None

    def resume(self, spots: bytes) -> None:
        """Go on from what `on_move` was last given, if that is a legal start to a fleet."""
        rules, laid = self.fleet.rules, len(spots) // 2
        if not 0 < laid <= len(rules.ships):
            return
        fleet = Fleet(rules)
        for ship in range(laid):
            fleet.put(ship, spots[2 * ship], spots[2 * ship + 1] % len(STEPS))
        if fault(fleet):
            return
        dealt, self.fleet = self.fleet, fleet
        if laid < len(rules.ships):
            self.before, self.action = bytes(dealt.spots), _BY_HAND
            self._bring(laid)

    def draw(self, canvas: Canvas) -> None:
        fleet, grid, mask = self.fleet, self.grid, self.fleet.masks[self.ship]
        chosen = self.before or self.action >= _MOVE
        grid.draw_fleet(canvas, fleet)
        if self.before and fleet.rules.no_touch:
            grid.stamp(canvas, fleet.rules.grid & ~(self._room() | fleet.squares()), WATER)
        if self.before and fault(fleet):
            grid.draw_hull(canvas, mask)
            grid.stamp(canvas, mask, STRUCK)
        elif chosen:
            grid.draw_hull(canvas, mask, solid=True)
        title = ship_title(fleet.rules.ships[self.ship]) if chosen else self.name
        if self.before:
            draw_advice(canvas, title, *self._advice())
        else:
            actions, keys = list(map(say, _ACTIONS)), (say("OK"), say("Back"))
            draw_actions(canvas, title, actions, self.action, self.action >= _MOVE, keys)

    def press(self, button: int, canvas: Canvas) -> None:
        self.stale, laid = True, self._laid()
        self._drag = None
        self._act(button)
        self._note_move(laid)

    def go_to(self, place: int) -> bool:
        self.action = place
        return True

    def drag(self, square: int | None, begins: bool, ends: bool) -> None:
        """A finger is on a square, or off the grid. A ship that it leaves in the way stays held."""
        from pocketfleet.ui.match.dragging import Drag

        self.stale, laid, masks = True, self._laid(), self.fleet.masks
        if begins and square is not None:
            free = [self.ship] if self.before else range(len(masks))
            self._drag = None
            for ship in [ship for ship in free if masks[ship] >> square & 1][:1]:
                self.ship, self._drag = ship, Drag(self.fleet, ship, square)
                self.action = self.action if self.before else _READY
                self.before = self.before or bytes(self.fleet.spots)
            if self.before and not self._drag:  # a ship that is held comes to the finger
                self._drag = Drag(self.fleet, self.ship, squares_in(masks[self.ship])[0])
        if self._drag:
            self._drag.pull(square)
        if self._drag and ends:
            self._drag.let_go()
            self._drag = None
            if self.action != _BY_HAND and not fault(self.fleet):
                self.before = b""
        self._note_move(laid)

    def _note_move(self, before: bytes) -> None:
        if self.on_move and self._laid() != before:
            self.on_move(self._laid())

    def _laid(self) -> bytes:
        """The spots of the fleet as it stands without the ship that is held."""
        if self.before and self.action == _BY_HAND and self.ship:
            return bytes(self.fleet.spots[: 2 * self.ship])
        return self.before or bytes(self.fleet.spots)

    def _act(self, button: int) -> None:
        if self.before:
            self._carry(button)
        elif button <= DOWN:
            self.action = (self.action + step_of(button)) % len(_ACTIONS)
        elif button < A:
            if self.action >= _MOVE:
                self.ship = (self.ship + step_of(button)) % len(self.fleet.masks)
            self.action = max(self.action, _MOVE)
        elif button == B or self.action == _READY:
            self.close(button == A)
        elif self.action == _SHUFFLE:
            self.fleet = random_fleet(self.fleet.rules, self.app.chance)
        else:
            self.before = bytes(self.fleet.spots)
            if self.action == _BY_HAND:
                self.fleet = Fleet(self.fleet.rules)
                self._bring(0)
            elif self.action == _TURN:
                turn(self.fleet, self.ship)
                self.before = self.before if fault(self.fleet) else b""

    def _starts(self, heading: int) -> int:
        length = self.fleet.rules.lengths[self.ship]
        return line_starts(open_water(self.fleet, self.ship), STEPS[heading], length)

    def _room(self) -> int:
        """Every square that the held ship could cover, as it now lies."""
        heading, room = self.fleet.heading(self.ship), 0
        starts = self._starts(heading)
        for along in range(self.fleet.rules.lengths[self.ship]):
            room |= starts << along * STEPS[heading]
        return room

    def _bring(self, ship: int) -> None:
        """Hold the next ship, at the first spot that is free."""
        self.ship, self.turns_left = ship, len(self.fleet.rules.headings) - 1
        self.fleet.put(ship, 0, 0)
        for heading in self.fleet.rules.headings:
            for first in squares_in(self._starts(heading)):
                self.fleet.put(ship, first, heading)
                return

    def _advice(self) -> tuple[list[str], tuple[str, str]]:
        """Two lines on the ship that is held, and what A and B will do."""
        if fault(self.fleet):
            overlaps = sum(self.fleet.masks) != self.fleet.squares()
            why = say("Not here:\nit overlaps.") if overlaps else say("Not here:\nit touches.")
            return why.split("\n"), (say("Turn"), say("Undo"))
        how = say("Keep it to\nthe dots.") if self.fleet.rules.no_touch else say("Arrows\nmove it.")
        lines = how.split("\n")
        return lines, (say("Drop"), say("Turn") if self._b_turns() else say("Undo"))

    def _b_turns(self) -> bool:
        return self.action == _BY_HAND and self.turns_left > 0 and not fault(self.fleet)

    def _carry(self, button: int) -> None:
        fleet, by_hand = self.fleet, self.action == _BY_HAND
        if button < A:
            slide(fleet, self.ship, *_DIRECTIONS[button])
            self.turns_left = len(fleet.rules.headings) - 1
        elif button == A and fault(fleet):
            self.app.cues.play("refused")
            turn(fleet, self.ship)
        elif button == A and by_hand and self.ship + 1 < len(fleet.masks):
            self._bring(self.ship + 1)
        elif button == A:
            self.before, self.action = b"", _READY if by_hand else self.action
        elif self._b_turns():
            self.turns_left -= 1
            turn(fleet, self.ship)
        elif by_hand and self.ship:
            fleet.masks[self.ship] = 0
            self.ship -= 1
        else:
            self.fleet, self.before = Fleet(fleet.rules, self.before), b""
