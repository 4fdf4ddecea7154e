"""The course of a match: assembling it from its parts, opening it, the battle, and the result."""

from __future__ import annotations

from pocketfleet.play.session import Session
from pocketfleet.ui.kit.waits import Busy, staged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.play.plan import Plan
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow, Way


def run_match(app: App, plan: Plan) -> Flow[Plan | None]:
    """Return the plan of the match to play next, or None to go home."""
    session = Session(app.save, plan)
    for hook in plan.hooks("seat"):
        session = hook.seat(session, app)
    app.think = session.step
    way = yield from staged(_open(app, session), "")
    if way == "battle":
        way = yield from staged(_battle(app, session))
    if way == "result":
        way = yield from staged(_result(app, session))
    app.leave_match()
    if way == "rematch":
        return (yield from staged(_rematch(app, session)))
    return plan if way == "reopen" else None


def _open(app: App, session: Session) -> Flow[Way]:
    from pocketfleet.ui.match.preparing import prepare

    return (yield from prepare(app, session))


def _battle(app: App, session: Session) -> Flow[Way]:
    from pocketfleet.ui.match.stages import run_battle

    return (yield from run_battle(app, session))


def _result(app: App, session: Session) -> Flow[Way]:
    for hook in session.plan.hooks("result"):
        run: Callable[[App, Session], Flow[Way]] = hook.run
        return (yield from run(app, session))
    from pocketfleet.ui.result.ending import end_match

    return (yield from end_match(app, session))


def _rematch(app: App, session: Session) -> Flow[Plan]:
    from pocketfleet.play.planning import read_plan
    from pocketfleet.store.new_match import begin_rematch

    yield Busy("")
    begin_rematch(app.save, app.chance.draw(4), session.next_match_id())
    app.crashes = 0
    plan = read_plan(app.save)
    plan.left_out = session.left_out
    return plan
