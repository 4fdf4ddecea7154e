"""The winner's moment. It comes first, and the medals are worked out while it shows."""

from __future__ import annotations

from pocketfleet.layout.page import draw_keys
from pocketfleet.layout.podium import draw_fireworks, draw_our_win, draw_their_win
from pocketfleet.ui.kit.remarks import remark
from pocketfleet.ui.kit.screen import Timed
from pocketfleet.ui.kit.waits import Working
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.part import Part
    from pocketfleet.play.aftermath import Aftermath
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def celebrate(app: App, aftermath: Aftermath) -> Flow[None]:
    """Show the winner, if there is one to show, and finish the reckoning."""
    reckoning = aftermath.award()
    if aftermath.outcome.stands:
        app.alert("win" if aftermath.outcome.winner in aftermath.session.people else "loss")
        yield Celebration(aftermath, reckoning)
    yield Working(reckoning)


def headline(aftermath: Aftermath) -> str:
    """For the result: how the match counts, or else a new best."""
    return _standing(aftermath) or _news(aftermath)


def _news(aftermath: Aftermath) -> str:
    return say("New best!") if aftermath.new_best else _standing(aftermath)


def _standing(aftermath: Aftermath) -> str:
    """That it counts as nothing, or the score of a run of rematches from the winner's side."""
    outcome, wins = aftermath.outcome, aftermath.series[:]
    if not outcome.counts:
        return say("Not counted")
    if sum(wins) < 2 or not outcome.is_ranked:
        return ""
    ours = wins.pop(outcome.winner)
    if len(wins) == 1:
        return say("Now {ours} to {theirs}", ours=ours, theirs=wins[0])
    return say("Won {won} of {played}", won=ours, played=ours + sum(wins))


class Celebration(Timed):
    """Fireworks for a person at this handheld. Between frames, it gets on with a job."""

    show_ms, frame_ms, guard_ms = 3600, 90, 500

    def __init__(self, aftermath: Aftermath, job: Iterator[None]) -> None:
        self.session, self.winner = aftermath.session, aftermath.outcome.winner
        self.news, self._job = _news(aftermath), job

    def draw(self, canvas: Canvas) -> None:
        seat, name = self.session.setup.seats[self.winner], self.session.names[self.winner]
        if self.winner in self.session.people:
            draw_our_win(canvas, name, say("WINS!"), self.news)
        else:
            words = remark(self._computer(), "won", self.session.match.calls)
            draw_their_win(canvas, name, say("wins this one."), seat.level, words)
        draw_keys(canvas, say("Skip"), "")

    def _computer(self) -> Part | None:
        """The computer player that has won, if one has."""
        level = self.session.setup.seats[self.winner].level
        if not level:
            return None
        if self.winner in self.session.ours:
            return self.session.plan.sitters[self.winner]
        from pocketfleet.parts import computer_at  # only now, since the table is large

        return computer_at(level)

    def animate(self, canvas: Canvas) -> None:
        if self.winner in self.session.people:
            draw_fireworks(canvas, self.frame)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        super().tick(age_ms, canvas)
        if not canvas.sending():
            for _ in self._job:
                return
