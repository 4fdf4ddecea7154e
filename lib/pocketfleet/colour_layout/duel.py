"""The board for two: their grid large, ours small, and how both fleets stand."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW
from pocketfleet.gfx.palette import HAZE, RED, SEA, STEEL, WHITE
from pocketfleet.rules.commentary import VERDICTS, ship_title
from pocketfleet.rules.events import verdict_of
from pocketfleet.rules.grid import mask_of, square_name, squares_in
from pocketfleet.words import say

from .board import Board
from .grid_view import AIMED, FAIRLY_LIKELY, LIKELY, MISSED, STRUCK, WATER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas
    from pocketfleet.rules.commentary import Call
    from pocketfleet.rules.waters import Waters

_SHIPS_HEIGHT = 25


class Duel(Board):
    """Between two people at one handheld, the small grid shows only what has been called."""

    def draw_grid(self, canvas: ColourCanvas, caller: int | None = None) -> None:
        view, grid = self.view, self.grid
        target = 1 - (view.seat if caller is None else caller)
        waters = view.match.waters[target]
        self.is_theirs = caller is not None and caller not in view.session.people
        if view.own_fleet and target == view.seat:
            grid.draw_fleet(canvas, view.own_fleet, waters)
            return
        chart = view.chart(target)
        grid.draw_water(canvas)
        grid.stamp(canvas, chart.water(), WATER)
        grid.stamp(canvas, waters.answered ^ waters.hits, MISSED)
        grid.stamp(canvas, waters.hits & ~chart.sunk, STRUCK)
        for wreck in chart.wrecks:
            grid.draw_wreck(canvas, wreck)
        grid.stamp(canvas, view.hints[0], LIKELY)
        grid.stamp(canvas, view.hints[1], FAIRLY_LIKELY)
        grid.stamp(canvas, mask_of(view.match.volley) if view.match.calls_due else 0, AIMED)
        self.draw_marks(canvas, waters)

    def draw_marks(self, canvas: ColourCanvas, waters: Waters) -> None:
        """Whatever a variant adds to the grid that is aimed at."""

    def draw_column(self, canvas: ColourCanvas) -> None:
        self._draw_their_ships(canvas, self.under_name)
        below = self._draw_small_grid(canvas, self.under_name + _SHIPS_HEIGHT + 3)
        self.draw_under_grid(canvas, below)

    def draw_under_grid(self, canvas: ColourCanvas, top: int) -> None:
        """Whatever a variant adds to the column."""

    def status(self) -> list[str]:
        """What the last shot at us did. The short form has an arrow towards our own grid."""
        waters, seat = self.view.match.waters, self.view.seat
        last = waters[1 - seat].last_call
        if last is None:
            return []
        verdict = say(VERDICTS[verdict_of(waters[seat].answer_at(last))])
        square = square_name(last)
        words = say("Foe {square}: {verdict}", square=square, verdict=verdict)
        return [words, f"{square} {verdict}{DOWN_ARROW}"]

    def details(self, canvas: ColourCanvas, call: Call) -> str:
        return ship_title(call.ship)

    def _draw_their_ships(self, canvas: ColourCanvas, top: int) -> None:
        """Blocks for each ship afloat, and a line for each that is sunk."""
        lengths = self.view.match.rules.lengths
        afloat = self.view.chart(1 - self.view.seat).afloat
        step, pitch = min(6, self.room // lengths[0]), min(5, (_SHIPS_HEIGHT + 1) // len(lengths))
        for ship, length in enumerate(lengths):
            y = top + ship * pitch
            if ship not in afloat:
                canvas.fill(self.column, y + pitch // 2 - 1, step * length - 1, 1, RED)
            for along in range(length if ship in afloat else 0):
                canvas.fill(self.column + along * step, y, step - 1, pitch - 1, STEEL)

    def _draw_small_grid(self, canvas: ColourCanvas, top: int) -> int:
        """Our own waters, and a block for each of our ships afloat. Return the row after them."""
        view, left, rules = self.view, self.column, self.view.match.rules
        waters, pitch = view.match.waters[view.seat], min(self.room, 33) // rules.size
        side, ships = rules.size * pitch, view.own_fleet.squares() if view.own_fleet else 0
        canvas.fill(left, top, side, side, SEA)
        misses, fill = waters.answered ^ waters.hits, canvas.display.fill_region
        for mask, ink in ((misses, HAZE), (ships & ~waters.hits, WHITE), (waters.hits, RED)):
            for square in squares_in(mask):
                x, y = left + (square & 15) * pitch, top + (square >> 4) * pitch
                fill(canvas.bitmap, x, y, x + pitch, y + pitch, ink)
        step = min(4, self.room // len(rules.ships))
        for ship in range(len(rules.ships)):
            height, ink = (2, WHITE) if ship < waters.afloat() else (1, RED)
            canvas.fill(left + step * ship, top + side + 3 - height, max(1, step - 1), height, ink)
        return top + side + 4
