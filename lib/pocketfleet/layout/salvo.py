"""Salvo's board, which shows the volley as it is marked."""

from __future__ import annotations

from pocketfleet.layout.duel import STATUS, Duel
from pocketfleet.layout.grid_view import AIMED
from pocketfleet.layout.page import PANEL
from pocketfleet.rules.grid import mask_of
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.waters import Waters


class SalvoBoard(Duel):
    """On our turn, the status line counts what is left to mark."""

    def draw_marks(self, canvas: Canvas, waters: Waters) -> None:
        self.grid.stamp(canvas, mask_of(self.view.marked), AIMED)

    def draw_status(self, canvas: Canvas) -> None:
        view = self.view
        if view.my_turn():
            left = view.match.calls_due - len(view.marked)
            words = say("{left} to mark", left=left) if left else say("Volley ready")
            canvas.text(words, PANEL, STATUS)
        else:
            super().draw_status(canvas)


BOARD = SalvoBoard
