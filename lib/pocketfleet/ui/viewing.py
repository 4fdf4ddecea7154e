"""Choosing a match's layout, and setting it up."""

from __future__ import annotations

from pocketfleet.rules.grid import ROW
from pocketfleet.rules.match import Match
from pocketfleet.ui.grid_view import GridView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.ui.link_watch import LinkWatch
    from pocketfleet.ui.view import View


def view_for(session: Session, link: LinkWatch | None, fresh: bool) -> View:
    """A fresh view tells the log from its start; any other takes up from its end."""
    rules, names = session.setup.rules, session.setup.names
    view: View
    if rules.family:
        from pocketfleet.ui.sheet import Sheet

        view = Sheet(names)
    else:
        from pocketfleet.ui.duel import Duel

        view = Duel()
    view.session, view.link, view.names = session, link, names
    view.match, view.position = Match(rules, len(names)), 0
    if not fresh:
        session.match.copy_to(view.match)
        view.position = len(session.table.log)
    view.grid, view.charts = GridView(rules.size), {}
    view.seat, view.unclaimed = session.people[0], True
    view.own_fleet = session.table.fleets.get(view.seat) if len(session.people) == 1 else None
    view.stage, view.paused_at, view.greeted = "battle", "", False
    middle = (ROW + 1) * (rules.size // 2 - 1)
    view.cursors = [middle if w.last_call is None else w.last_call for w in view.match.waters]
    view.marked, view.hints, view.only = bytearray(), (0, 0), None
    return view
