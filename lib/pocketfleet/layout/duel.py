"""The board for two: their grid large, ours small, and how both fleets stand."""

from __future__ import annotations

from pocketfleet.gfx.canvas import UP_ARROW, WIDTH
from pocketfleet.layout.board import Board
from pocketfleet.layout.grid_view import (
    AIMED,
    DAMAGED,
    FAIRLY_LIKELY,
    LIKELY,
    MISSED,
    STRUCK,
    WATER,
)
from pocketfleet.layout.page import PANEL, draw_banner, squeeze
from pocketfleet.rules.commentary import VERDICTS, ship_title
from pocketfleet.rules.events import verdict_of
from pocketfleet.rules.grid import mask_of, square_name, squares_in
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.commentary import Call
    from pocketfleet.rules.waters import Waters

SMALL_LEFT, _SMALL_TOP, _SMALL_SIDE = 94, 9, 34
STATUS = 47  # the first row of the line above the keys
_MANY_SHIPS = 8  # from which on their blocks are narrower


class Duel(Board):
    """Between two people at one handheld, the small grid shows only what has been called."""

    def draw_grid(self, canvas: Canvas, caller: int | None = None) -> None:
        view, grid = self.view, self.grid
        target = 1 - (view.seat if caller is None else caller)
        waters = view.match.waters[target]
        if view.own_fleet and target == view.seat:
            grid.draw_fleet(canvas, view.own_fleet, waters)
            return
        chart = view.chart(target)
        grid.draw_water(canvas)
        grid.stamp(canvas, chart.water(), WATER)
        grid.stamp(canvas, waters.answered ^ waters.hits, MISSED)
        grid.stamp(canvas, waters.hits & ~chart.sunk, STRUCK)
        for wreck in chart.wrecks:
            if wreck & wreck - 1:  # more than one square
                grid.draw_hull(canvas, wreck, True)
            else:
                grid.stamp(canvas, wreck, DAMAGED)
        grid.stamp(canvas, view.hints[0], LIKELY)
        grid.stamp(canvas, view.hints[1], FAIRLY_LIKELY)
        grid.stamp(canvas, mask_of(view.match.volley) if view.match.calls_due else 0, AIMED)
        self.draw_marks(canvas, waters)

    def draw_marks(self, canvas: Canvas, waters: Waters) -> None:
        """Whatever a variant adds to the grid that is aimed at."""

    def draw_panel(self, canvas: Canvas) -> None:
        view, match = self.view, self.view.match
        name, mine = view.names[match.caller], match.caller == view.seat and view.own_fleet
        if match.awaits_answers() or view.session.store.offered:
            canvas.text(say("In the air"), PANEL, 0)
        elif match.again:
            words = say("{name} again!", name=name)
            draw_banner(canvas, say("Shoot again!") if mine else squeeze(canvas, name, words), 0)
        else:
            words = say("{name} aims", name=name)
            canvas.text(say("Your turn") if mine else squeeze(canvas, name, words, 52), PANEL, 0)
        self._draw_their_ships(canvas)
        self._draw_small_grid(canvas)
        self.draw_status(canvas)

    def draw_status(self, canvas: Canvas) -> None:
        """The line above the keys: what the last shot at us did."""
        waters, seat = self.view.match.waters, self.view.seat
        last = waters[1 - seat].last_call
        if last is not None:
            verdict = VERDICTS[verdict_of(waters[seat].answer_at(last))]
            square, verdict = square_name(last), say(verdict)
            words = say("Foe {square}: {verdict}", square=square, verdict=verdict)
            if canvas.font.width(words) > WIDTH - PANEL:  # the arrow points at our own grid
                words = f"{square} {verdict}{UP_ARROW}"
            canvas.text(words, PANEL, STATUS)

    def draw_square(self, canvas: Canvas, square: int) -> None:
        canvas.fill(PANEL, 10, SMALL_LEFT - PANEL - 1, 14, 0)
        canvas.text(square_name(square), PANEL, 10, canvas.large)

    def details(self, canvas: Canvas, call: Call) -> str:
        return ship_title(call.ship)

    def _draw_their_ships(self, canvas: Canvas) -> None:
        """Blocks for each ship afloat, and a line for each that is sunk. Many ships share rows."""
        lengths = self.view.match.rules.lengths
        afloat = self.view.chart(1 - self.view.seat).afloat
        step = 4 if len(lengths) < _MANY_SHIPS else 3
        row, x, places = -1, SMALL_LEFT, []
        for length in lengths:
            if step == 4 or x + step * length > SMALL_LEFT - 1:
                row, x = row + 1, PANEL
            places.append((row, x))
            x += step * length + 2
        pitch = 21 // max(5, row + 1)
        for ship, (row, left) in enumerate(places):
            y, width = 26 + row * pitch, step * lengths[ship]
            if ship in afloat:
                for x in range(left, left + width, step):
                    canvas.fill(x, y, step - 1, pitch - 1)
            else:
                canvas.fill(left, y + pitch // 2 - 1, width - 1, 1 if pitch > 2 else 0)

    def _draw_small_grid(self, canvas: Canvas) -> None:
        """Corners and no frame, so that a ship on the edge stands clear. A hit is a hole."""
        view, bitmap = self.view, canvas.bitmap
        waters, size = view.match.waters[view.seat], view.match.rules.size
        pitch = (_SMALL_SIDE - 4) // size
        side = size * pitch
        left = SMALL_LEFT + (_SMALL_SIDE - side) // 2
        top = _SMALL_TOP + left - SMALL_LEFT
        canvas.box(left - 2, top - 2, side + 4, side + 4)
        canvas.fill(left + 2, top - 2, side - 4, side + 4, 0)
        canvas.fill(left - 2, top + 2, side + 4, side - 4, 0)
        middle = (top + pitch // 2) * WIDTH + left + pitch // 2
        if pitch > 2:  # any closer, and misses would run together into ships
            for square in squares_in(waters.answered ^ waters.hits):
                bitmap[middle + ((square >> 4) * WIDTH + (square & 15)) * pitch] = 1
        for square in squares_in(view.own_fleet.squares() if view.own_fleet else waters.hits):
            x, y = left + (square & 15) * pitch, top + (square >> 4) * pitch
            hit = waters.hits >> square & 1
            canvas.fill(x, y, pitch, pitch)
            if hit:
                canvas.fill(x + 1, y + 1, max(1, pitch - 2), max(1, pitch - 2), 0)
        last = view.match.waters[1 - view.seat].last_call
        if last is not None:  # pointed at from the top and the side
            canvas.fill(left + (last & 15) * pitch, top - 2, pitch, 1)
            canvas.fill(left - 2, top + (last >> 4) * pitch, 1, pitch)
        ships = len(view.match.rules.ships)
        step = 4 if ships < _MANY_SHIPS else 3
        for ship in range(ships):  # under it, a block for each of ours that is afloat
            x, height = SMALL_LEFT + 17 - step * ships // 2, 2 if ship < waters.afloat() else 1
            canvas.fill(x + step * ship, 46 - height, step - 1 if height > 1 else 1, height)
