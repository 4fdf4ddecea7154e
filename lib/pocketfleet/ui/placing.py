"""Passing the handheld round for each person to hide a fleet."""

from __future__ import annotations

from pocketfleet.ui.placement import Placement  # first, while there is most room to compile it

# isort: split
from pocketfleet.overlay import Overlay
from pocketfleet.play.opening import place, unplaced
from pocketfleet.rules.layout import random_fleet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App, session: Session) -> Flow[bool]:
    """Have each person here place a fleet. False if they leave for the menu instead."""
    for seat in session.people:
        name = session.setup.names[seat]
        fleet = random_fleet(session.setup.rules, app.chance)
        while seat in unplaced(session):
            if len(session.people) == 1 or (yield from _pass_to(name)):
                screen = Placement(app, name, fleet)
                if (yield screen):
                    place(session, seat, screen.fleet)
                    app.canvas.bitmap.fill(0)  # so that it is not left showing under "Loading"
                    break
                fleet = screen.fleet
            if (yield from _wants_to_leave(app)):
                return False
    return True


def _pass_to(name: str) -> Flow[bool]:
    from pocketfleet.ui.banner import Cover

    return bool((yield Cover(name)))


def _wants_to_leave(app: App) -> Flow[bool]:
    with Overlay():
        yield from app.load("ui.question")
        from pocketfleet.ui.question import Question

        return bool((yield Question("Leave?", "Only fleets that are ready are saved.", "Leave")))
