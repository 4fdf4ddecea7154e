"""The battle's flow: tell what is new in the log, then let whoever is here act."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.commentary import Call
from pocketfleet.ui.aim import Aim
from pocketfleet.ui.announce import Announcement
from pocketfleet.ui.cues import YOUR_TURN
from pocketfleet.ui.scenes import CUES
from pocketfleet.ui.screen import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Errand, Flow
    from pocketfleet.ui.view import View


def run(app: App, view: View) -> Flow[Errand]:
    """Go on until the end has been told, B is pressed, or there is an errand to run."""
    session, link, errand = view.session, view.link, None
    session.seat_computers()
    while view.stage == "battle" and not errand:
        if view.behind():
            errand = yield from _tell(app, view)
        elif view.match.over:
            view.stage = ""
        elif link and link.needs_screen():
            errand = app.visit("link_wait", link)
        elif view.match.caller in session.people and session.may_call() and not view.greeted:
            handed_over = view.seat != view.match.caller or view.unclaimed
            view.seat, view.greeted, view.unclaimed = view.match.caller, True, False
            app.cues.play(YOUR_TURN)
            if handed_over and len(session.people) > 1:
                view.only = None
                from pocketfleet.ui.banner import Turn

                name = view.names[view.seat]
                yield Turn(name)
        else:
            button = yield Aim(view)
            if button == A and not view.mark_or_fire():
                errand = app.visit("repeat", view)
            elif button == B:
                view.undo_or_pause()
    return errand


def _tell(app: App, view: View) -> Flow[Errand]:
    event, match = view.next_event(), view.match
    if event[0] >= events.SEAL:
        return None
    call = Call(match, event) if event[0] == events.ANSWERS else None
    playing, liars = match.playing, match.liars
    view.apply(event)
    app.wake()
    if match.liars != liars or event[0] & events.KIND == events.RESIGN:
        return app.visit("bulletin", view, playing)
    if call:
        app.cues.play(CUES[call.verdict])
        if match.rules.family and call.sunk:
            return app.visit("battleship_down", view, call)
        yield Announcement(view, call)
    return None
