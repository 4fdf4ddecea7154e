"""Telling a family's calls: a battleship's sinking has a screen of its own."""

from __future__ import annotations

from pocketfleet.layout.cry import draw_cry, draw_going_down
from pocketfleet.rules.events import SUNK
from pocketfleet.ui.match.impact import Impact
from pocketfleet.ui.match.turns import Turns
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.rules.commentary import Call
    from pocketfleet.ui.kit.screen import Flow
    from pocketfleet.ui.match.battle import Battle

_CRY_MS = 1200


class FamilyTurns(Turns):
    """A square is worth a call until every opponent has answered for it."""

    def show(self, impact: Impact) -> Flow[None]:
        if impact.verdict != SUNK:
            yield from super().show(impact)
            return
        self.app.cues.play(impact.cue())
        for seat in impact.call.sunk:
            yield BattleshipDown(self.battle, impact.call, self.view.names[seat])


class BattleshipDown(Impact):
    """The sinking, under its owner's cry."""

    def __init__(self, battle: Battle, call: Call, name: str) -> None:
        super().__init__(battle, call)
        self.name = name
        self.show_ms += _CRY_MS

    def draw(self, canvas: Canvas) -> None:
        above, cry = say("{name}: You sunk my", name=self.name), say("BATTLESHIP!")
        below = say("{name} is out.", name=self.name)
        draw_cry(canvas, self.board, above, cry, below, say("Skip"))
        self.animate(canvas)

    def animate(self, canvas: Canvas) -> None:
        draw_going_down(canvas, self.board, self.call.ship, self.along(), self.shake(), self.frame)


TURNS = FamilyTurns
