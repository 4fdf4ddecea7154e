"""The throw for who calls first."""

from __future__ import annotations

from pocketfleet.layout.dice_tray import DiceTray
from pocketfleet.rules import events
from pocketfleet.rules.folding import fold
from pocketfleet.store.settings import PACE
from pocketfleet.ui.kit.remarks import remark
from pocketfleet.ui.kit.screen import Timed
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow

_TUMBLES = 6  # frames
_FAST_MS, _NORMAL_MS = 1500, 2800  # by pace


def show_dice(app: App, session: Session) -> Flow[None]:
    """Show each round of the throw that is in the log. A button skips to the battle."""
    again = session.match.afresh()
    for _, event in fold(again, session.log):
        if event[0] == events.DICE:
            rounds, first = events.dice_rounds(event, again.playing)
            for throws in rounds:
                is_last, name = throws is rounds[-1], session.names[first]
                app.alert("dice")
                verdict = say("{name} is first!", name=name) if is_last else say("A tie! Again.")
                if (yield Throw(app, session, throws, verdict)):
                    break
            return


class Throw(Timed):
    """One round: the dice tumble and come to rest. A lone computer player says hello."""

    def __init__(
        self, app: App, session: Session, throws: list[tuple[int, int]], verdict: str
    ) -> None:
        self.names, self.throws, self.verdict = session.names, throws, verdict
        level = session.rival.level if session.rival else 0
        self.tray = DiceTray(app.canvas, level, remark(session.rival, "hello", session.log[1]))
        self.show_ms = _FAST_MS if app.settings.get(PACE) else _NORMAL_MS

    def draw(self, canvas: Canvas) -> None:
        self.tray.draw(canvas, say("Skip"))
        self.animate(canvas)

    def animate(self, canvas: Canvas) -> None:
        left, dice = max(0, _TUMBLES - self.frame), []
        for index, (seat, throw) in enumerate(self.throws):
            spin = -1 if index % 2 else 1  # neighbours roll opposite ways
            face = (throw - 1 + left * spin) % 6 + 1
            dice.append((self.names[seat], face, left > 0 and (left + index) % 2 == 1))
        self.tray.draw_dice(canvas, dice, say("Who is first?") if left else self.verdict)
