"""Hiding a fleet. It starts out random, so that one press can accept it."""

from __future__ import annotations

from pocketfleet.gfx.canvas import LEFT_ARROW, RIGHT_ARROW, WIDTH
from pocketfleet.rules.commentary import ship_title
from pocketfleet.rules.layout import fault, random_fleet
from pocketfleet.rules.steering import slide, turn
from pocketfleet.ui.grid import STRUCK, GridView
from pocketfleet.ui.screen import (
    DOWN,
    LEFT,
    PANEL,
    PANEL_MIDDLE,
    PANEL_WIDTH,
    UP,
    A,
    B,
    Screen,
    draw_keys,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.ui.app import App

_ACTIONS = ("Ready", "Shuffle", "Move", "Turn")
_READY, _SHUFFLE, _MOVE, _TURN = range(4)
_DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))  # rows and columns, by arrow
_REFUSED = (0xFF0000, 150, 90)  # a cue


class Placement(Screen):
    """The fleet is legal whenever no ship is held. Closes with True when it is ready."""

    def __init__(self, app: App, name: str, fleet: Fleet) -> None:
        self.app, self.name, self.fleet = app, name, fleet
        self.grid = GridView(fleet.rules.size, app.canvas)
        self.action, self.ship = _READY, 0
        self.held_from: tuple[int, int] | None = None  # where the held ship was picked up

    def draw(self, canvas: Canvas) -> None:
        fleet, grid = self.fleet, self.grid
        grid.draw_fleet(canvas, fleet)
        if self.action < _MOVE:
            canvas.centre(self.name, PANEL_MIDDLE, 0)
        else:
            canvas.centre(ship_title(fleet.rules.ships[self.ship]), PANEL_MIDDLE, 0)
            if self.held_from and fault(fleet):
                grid.draw_hull(canvas, fleet.masks[self.ship])
                grid.stamp(canvas, fleet.masks[self.ship], STRUCK)
            else:
                grid.draw_hull(canvas, fleet.masks[self.ship], solid=True)
        canvas.fill(PANEL, 9, PANEL_WIDTH, 1)
        if self.held_from:
            self._draw_advice(canvas, fault(fleet))
            return
        for row, action in enumerate(_ACTIONS):
            canvas.centre(action, PANEL_MIDDLE, 13 + 10 * row)
        if self.action >= _MOVE:
            canvas.text(LEFT_ARROW, PANEL + 2, 13 + 10 * self.action)
            canvas.text(RIGHT_ARROW, WIDTH - 6, 13 + 10 * self.action)
        canvas.invert(PANEL, 12 + 10 * self.action, PANEL_WIDTH, 9)
        draw_keys(canvas, "OK", "Back", PANEL)

    def press(self, button: int, canvas: Canvas) -> None:
        self.stale = True
        if self.held_from:
            self._carry(button, self.held_from)
        elif button <= DOWN:
            self.action = (self.action + (-1 if button == UP else 1)) % len(_ACTIONS)
        elif button < A:
            if self.action >= _MOVE:
                self.ship = (self.ship + (-1 if button == LEFT else 1)) % len(self.fleet.masks)
            self.action = max(self.action, _MOVE)
        elif button == B or self.action == _READY:
            self.close(button == A)
        elif self.action == _SHUFFLE:
            self.fleet = random_fleet(self.fleet.rules, self.app.chance)
        else:
            self.held_from = (self.fleet.spots[2 * self.ship], self.fleet.heading(self.ship))
            if self.action == _TURN:
                turn(self.fleet, self.ship)
                if not fault(self.fleet):
                    self.held_from = None

    def _draw_advice(self, canvas: Canvas, why: str | None) -> None:
        lines = ("Arrows", "move it.")
        if why:
            overlaps = sum(self.fleet.masks) != self.fleet.squares()
            lines = ("Not here:", "it overlaps." if overlaps else "it touches.")
        for row, line in enumerate(lines):
            canvas.centre(line, PANEL_MIDDLE, 22 + 10 * row)
        draw_keys(canvas, "Turn" if why else "Drop", "Undo", PANEL)

    def _carry(self, button: int, held_from: tuple[int, int]) -> None:
        if button == B:
            self.fleet.put(self.ship, *held_from)
            self.held_from = None
        elif button != A:
            slide(self.fleet, self.ship, *_DIRECTIONS[button])
        elif fault(self.fleet):
            self.app.cues.play(_REFUSED)
            turn(self.fleet, self.ship)
        else:
            self.held_from = None
