"""The calls so far, newest page first."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, UP_ARROW
from pocketfleet.rules import events
from pocketfleet.rules.commentary import VERDICTS, Call
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.match import Match
from pocketfleet.ui.screen import (
    LEFT,
    LINE_PITCH,
    LINES,
    LINES_TOP,
    MIDDLE,
    UP,
    A,
    Screen,
    draw_heading,
    draw_keys,
    squeeze,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.ui.battle.view import View


class History(Screen):
    """Each page is folded afresh from the log, in slices, so that none of it is kept."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._reading: Iterator[bool] | None = None
        self.total = view.match.calls + sum(len(each.soundings) for each in view.match.waters)
        self._turn_to(self.total)

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        title = f"Calls {max(1, self.last - LINES + 1)} to {self.last} {UP_ARROW}{DOWN_ARROW}"
        draw_heading(canvas, title if self.last else "No calls yet")
        for row, call in enumerate(self.calls):
            y, details = LINES_TOP + LINE_PITCH * row, view.details(canvas, call)
            outcome = f"{VERDICTS[call.verdict]} {details}"
            if call.weapon == events.SONAR:
                outcome = f"sonar {call.found}"
            canvas.text(squeeze(canvas, view.names[call.caller], "", 43), 0, y)
            canvas.text(square_name(call.square), 45, y)
            canvas.text(outcome if canvas.font.width(outcome) <= MIDDLE else details, MIDDLE, y)
        draw_keys(canvas, "OK", "Back")

    def press(self, button: int, canvas: Canvas) -> None:
        if button >= A:
            self.close()
        else:
            self._turn_to(self.last + (-LINES if button in (UP, LEFT) else LINES))

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if self._reading and next(self._reading):
            self._reading, self.stale = None, True

    def _turn_to(self, last: int) -> None:
        self.last = min(self.total, max(LINES, last))
        self.calls: list[Call] = []
        self._reading = self._read()
        self.stale = True

    def _read(self) -> Iterator[bool]:
        again = Match(self.view.match.rules, len(self.view.names))
        told = 0
        for event in events.events_in(self.view.session.log):
            if told == self.last:
                break
            if event[0] == events.ANSWERS:
                told += 1
                if told > self.last - LINES:
                    self.calls.append(Call(again, event))
                elif told % 12 == 0:
                    yield False
            if event[0] < events.SEAL:
                again.apply(event)
        yield True
