"""The calls so far, newest page first."""

from __future__ import annotations

from pocketfleet.gfx.canvas import DOWN_ARROW, UP_ARROW
from pocketfleet.layout.call_list import calls_on_a_page, draw_calls
from pocketfleet.rules import events
from pocketfleet.rules.folding import fold
from pocketfleet.ui.kit.screen import A, Screen, step_of
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.commentary import Call
    from pocketfleet.ui.match.battle import Battle

_CALLS_A_SLICE = 12


class History(Screen):
    """Each page is folded afresh from the log, in slices, so that none of it is kept."""

    def __init__(self, battle: Battle) -> None:
        self.view, self.board, self.page = battle.view, battle.board, calls_on_a_page()
        self._reading: Iterator[bool] | None = None
        match = self.view.match
        self.total = match.calls + sum(len(waters.counts) for waters in match.waters)
        self._turn_to(self.total)

    def draw(self, canvas: Canvas) -> None:
        first = max(1, self.last - self.page + 1)
        title = say("Calls {first} to {last}", first=first, last=self.last)
        title += " " + UP_ARROW + DOWN_ARROW
        title = title if self.last else say("No calls yet")
        draw_calls(canvas, self.board, title, self.calls, (say("OK"), say("Back")))

    def press(self, button: int, canvas: Canvas) -> None:
        if button >= A:
            self.close()
        else:
            self._turn_to(self.last + self.page * step_of(button))

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        if self._reading and next(self._reading):
            self._reading, self.stale = None, True

    def _turn_to(self, last: int) -> None:
        self.last = min(self.total, max(self.page, last))
        self.calls: list[Call] = []
        self._reading, self.stale = self._read(), True

    def _read(self) -> Iterator[bool]:
        again, told = self.view.match.afresh(), 0
        for _, event in fold(again, self.view.session.log):
            if told == self.last:
                break
            if event[0] == events.ANSWERS:
                told += 1
                if told > self.last - self.page:
                    self.calls.append(again.read(event))
                elif told % _CALLS_A_SLICE == 0:
                    yield False
        yield True
