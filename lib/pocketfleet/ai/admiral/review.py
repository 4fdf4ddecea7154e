"""The result's Review. Each step is a stage, since a linked match leaves little of the heap."""

from __future__ import annotations

from pocketfleet.layout.appraisal import draw_progress
from pocketfleet.ui.kit.screen import B, Screen
from pocketfleet.ui.kit.waits import staged
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.ai.admiral.appraisal import Appraisal
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.session import Session
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow

_RATING = 60  # per cent of the bar; the rest is the admiral's own try
_STRIDE = 10  # per cent, since drawing takes time too
_SLICES = 5  # to a pass of the loop, which naps between passes


def run(app: App, session: Session, seat: int, fleet: Fleet | None) -> Flow[None]:
    """Review a seat's calls at a fleet, which may not be known."""
    found = yield from staged(_appraise(app, session, seat), "")
    par = (yield from staged(_try(app, fleet), "")) if found and fleet else 0
    if found and par is not None:
        habits = yield from staged(_notice(session, seat), "")
        from pocketfleet.ai.admiral.debrief import debrief

        yield from debrief(app, session, seat, found, par, habits)


class Progress(Screen):
    """Runs a job whose slices say how far it is. Closes with the last of them, or None on B."""

    def __init__(self, app: App, job: Iterator[int], span: tuple[int, int], most: int) -> None:
        """The bar goes over `span` as the job goes to `most`."""
        self.app, self.job, self.span, self.most = app, job, span, most
        self.reached, self.percent = 0, span[0]

    def draw(self, canvas: Canvas) -> None:
        draw_progress(canvas, say("Review"), say("Going over the calls"), self.percent, say("Stop"))

    def press(self, button: int, canvas: Canvas) -> None:
        if button == B:
            self.close()

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        self.app.wake()  # which keeps the naps short
        if canvas.sending():  # or the picture would crawl down the display
            return
        for done, reached in enumerate(self.job, 1):
            self.reached = reached
            if done == _SLICES:
                break
        else:
            self.close(self.reached)
        start, end = self.span
        percent = start + (end - start) * min(self.reached, self.most) // self.most
        if percent >= self.percent + _STRIDE:
            self.percent, self.stale = percent, True


def _appraise(app: App, session: Session, seat: int) -> Flow[Appraisal | None]:
    from pocketfleet.ai.admiral.appraisal import Appraisal, appraise

    found = Appraisal()
    job = appraise(found, session.match, session.log, seat)
    return None if (yield Progress(app, job, (0, _RATING), 100)) is None else found


def _try(app: App, fleet: Fleet) -> Flow[int | None]:
    from pocketfleet.ai.admiral.par import calls_to_sink

    usual_calls = fleet.rules.size**2 // 2
    calls: int | None = yield Progress(app, calls_to_sink(fleet), (_RATING, 100), usual_calls)
    return calls


def _notice(session: Session, seat: int) -> Flow[list[str]]:
    from pocketfleet.ai.admiral.noticing import noticed
    from pocketfleet.store.notes import own_notes_on
    from pocketfleet.store.roster import Roster

    yield from ()  # it shows nothing, but only a flow can be a stage
    rules, player = session.setup.rules, session.setup.seats[seat].player
    players = [each.slot for each in Roster(session.store).players]
    return noticed(own_notes_on(session.store, player, rules.size, players), rules)
