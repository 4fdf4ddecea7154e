"""The end of a match with seats on paper: a last chance to take back, and checking their fleets."""

from __future__ import annotations

from pocketfleet.play.corrections import Correction
from pocketfleet.rules.doubt import Search
from pocketfleet.rules.layout import random_fleet
from pocketfleet.store.save import DISPUTED, SCORED
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Pages, Working
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.paper.slips import take_back
from pocketfleet.ui.placement import Placement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App, session: Session) -> Flow[str]:
    """Return where to go next."""
    if app.save.flagged(SCORED):
        return stages.RESULT
    rows = [Row("See the result", stages.RESULT), Row("Take back the last", take_back, session)]
    for seat in session.on_paper:
        rows.append(Row(f"Check {session.setup.names[seat]}'s fleet", _check, app, session, seat))
    menu = Menu("The match is over", rows)
    menu.b_does, menu.guard_ms = "", 400
    return (yield from menu.run()) or stages.RESULT


def _check(app: App, session: Session, seat: int) -> Flow[None]:
    """It starts from a fleet that fits the answers, so that few ships are left to move."""
    search, name = Search(session.match.waters[seat]), session.setup.names[seat]
    yield Working(search.run())
    fleet = (
        session.fleets.get(seat) or search.fleet or random_fleet(session.setup.rules, app.chance)
    )
    yield Pages(
        "Check the fleet", f"Lay the ships as they are on {name}'s sheet, and choose Ready."
    )
    placement = Placement(app, name, fleet)
    if not (yield placement):
        return
    session.place(seat, placement.fleet)
    correction = Correction(session)
    yield Working(correction.check_fleet(seat, placement.fleet))
    if seat == session.match.winner:
        app.save.flag(DISPUTED, on=bool(correction.false))
    if not correction.false:
        yield Pages("All true", f"Every answer agrees with {name}'s fleet.")
        return
    ending = "\nSo this win counts on nobody's record." if seat == session.match.winner else ""
    yield Pages("They differ", "\n".join(correction.false) + ending)
