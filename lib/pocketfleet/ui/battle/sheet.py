"""The family's layout: one tracking sheet for everybody, and a legend beside it."""

from __future__ import annotations

from pocketfleet.gfx.canvas import HIT, WIDTH
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.setup import unaccented
from pocketfleet.ui.battle.view import View
from pocketfleet.ui.grid import FAIRLY_LIKELY, LIKELY
from pocketfleet.ui.screen import PANEL, squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.rules.commentary import Call

# Besides the initials, the sheet's strip has these.
_ZERO, _CROSS, _RING, _FLAG, _UNKNOWN = "0;<=?"
_FLAG_X, _ANSWER_X = 117, 122


def initials(names: list[str]) -> list[str]:
    """A different mark for each name: m and d for Mom and Dad, and never O, which is a miss."""
    marks: list[str] = []
    for seat, name in enumerate(names):
        options = name[0].lower() if name.lower() in ("mom", "dad") else unaccented(name).upper()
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

    def narrowed_to(self) -> int | None:
        """The opponent that the person who has the handheld has chosen, while that one is in."""
        only = self.only.get(self.seat)
        return only if only in self.match.playing else None

    def draw_grid(self, canvas: Canvas, caller: int | None = None) -> None:
        """Initials are for those still in, and a number for several. The rest fade to rings."""
        self.grid.draw_water(canvas)
        match, only = self.match, self.narrowed_to() if caller is None else None
        seats = match.playing if only is None else [only]
        answered = struck = 0
        for waters in match.waters if only is None else [match.waters[only]]:
            answered, struck = answered | waters.answered, struck | waters.hits
        at_least = [answered] + [0] * len(seats)  # the squares where so many of them were hit
        for seat in seats:
            for number in range(len(seats), 0, -1):
                at_least[number] |= at_least[number - 1] & match.waters[seat].hits
        self._stamp(canvas, answered ^ struck, _ZERO)
        self._stamp(canvas, struck ^ at_least[1], _RING)
        for seat in seats:
            self._stamp(canvas, match.waters[seat].hits, self.initials[seat])
        for number in range(2, len(at_least)):
            self._stamp(canvas, at_least[number], str(number))
        self.grid.tint(canvas, at_least[1], HIT)
        if only is not None:
            self._stamp(canvas, match.waters[only].called & ~answered, _UNKNOWN)
        self.grid.stamp(canvas, self.hints[0], LIKELY)
        self.grid.stamp(canvas, self.hints[1], FAIRLY_LIKELY)

    def draw_panel(self, canvas: Canvas) -> None:
        only = self.narrowed_to()
        if only is not None:
            x, y = (97, 8) if self._roomy else (90, 0)  # clear of the low-battery sign
            canvas.text("only " + self.initials[only], x, y)
        for seat, name in enumerate(self.names):
            y, name = self._top + seat * self._pitch, squeeze(canvas, name, "", 41)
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
