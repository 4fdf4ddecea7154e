"""The two-player layout: their grid large, ours small, and how both fleets stand."""

from __future__ import annotations

from pocketfleet.gfx.canvas import HIT, SEA, SHIP, WIDTH
from pocketfleet.rules.chart import Chart, chart_for
from pocketfleet.rules.commentary import VERDICTS, ship_title
from pocketfleet.rules.events import SONAR, STRIKE, TORPEDO, verdict_of
from pocketfleet.rules.grid import mask_of, square_name, squares_in
from pocketfleet.rules.weapons import sounded
from pocketfleet.ui.battle.view import View
from pocketfleet.ui.grid import AIMED, DAMAGED, FAIRLY_LIKELY, LIKELY, MISSED, STRUCK, WATER
from pocketfleet.ui.screen import PANEL, draw_banner, squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.rules.commentary import Call
    from pocketfleet.rules.waters import Waters

_SMALL_LEFT, _SMALL_TOP, _SMALL_SIDE = 94, 9, 34
_STATUS = 47
_WEAPON_SIGNS, _SPENT = ":;<", "="


class Duel(View):
    """Between two people at one handheld, the small grid shows only what has been called."""

    def __init__(self, session: Session, canvas: Canvas) -> None:
        super().__init__(session, canvas)
        self._charts: dict[int, Chart] = {}  # by seat, made when they are first drawn
        self._signs = canvas.load("signs") if self.match.rules.weapons else None

    def known(self) -> int:
        water = chart_for(self._charts, self.match, self.match.opponents()[0]).water()
        return super().known() | water

    def draw_grid(self, canvas: Canvas, caller: int | None = None) -> None:
        grid, target = self.grid, 1 - (self.seat if caller is None else caller)
        waters = self.match.waters[target]
        if self.own_fleet and target == self.seat:
            grid.draw_fleet(canvas, self.own_fleet, waters)
            return
        chart = chart_for(self._charts, self.match, target)
        grid.draw_water(canvas)
        grid.stamp(canvas, chart.water(), WATER)
        grid.stamp(canvas, waters.answered ^ waters.hits, MISSED)
        grid.stamp(canvas, waters.hits & ~chart.sunk, STRUCK)
        for wreck in chart.wrecks:
            if wreck & wreck - 1:
                grid.draw_hull(canvas, wreck, True, HIT)
            else:
                grid.stamp(canvas, wreck, DAMAGED)
        grid.stamp(canvas, self.hints[0], LIKELY)
        grid.stamp(canvas, self.hints[1], FAIRLY_LIKELY)
        grid.stamp(canvas, mask_of(self.marked), AIMED)
        self._draw_soundings(canvas, waters)

    def draw_panel(self, canvas: Canvas) -> None:
        match, name = self.match, self.names[self.match.caller]
        mine = match.caller == self.seat and self.own_fleet
        if match.awaits_answers() or self.session.store.offered:
            canvas.text("In the air", PANEL, 0)
        elif match.again:
            draw_banner(canvas, "Shoot again!" if mine else squeeze(canvas, name, " again!"), 0)
        else:
            canvas.text("Your turn" if mine else squeeze(canvas, name, " aims", 52), PANEL, 0)
        self._draw_their_ships(canvas)
        self._draw_small_grid(canvas)
        last = match.waters[1 - self.seat].last_call
        if match.rules.weapons:
            self._draw_weapons(canvas)
        elif match.rules.salvo and self.my_turn():
            left = match.calls_due - len(self.marked)
            canvas.text(f"{left} to mark" if left else "Volley ready", PANEL, _STATUS)
        elif last is not None:
            verdict = VERDICTS[verdict_of(match.waters[self.seat].answer_at(last))]
            canvas.text(f"Foe {square_name(last)}: {verdict}", PANEL, _STATUS)

    def draw_square(self, canvas: Canvas, square: int) -> None:
        canvas.fill(PANEL, 10, _SMALL_LEFT - PANEL - 1, 14, 0)
        canvas.text(square_name(square), PANEL, 10, canvas.large)

    def details(self, canvas: Canvas, call: Call) -> str:
        return ship_title(call.ship)

    def _draw_soundings(self, canvas: Canvas, waters: Waters) -> None:
        """Each count, in a frame round its area. It moves aside if its square is called."""
        grid = self.grid
        for square, found in waters.soundings:
            area = squares_in(sounded(square, waters.rules.grid))
            uncalled = [each for each in area if not waters.answered >> each & 1]
            if not uncalled:
                continue
            x, y = grid.corner(square if square in uncalled else uncalled[0])
            inset = max(0, grid.mark - 5) // 2
            canvas.fill(x + inset, y + inset, 5, 5, 0)
            canvas.text(str(found), x + inset, y + inset, self._signs)
            if found:
                (left, top), (right, bottom) = grid.corner(area[0]), grid.corner(area[-1])
                side = grid.mark + 2
                canvas.box(left - 1, top - 1, right - left + side, bottom - top + side)

    def _draw_weapons(self, canvas: Canvas) -> None:
        """Each side's are under its ships. Ours, on the right, are dark on light."""
        for seat, left in ((1 - self.seat, PANEL), (self.seat, _SMALL_LEFT + 5)):
            for n, weapon in enumerate((SONAR, TORPEDO, STRIKE)):
                sign = _WEAPON_SIGNS[n] if self.match.armed(seat) & weapon else _SPENT
                canvas.text(sign, left + 9 * n, _STATUS + 1, self._signs)
        canvas.invert(_SMALL_LEFT + 3, _STATUS, 29, 8)

    def _draw_their_ships(self, canvas: Canvas) -> None:
        """Blocks for each ship afloat, and a line for each that is sunk. Many ships share rows."""
        lengths = self.match.rules.lengths
        afloat = chart_for(self._charts, self.match, 1 - self.seat).afloat
        step, row, x, places = 4 if len(lengths) < 8 else 3, -1, _SMALL_LEFT, []
        for length in lengths:
            if step == 4 or x + step * length > _SMALL_LEFT - 1:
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
        waters, size, bitmap = self.match.waters[self.seat], self.match.rules.size, canvas.bitmap
        pitch = (_SMALL_SIDE - 4) // size
        side = size * pitch
        left = _SMALL_LEFT + (_SMALL_SIDE - side) // 2
        top = _SMALL_TOP + left - _SMALL_LEFT
        canvas.tint(left - 2, top - 2, side + 4, side + 4, SEA)
        canvas.box(left - 2, top - 2, side + 4, side + 4)
        canvas.fill(left + 2, top - 2, side - 4, side + 4, 0)
        canvas.fill(left - 2, top + 2, side + 4, side - 4, 0)
        middle = (top + pitch // 2) * WIDTH + left + pitch // 2
        if pitch > 2:  # any closer, and misses would run together into ships
            for square in squares_in(waters.answered ^ waters.hits):
                bitmap[middle + ((square >> 4) * WIDTH + (square & 15)) * pitch] = 1
        for square in squares_in(self.own_fleet.squares() if self.own_fleet else waters.hits):
            x, y = left + (square & 15) * pitch, top + (square >> 4) * pitch
            hit = waters.hits >> square & 1
            canvas.fill(x, y, pitch, pitch)
            canvas.tint(x, y, pitch, pitch, HIT if hit else SHIP)
            if hit:
                canvas.fill(x + 1, y + 1, max(1, pitch - 2), max(1, pitch - 2), 0)
        last = self.match.waters[1 - self.seat].last_call
        if last is not None:  # pointed at from the top and the side
            canvas.fill(left + (last & 15) * pitch, top - 2, pitch, 1)
            canvas.fill(left - 2, top + (last >> 4) * pitch, 1, pitch)
        ships = len(self.match.rules.ships)
        step = 4 if ships < 8 else 3
        for ship in range(ships):  # under it, a block for each of ours that is afloat
            x, height = _SMALL_LEFT + 17 - step * ships // 2, 2 if ship < waters.afloat() else 1
            canvas.fill(x + step * ship, 46 - height, step - 1 if height > 1 else 1, height)


LAYOUT = Duel
