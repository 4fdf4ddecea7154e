"""The family's board: one tracking sheet for everybody, and a legend beside it."""

from __future__ import annotations

from pocketfleet.gfx.palette import EMBER, GOLD, INK, NIGHT, RED, SLATE, WHITE
from pocketfleet.variants.family.initials import initials
from pocketfleet.variants.family.tally import Tally
from pocketfleet.words import say

from .board import Board
from .grid_view import DAMAGED, FAIRLY_LIKELY, LIKELY, MISSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.colour_canvas import ColourCanvas
    from pocketfleet.play.view import View
    from pocketfleet.rules.commentary import Call

# Besides the initials, the sheet's strip has these.
_CROSS, _RING, _FLAG, _UNKNOWN = ";<=?"
_PITCH = 11
_SIGNS_WIDTH = 12


class Sheet(Board):
    """It can be narrowed to one opponent, whose own calls then show as unknown."""

    def __init__(self, view: View, canvas: ColourCanvas) -> None:
        super().__init__(view, canvas)
        self.only: dict[int, int | None] = {}  # the opponent to whom each has narrowed it
        self.initials = initials(view.session.plan.plain_names)
        self._strip = canvas.load("sheet")

    def narrowed_to(self) -> int | None:
        """The opponent that the person who has the handheld has chosen, while that one is in."""
        only = self.only.get(self.view.seat)
        return only if only in self.view.match.playing else None

    def draw_grid(self, canvas: ColourCanvas, caller: int | None = None) -> None:
        """Initials are for those still in, and a number for several. The rest fade to embers."""
        grid, only = self.grid, self.narrowed_to() if caller is None else None
        tally = Tally(self.view.match, only)
        self.is_theirs = caller is not None and caller not in self.view.session.people
        grid.draw_water(canvas)
        grid.stamp(canvas, tally.missed, MISSED)
        grid.stamp(canvas, tally.faded, DAMAGED)
        for seat, mask in tally.alone.items():
            grid.letter(canvas, mask, self.initials[seat], self._strip, RED)
        for number, mask in tally.shared.items():
            grid.letter(canvas, mask, str(number), self._strip, EMBER)
        grid.letter(canvas, tally.unknown, _UNKNOWN, self._strip, NIGHT)
        grid.stamp(canvas, self.view.hints[0], LIKELY)
        grid.stamp(canvas, self.view.hints[1], FAIRLY_LIKELY)

    def status(self) -> list[str]:
        only = self.narrowed_to()
        return [] if only is None else [say("only {initial}", initial=self.initials[only])]

    def draw_column(self, canvas: ColourCanvas) -> None:
        match, width = self.view.match, self.room - _SIGNS_WIDTH - 1
        for seat, name in enumerate(self.view.names):
            y, is_calling = self.under_name + seat * _PITCH, seat == match.caller
            label = self._label(canvas, self.initials[seat], name, width - 2)
            canvas.fill(self.column, y, width, _PITCH - 1, GOLD if is_calling else SLATE)
            canvas.write(label, self.column + 1, y + 1, INK if is_calling else WHITE)
            if seat not in match.playing:
                canvas.line(self.column, y + _PITCH - 2, self.column + width - 1, y, RED)

    def _label(self, canvas: ColourCanvas, initial: str, name: str, width: int) -> str:
        """Where there is room only for an initial, the pause menu's Sheet says whose it is."""
        both = f"{initial} {name}"
        if canvas.font.width(both) <= width:
            return both
        return name if name.startswith(initial) and canvas.font.width(name) <= width else initial

    def draw_square(self, canvas: ColourCanvas, square: int) -> None:
        super().draw_square(canvas, square)
        match, bit, x = self.view.match, 1 << square, canvas.width - _SIGNS_WIDTH
        canvas.fill(x, self.under_name, _SIGNS_WIDTH, len(match.waters) * _PITCH, NIGHT)
        canvas.hurry(x, self.under_name, _SIGNS_WIDTH, len(match.waters) * _PITCH)
        for seat, waters in enumerate(match.waters):
            y = self.under_name + seat * _PITCH + 2
            if waters.called & bit:
                canvas.text(_FLAG, x + 7, y, self._strip)
            if waters.answered & bit:
                canvas.text(_CROSS if waters.hits & bit else _RING, x, y, self._strip)
            elif seat in match.playing:
                canvas.text(_UNKNOWN, x, y, self._strip)

    def details(self, canvas: ColourCanvas, call: Call) -> str:
        names = ", ".join(self.view.names[seat] for seat in call.struck)
        if canvas.font.width(names) <= canvas.width // 2:
            return names
        return " ".join(self.initials[seat] for seat in call.struck)


BOARD = Sheet
