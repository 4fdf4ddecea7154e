"""The end of a match with seats on paper: a last chance to take back, and checking their fleets."""

from __future__ import annotations

from pocketfleet.play.opening import place
from pocketfleet.rules.doubt import Search
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.placing import random_fleet
from pocketfleet.seats.paper.corrections import Correction
from pocketfleet.seats.paper.seat import on_paper
from pocketfleet.seats.paper.slips import change_answer, take_back
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.ui.kit.waits import Working
from pocketfleet.ui.match.placement import Placement
from pocketfleet.ui.result.ending import end_match
from pocketfleet.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow, Way


def run(app: App, session: Session) -> Flow[Way]:
    """Return where to go next. B leaves for the main menu, and Continue comes back here."""
    menu = LastChance(app, session)
    for seat in on_paper(session):
        if seat in session.fleets:
            yield from menu.compare(seat)
    way: Way | None = "result"
    if not SavedMatch(app.save).is_counted():
        way = yield from menu.run()
    if way != "result":
        return way or "home"
    return (yield from end_match(app, session, not menu.false.get(session.match.winner)))


class LastChance(Menu):
    """A dispute is worked out from the answers as they stand, so it ends when its cause does."""

    b_does, guard_ms = phrase("Later"), 400

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(say("The match is over"))
        self.app, self.session = app, session
        self.false: dict[int, list[tuple[int, str]]] = {}  # by seat, once its fleet is entered

    def table(self) -> list[Row]:
        session = self.session
        rows = [
            Row(say("See the result"), "result"),
            Row(say("Take back the last"), take_back, session),
        ]
        for seat in on_paper(session):
            label = say("Check {name}'s fleet", name=session.names[seat])
            rows.append(Row(label, self._check, seat))
            for square, _ in self.false.get(seat, [])[:1]:
                label = say("Change an answer: {square}", square=square_name(square))
                rows.append(Row(label, change_answer, session, seat, square))
        return rows

    def compare(self, seat: int) -> Flow[None]:
        """Find the answers that a seat's fleet would not have given."""
        correction = Correction(self.session)
        yield Working(correction.check_fleet(seat, self.session.fleets[seat]))
        self.false[seat] = correction.false

    def _check(self, seat: int) -> Flow[None]:
        if not (yield from _enter_fleet(self.app, self.session, seat)):
            return
        yield from self.compare(seat)
        lines = [wrong for _, wrong in self.false[seat]]
        if not lines:
            name = self.session.names[seat]
            yield Pages(say("All true"), say("Every answer agrees with {name}'s fleet.", name=name))
            return
        if seat == self.session.match.winner:
            lines.append(say("Unless that is put right, this win counts on nobody's record."))
        yield Pages(say("They differ"), "\n".join(lines))


def _enter_fleet(app: App, session: Session, seat: int) -> Flow[bool]:
    """It starts from a fleet that fits the answers, so that few ships are left to move."""
    search, name = Search(session.match.waters[seat]), session.names[seat]
    yield Working(search.run())
    rules = session.setup.rules
    fleet = session.fleets.get(seat) or search.fleet or random_fleet(rules, app.chance)
    text = say("Lay the ships as they are on {name}'s sheet, and choose Ready.", name=name)
    yield Pages(say("Check the fleet"), text)
    placement = Placement(app, name, Fleet(rules, bytes(fleet.spots)))  # B changes nothing
    if not (yield placement):
        return False
    place(session, seat, placement.fleet)
    return True
