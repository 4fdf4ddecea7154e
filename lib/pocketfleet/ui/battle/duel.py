"""The two-player layout: their grid large, ours small, and how both fleets stand."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.rules.chart import chart_for
from pocketfleet.rules.commentary import VERDICTS, ship_title
from pocketfleet.rules.events import SUNK
from pocketfleet.rules.grid import mask_of, square_name, squares_in
from pocketfleet.ui.battle.view import View
from pocketfleet.ui.grid import AIMED, DAMAGED, FAIRLY_LIKELY, LIKELY, MISSED, STRUCK
from pocketfleet.ui.screen import PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.commentary import Call

_SMALL_LEFT = 96
_SMALL_TOP = 9
_SMALL_SIDE = 32


class Duel(View):
    """Between two people at one handheld, the small grid shows only what has been called."""

    def draw_grid(self, canvas: Canvas, call: Call | None = None) -> None:
        grid, target = self.grid, call.target if call else 1 - self.seat
        waters = self.match.waters[target]
        if self.own_fleet and target == self.seat:
            grid.draw_fleet(canvas, self.own_fleet, waters)
            return
        chart = chart_for(self.charts, self.match, target)
        grid.draw_water(canvas)
        grid.stamp(canvas, waters.answered ^ waters.hits, MISSED)
        grid.stamp(canvas, waters.hits & ~chart.sunk, STRUCK)
        for wreck in chart.wrecks:
            if wreck & wreck - 1:
                grid.draw_hull(canvas, wreck, solid=True)
            else:
                grid.stamp(canvas, wreck, DAMAGED)
        grid.stamp(canvas, self.hints[0], LIKELY)
        grid.stamp(canvas, self.hints[1], FAIRLY_LIKELY)
        grid.stamp(canvas, mask_of(self.marked), AIMED)

    def draw_panel(self, canvas: Canvas) -> None:
        match, mine = self.match, self.match.caller == self.seat
        if mine and self.own_fleet:
            canvas.text("Your turn", PANEL, 0)
        else:
            canvas.text(canvas.font.fit(self.names[match.caller] + " aims", 52), PANEL, 0)
        self._draw_their_ships(canvas)
        self._draw_small_grid(canvas)
        last = self.match.waters[1 - self.seat].last_call
        if match.rules.salvo and self.my_turn():
            left = match.calls_due - len(self.marked)
            canvas.text(f"{left} to mark" if left else "Volley ready", PANEL, 47)
        elif last is not None:
            verdict = VERDICTS[min(SUNK, match.waters[self.seat].answer_at(last))]
            canvas.text(f"Foe {square_name(last)}: {verdict}", PANEL, 47)

    def draw_square(self, canvas: Canvas, square: int) -> None:
        canvas.fill(PANEL, 9, _SMALL_LEFT - PANEL - 1, 14, 0)
        canvas.text(square_name(square), PANEL, 9, canvas.large)

    def details(self, canvas: Canvas, call: Call) -> str:
        return ship_title(call.ship)

    def _draw_their_ships(self, canvas: Canvas) -> None:
        """A row of blocks for each ship afloat, and a line for each that is sunk."""
        lengths = self.match.rules.lengths
        afloat = chart_for(self.charts, self.match, 1 - self.seat).afloat
        pitch = 21 // max(5, len(lengths))
        for ship, length in enumerate(lengths):
            y = 25 + ship * pitch
            if ship in afloat:
                for x in range(PANEL, PANEL + 4 * length, 4):
                    canvas.fill(x, y, 3, pitch - 1)
            else:
                canvas.fill(PANEL, y + 1, 4 * length - 1, 1)

    def _draw_small_grid(self, canvas: Canvas) -> None:
        waters, size, bitmap = self.match.waters[self.seat], self.match.rules.size, canvas.bitmap
        pitch = (_SMALL_SIDE - 2) // size
        left = _SMALL_LEFT + (_SMALL_SIDE - size * pitch) // 2
        top = _SMALL_TOP + left - _SMALL_LEFT
        canvas.box(left - 1, top - 1, size * pitch + 2, size * pitch + 2)
        for square in squares_in(waters.answered ^ waters.hits):
            bitmap[(top + (square >> 4) * pitch + 1) * WIDTH + left + (square & 15) * pitch + 1] = 1
        hits = squares_in(waters.hits)
        for square in squares_in(self.own_fleet.squares()) if self.own_fleet else hits:
            canvas.fill(left + (square & 15) * pitch, top + (square >> 4) * pitch, pitch, pitch)
        for square in hits:  # a hole in the hull
            bitmap[(top + (square >> 4) * pitch + 1) * WIDTH + left + (square & 15) * pitch + 1] = 0
        last = self.match.waters[1 - self.seat].last_call
        if last is not None:
            x, y = left + (last & 15) * pitch, top + (last >> 4) * pitch
            canvas.invert(x - 1, y - 1, pitch + 2, pitch + 2)
        ships = len(self.match.rules.ships)
        for ship in range(ships):  # under it, a block for each of ours that is afloat
            x, height = _SMALL_LEFT + 17 - 2 * ships + 4 * ship, 3 if ship < waters.afloat() else 1
            canvas.fill(x, 45 - height, 3, height)


LAYOUT = Duel
