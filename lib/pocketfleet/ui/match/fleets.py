"""Before the battle: pass the handheld round to hide the fleets."""

from __future__ import annotations

from pocketfleet.play.opening import place, unplaced
from pocketfleet.rules.placing import random_fleet
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.ui.kit.dialogs import Question
from pocketfleet.ui.match.cover import Cover
from pocketfleet.ui.match.placement import Placement
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow

_OFFER = 0x90  # plus a seat: the chance that deals the fleet which it is offered first


def hide_fleets(app: App, session: Session) -> Flow[bool]:
    """True once everybody here has a fleet, and False if somebody leaves for the menu."""
    if session.is_shared:  # they may have been waiting for somebody else to start it
        app.alert()
    for seat in session.people:
        if seat in unplaced(session) and not (yield from _hide_fleet(app, session, seat)):
            return False
    return True


def _hide_fleet(app: App, session: Session, seat: int) -> Flow[bool]:
    name, saved = session.names[seat], SavedMatch(app.save)
    screen = Placement(app, name, random_fleet(session.setup.rules, session.chance(_OFFER + seat)))
    screen.resume(saved.draft(seat))
    screen.on_move = lambda spots: saved.keep_draft(seat, spots)
    while seat in unplaced(session):  # a host may drop the seat meanwhile
        uncovered = len(session.people) == 1 or (yield Cover(name))
        if uncovered and (yield screen):
            place(session, seat, screen.fleet)
            app.canvas.clear()  # so that it is not left showing under "Loading"
        elif (
            yield Question(say("Leave?"), say("Continue will bring this match back."), say("Leave"))
        ):
            return False
    return True
