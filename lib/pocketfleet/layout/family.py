"""The family's board: one tracking sheet for everybody, and a legend beside it."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.layout.board import Board
from pocketfleet.layout.grid_view import FAIRLY_LIKELY, LIKELY
from pocketfleet.layout.page import PANEL, squeeze
from pocketfleet.rules.grid import square_name
from pocketfleet.variants.family.initials import initials
from pocketfleet.variants.family.tally import Tally
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.view import View
    from pocketfleet.rules.commentary import Call

# Besides the initials, the sheet's strip has these.
_ZERO, _CROSS, _RING, _FLAG, _UNKNOWN = "0;<=?"
_NAME_X, _FLAG_X, _ANSWER_X = PANEL + 8, 117, 122


class Sheet(Board):
    """It can be narrowed to one opponent, whose own calls then show as unknown."""

    def __init__(self, view: View, canvas: Canvas) -> None:
        super().__init__(view, canvas)
        self.only: dict[int, int | None] = {}  # the opponent to whom each has narrowed it
        self.initials = initials(view.session.plan.plain_names)
        self._strip = canvas.load("sheet")
        self._roomy = len(self.view.names) <= 4
        # Beside long names, a flag stands in for the question mark, and gives way to an answer.
        is_tight = any(_NAME_X + canvas.font.width(name) > _FLAG_X - 2 for name in view.names)
        self._flag_x = _ANSWER_X if is_tight else _FLAG_X
        self._top, self._pitch = (18, 9) if self._roomy else (8, 8)

    def narrowed_to(self) -> int | None:
        """The opponent that the person who has the handheld has chosen, while that one is in."""
        only = self.only.get(self.view.seat)
        return only if only in self.view.match.playing else None

    def draw_grid(self, canvas: Canvas, caller: int | None = None) -> None:
        """Initials are for those still in, and a number for several. The rest fade to rings."""
        self.grid.draw_water(canvas)
        tally = Tally(self.view.match, self.narrowed_to() if caller is None else None)
        self._stamp(canvas, tally.missed, _ZERO)
        self._stamp(canvas, tally.faded, _RING)
        for seat, mask in tally.alone.items():
            self._stamp(canvas, mask, self.initials[seat])
        for number, mask in tally.shared.items():
            self._stamp(canvas, mask, str(number))
        self._stamp(canvas, tally.unknown, _UNKNOWN)
        self.grid.stamp(canvas, self.view.hints[0], LIKELY)
        self.grid.stamp(canvas, self.view.hints[1], FAIRLY_LIKELY)

    def draw_panel(self, canvas: Canvas) -> None:
        only = self.narrowed_to()
        if only is not None:
            x, y = (97, 8) if self._roomy else (90, 0)  # clear of the low-battery sign
            canvas.text(say("only {initial}", initial=self.initials[only]), x, y)
        for seat, name in enumerate(self.view.names):
            y = self._top + seat * self._pitch
            name = squeeze(canvas, name, "", self._flag_x - _NAME_X - 2)
            canvas.text(self.initials[seat], PANEL, y)
            canvas.text(name, _NAME_X, y)
            if seat not in self.view.match.playing:
                canvas.fill(_NAME_X - 1, y + 4, canvas.font.width(name) + 2, 1)
            elif seat == self.view.match.caller:
                canvas.invert(PANEL - 1, y - self._roomy, self._flag_x - PANEL, self._pitch)

    def draw_square(self, canvas: Canvas, square: int) -> None:
        canvas.fill(PANEL, 0, 28 if self._roomy else 20, 14 if self._roomy else 8, 0)
        canvas.text(square_name(square), PANEL, 0, canvas.large if self._roomy else canvas.font)
        left, bit = self._flag_x, 1 << square
        canvas.fill(left, self._top, WIDTH - left, len(self.view.names) * self._pitch, 0)
        for seat, waters in enumerate(self.view.match.waters):
            y = self._top + seat * self._pitch + 1
            signs = {_ANSWER_X: _UNKNOWN} if seat in self.view.match.playing else {}
            if waters.called & bit:
                signs[left] = _FLAG
            if waters.answered & bit:
                signs[_ANSWER_X] = _CROSS if waters.hits & bit else _RING
            for x, sign in signs.items():
                canvas.text(sign, x, y, self._strip)

    def details(self, canvas: Canvas, call: Call) -> str:
        names = ", ".join(self.view.names[seat] for seat in call.struck)
        if canvas.font.width(names) <= WIDTH - PANEL:
            return names
        return " ".join(self.initials[seat] for seat in call.struck)

    def _stamp(self, canvas: Canvas, mask: int, character: str) -> None:
        self.grid.stamp(canvas, mask, ord(character) - self._strip.first, self._strip)


BOARD = Sheet
