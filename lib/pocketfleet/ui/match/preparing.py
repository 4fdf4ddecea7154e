"""Before the battle: folding what is saved, and seeing to whatever is missing."""

from __future__ import annotations

from pocketfleet.play.opening import open_match, unplaced
from pocketfleet.ui.kit.waits import Working, staged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow, Way


def prepare(app: App, session: Session) -> Flow[Way]:
    """Return where to go next."""
    yield Working(open_match(session, print))
    for seat in session.plan.left_out:
        session.resign(seat)
    if unplaced(session) and not (yield from staged(_hide_fleets(app, session))):
        return "home"
    session.throw_dice()
    return "result" if session.match.over else "battle"


def _hide_fleets(app: App, session: Session) -> Flow[bool]:
    from pocketfleet.ui.match.fleets import hide_fleets

    return (yield from hide_fleets(app, session))
