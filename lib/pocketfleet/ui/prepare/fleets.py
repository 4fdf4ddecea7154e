"""Before the battle: fold what is saved, and pass the handheld round to hide the fleets."""

from __future__ import annotations

from pocketfleet.play.opening import open_match
from pocketfleet.rules.layout import random_fleet
from pocketfleet.ui import stages
from pocketfleet.ui.cover import Cover
from pocketfleet.ui.dialogs import Question, Working
from pocketfleet.ui.placement import Placement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App, session: Session) -> Flow[str]:
    """Bring the session as far as its dice."""
    yield Working(open_match(session, print))
    if session.linked and session.unplaced():
        app.alert()
    for seat in session.people:
        if not (yield from _hide_fleet(app, session, seat)):
            return stages.HOME
    session.throw_dice()
    return stages.BATTLE


def _hide_fleet(app: App, session: Session, seat: int) -> Flow[bool]:
    """False if the player leaves for the menu instead."""
    if seat not in session.unplaced():
        return True
    name = session.setup.names[seat]
    screen = Placement(app, name, random_fleet(session.setup.rules, app.chance))
    while seat in session.unplaced():  # a host may drop the seat meanwhile
        if (len(session.people) - len(session.on_paper) == 1 or (yield Cover(name))) and (
            yield screen
        ):
            session.place(seat, screen.fleet)
            app.canvas.clear()  # so that it is not left showing under "Loading"
        elif (yield Question("Leave?", "Only fleets that are ready are saved.", "Leave")):
            return False
    return True
