"""Before the battle: pass the handheld round to hide the fleets."""

from __future__ import annotations

from pocketfleet.rules.layout import random_fleet
from pocketfleet.ui.cover import Cover
from pocketfleet.ui.dialogs import Question
from pocketfleet.ui.placement import Placement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_OFFER = 0x90  # plus a seat: the chance that deals the fleet which it is offered first


def run(app: App, session: Session) -> Flow[bool]:
    """True once everybody here has a fleet, and False if somebody leaves for the menu."""
    if session.linked:
        app.alert()
    for seat in session.people:
        if not (yield from _hide_fleet(app, session, seat)):
            return False
    return True


def _hide_fleet(app: App, session: Session, seat: int) -> Flow[bool]:
    if seat not in session.unplaced():
        return True
    name, alone = session.setup.names[seat], len(session.people) == 1
    screen = Placement(app, name, random_fleet(session.setup.rules, session.chance(_OFFER + seat)))
    screen.resume(session.saved.draft(seat))
    screen.on_move = lambda spots: session.saved.keep_draft(seat, spots)
    while seat in session.unplaced():  # a host may drop the seat meanwhile
        uncovered = alone or (yield Cover(name))
        if uncovered and (yield screen):
            session.place(seat, screen.fleet)
            app.canvas.clear()  # so that it is not left showing under "Loading"
        elif (yield Question("Leave?", "Continue will bring this match back.", "Leave")):
            return False
    return True
