"""Telling a volley of several calls as one event. It is for variants that have such volleys."""

from __future__ import annotations

from pocketfleet.layout.grid_view import AIMED
from pocketfleet.layout.shots import draw_caller
from pocketfleet.layout.tally import draw_tally
from pocketfleet.rules.events import MISS, SUNK
from pocketfleet.rules.grid import mask_of
from pocketfleet.ui.kit.screen import Timed
from pocketfleet.ui.match.impact import READING_MS, Impact
from pocketfleet.ui.match.turns import Turns
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.commentary import Call
    from pocketfleet.ui.kit.screen import Flow
    from pocketfleet.ui.match.battle import Battle


class VolleyTurns(Turns):
    """The answers ripple in, and then one impact sums them up."""

    _is_hurried = False  # whether somebody has pressed to skip to the end of this volley

    def tell(self, calls: list[Call]) -> Flow[None]:
        if not self.view.match.volley:
            self._is_hurried = False
            sinkings = [call for call in calls if call.sunk and not call.is_repeat]
            for call in sinkings[:-1]:  # each ship has its own moment
                self.app.cues.play("ripple hit")
                yield Impact(self.battle, call)
            yield from self.show(self.impact(calls))
        elif not self._is_hurried:
            self.app.cues.play("ripple hit" if calls[-1].news() else "ripple miss")
            self._is_hurried = yield Ripple(self.battle, calls)

    def impact(self, calls: list[Call]) -> Impact:
        """The screen for all of a volley's answers."""
        return Summing(self.battle, calls) if len(calls) > 1 else Impact(self.battle, calls[0])


class Summing(Impact):
    """The call that did most, with a count of all that did anything."""

    def __init__(self, battle: Battle, calls: list[Call]) -> None:
        super().__init__(battle, best_of(calls))
        hits, shots = _hits_in(calls), len(calls)
        self.heading = say("{name}: {hits} of {shots}", name=self.name, hits=hits, shots=shots)
        self.name = f"{hits}/{shots}"  # shown alone if a long name leaves the heading no room
        self.has_cursor = False
        self.show_ms += READING_MS


class Ripple(Timed):
    """One answer among the several of a volley."""

    show_ms = 130

    def __init__(self, battle: Battle, calls: list[Call]) -> None:
        self.view, self.board, self.calls = battle.view, battle.board, calls

    def draw(self, canvas: Canvas) -> None:
        board, call = self.board, self.calls[-1]
        board.draw_grid(canvas, call.caller)
        board.grid.stamp(canvas, mask_of(self.view.match.volley), AIMED)
        board.grid.put_cursor(canvas, call.square)
        draw_caller(canvas, board, call.square, "", self.view.name_of(call.caller), say("Skip"))
        words = say("hit of {shots}", shots=len(self.calls))
        draw_tally(canvas, board, _hits_in(self.calls), words)

    def lingers(self, age_ms: int) -> bool:
        return not self.view.behind() and age_ms < self.view.session.answer_ms


def best_of(calls: list[Call]) -> Call:
    """The last sinking, or else the first that did most. Even a miss is more than a repeat."""
    calls = [call for call in calls if call.news() == SUNK][-1:] or calls
    return max(calls, key=lambda call: -1 if call.is_repeat else call.verdict)


def _hits_in(calls: list[Call]) -> int:
    return sum(call.news() > MISS for call in calls)
