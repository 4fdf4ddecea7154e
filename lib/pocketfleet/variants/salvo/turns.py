"""Marking a volley square by square, and firing it once it is whole."""

from __future__ import annotations

from pocketfleet.rules.grid import ROW
from pocketfleet.ui.match.volleys import VolleyTurns
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.screen import Flow


class SalvoTurns(VolleyTurns):
    """The marks are in the view, so that they last through a pause."""

    def greet(self) -> Flow[None]:
        yield from super().greet()
        if not self.fresh() >> self.view.cursors[self.view.seat] & 1:
            self._move_on()

    def keys(self) -> tuple[str, str]:
        if self._is_ready():
            return say("Fire"), say("Undo")
        a_does = say("Clear") if self._under_cursor() in self.view.marked else say("Mark")
        return a_does, say("Menu")

    def act(self) -> Flow[None]:
        view, square = self.view, self._under_cursor()
        if self._is_ready():
            squares, view.marked = bytes(view.marked), bytearray()
            yield from self.fire(squares)
        elif square in view.marked:
            view.marked = view.marked.replace(square, b"")
        elif (yield from self.confirm(square[0])):
            view.marked.extend(square)
            self.app.cues.click()
            # Somebody who enters another's calls wants the cursor to stay.
            if not (self._is_ready() or view.session.occupants[view.seat].greeting):
                self._move_on()

    def tap(self) -> Flow[None]:
        """It only ever marks or clears, so that no slip fires a whole volley."""
        if self._is_ready():
            self.view.marked = self.view.marked.replace(self._under_cursor(), b"")
        else:
            yield from self.act()

    def undo(self) -> bool:
        view, is_ready = self.view, self._is_ready()
        if is_ready:
            view.cursors[view.seat], view.marked = view.marked[-1], view.marked[:-1]
        return is_ready

    def _under_cursor(self) -> bytes:
        return bytes((self.view.cursors[self.view.seat],))

    def _is_ready(self) -> bool:
        return 0 < len(self.view.marked) == self.view.match.calls_due

    def _move_on(self) -> None:
        """Take the cursor to the next fresh square but one, so that A alone lays a pattern."""
        view, size, fresh = self.view, self.view.match.rules.size, self.fresh()
        row, column = divmod(view.cursors[view.seat], ROW)
        for stride in (2, 1):
            for ahead in range(column + stride, column + size * size + 1, stride):
                down, across = divmod(ahead, size)
                square = (row + down) % size * ROW + (across + (0 if size % 2 else down)) % size
                if fresh >> square & 1:
                    view.cursors[view.seat] = square
                    return


TURNS = SalvoTurns
