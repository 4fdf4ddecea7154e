"""The battle screen: aiming on our turn, and looking over the grid while others take theirs."""

from __future__ import annotations

from pocketfleet.rules.match import NOBODY
from pocketfleet.ui.kit.screen import TAP, A, B, Screen, moved
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.match.battle import Battle

_DOT_MS = 400
_MOST_DOTS = 3


class Aim(Screen):
    """Closes with A, B or TAP, or with None when there is news."""

    takes_squares, second_tap = True, TAP

    def __init__(self, battle: Battle, keys: Callable[[], tuple[str, str]]) -> None:
        self.app, self.view, self.board, self._keys = battle.app, battle.view, battle.board, keys
        self.active = self.view.my_turn()
        self.corner_free = not self.view.match.again
        self.dots, self.warning = 0, self._warning()

    def draw(self, canvas: Canvas) -> None:
        board, square = self.board, self.view.cursors[self.view.seat]
        board.draw_grid(canvas)
        board.grid.put_cursor(canvas, square)
        board.draw_panel(canvas)
        board.draw_square(canvas, square)
        self._draw_keys(canvas)

    def press(self, button: int, canvas: Canvas) -> None:
        view, board = self.view, self.board
        if button < A:
            before = view.cursors[view.seat]
            square = view.cursors[view.seat] = moved(before, button, view.match.rules.size)
            board.grid.lift_cursor(canvas, before)
            board.grid.put_cursor(canvas, square)
            board.draw_square(canvas, square)
            if view.marked:  # what A does may depend on the square
                self._draw_keys(canvas)
            canvas.changed()
            self.app.cues.click()
        elif button == B or self.active:
            self.close(button)

    def go_to(self, place: int) -> bool:
        return self.view.move_cursor(place)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        session = self.view.session
        if self.active and not session.is_shared:  # then nothing can happen but by a press
            return
        dots = 0 if self.active else age_ms // _DOT_MS % (_MOST_DOTS + 1)
        if session.wanted(self.app.now) != NOBODY or self.view.behind():
            self.close()
        elif dots != self.dots or self._warning() != self.warning:
            self.dots, self.warning = dots, self._warning()
            self._draw_keys(canvas)
            canvas.changed()

    def _warning(self) -> str:
        for occupant in self.view.session.occupants:
            if not occupant.is_here:
                return occupant.warning(self.app.now)
        return ""

    def _draw_keys(self, canvas: Canvas) -> None:
        view = self.view
        is_watching = view.session.is_shared and view.seat not in view.match.playing
        if is_watching and self.dots > 1 and not self.warning:
            self.board.draw_reminder(canvas, say("Keep me on"))
        else:
            keys = self._keys() if self.active else ("", say("Menu"))
            self.board.draw_footer(canvas, keys, self.dots, self.warning)
