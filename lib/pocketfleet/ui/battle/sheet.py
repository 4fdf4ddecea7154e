"""The family's layout: one tracking sheet for everybody, and a legend beside it."""

from __future__ import annotations

from pocketfleet.gfx.canvas import WIDTH
from pocketfleet.rules.grid import square_name
from pocketfleet.ui.battle.view import View
from pocketfleet.ui.screen import PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.rules.commentary import Call

# Besides the initials, the sheet's strip has these.
_ZERO, _SEVERAL, _CROSS, _RING, _FLAG, _UNKNOWN = "0:;<=?"
_FLAG_X, _ANSWER_X = 117, 122


def initials(names: list[str]) -> list[str]:
    """A different mark for each name: m and d for Mom and Dad, and never O, which is a miss."""
    marks: list[str] = []
    for seat, name in enumerate(names):
        options = name[0].lower() if name.lower() in ("mom", "dad") else name.upper()
        free = [c for c in options if c.isalpha() and c != "O" and c not in marks]
        marks.append(free[0] if free else str(seat + 1))
    return marks


class Sheet(View):
    """It can be narrowed to one opponent, whose own calls then show as unknown."""

    def __init__(self, session: Session, canvas: Canvas) -> None:
        super().__init__(session, canvas)
        self.initials = initials(self.names)
        self._strip = canvas.load("sheet")
        self._roomy = len(self.names) <= 4
        self._top, self._pitch = (18, 9) if self._roomy else (8, 8)

    def draw_grid(self, canvas: Canvas, call: Call | None = None) -> None:
        self.grid.draw_water(canvas)
        everybody = self.only is None or call is not None
        seats = [n for n in range(len(self.names)) if everybody or n == self.only]
        answered = once = twice = 0
        for seat in seats:
            waters = self.match.waters[seat]
            answered |= waters.answered
            twice |= once & waters.hits
            once |= waters.hits
        self._stamp(canvas, answered ^ once, _ZERO)
        self._stamp(canvas, twice, _SEVERAL)
        for seat in seats:
            self._stamp(canvas, self.match.waters[seat].hits & ~twice, self.initials[seat])
        if not everybody:
            self._stamp(canvas, waters.called & ~answered, _UNKNOWN)

    def draw_panel(self, canvas: Canvas) -> None:
        if self.only is not None:
            x, y = (97, 8) if self._roomy else (90, 0)  # clear of the low-battery sign
            canvas.text("only " + self.initials[self.only], x, y)
        for seat, name in enumerate(self.names):
            y = self._top + seat * self._pitch
            canvas.text(self.initials[seat], PANEL, y)
            canvas.text(name, PANEL + 8, y)
            if seat not in self.match.playing:
                canvas.fill(PANEL + 7, y + 4, canvas.font.width(name) + 2, 1)
            elif seat == self.match.caller:
                canvas.invert(PANEL - 1, y - self._roomy, _FLAG_X - PANEL, self._pitch)

    def draw_square(self, canvas: Canvas, square: int) -> None:
        canvas.fill(PANEL, 0, 28 if self._roomy else 20, 14 if self._roomy else 8, 0)
        canvas.text(square_name(square), PANEL, 0, canvas.large if self._roomy else canvas.font)
        canvas.fill(_FLAG_X, self._top, WIDTH - _FLAG_X, len(self.names) * self._pitch, 0)
        bit = 1 << square
        for seat, waters in enumerate(self.match.waters):
            y = self._top + seat * self._pitch + 1
            if waters.called & bit:
                canvas.text(_FLAG, _FLAG_X, y, self._strip)
            if waters.answered & bit:
                canvas.text(_CROSS if waters.hits & bit else _RING, _ANSWER_X, y, self._strip)
            elif seat in self.match.playing:
                canvas.text(_UNKNOWN, _ANSWER_X, y, self._strip)

    def details(self, canvas: Canvas, call: Call) -> str:
        names = ", ".join(self.names[seat] for seat in call.struck)
        if canvas.font.width(names) <= WIDTH - PANEL:
            return names
        return " ".join(self.initials[seat] for seat in call.struck)

    def _stamp(self, canvas: Canvas, mask: int, character: str) -> None:
        self.grid.stamp(canvas, mask, ord(character) - self._strip.first, self._strip)


LAYOUT = Sheet
