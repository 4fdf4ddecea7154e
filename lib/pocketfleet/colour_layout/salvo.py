"""Salvo's board, which shows the volley as it is marked."""

from __future__ import annotations

from pocketfleet.rules.grid import mask_of
from pocketfleet.words import say

from .duel import Duel
from .grid_view import AIMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas
    from pocketfleet.rules.waters import Waters


class SalvoBoard(Duel):
    """On our turn, the heading counts what is left to mark."""

    def draw_marks(self, canvas: ColourCanvas, waters: Waters) -> None:
        self.grid.stamp(canvas, mask_of(self.view.marked), AIMED)

    def status(self) -> list[str]:
        left = self.view.match.calls_due - len(self.view.marked)
        if not self.view.my_turn():
            return super().status()
        return [say("{left} to mark", left=left) if left else say("Volley ready")]


BOARD = SalvoBoard
