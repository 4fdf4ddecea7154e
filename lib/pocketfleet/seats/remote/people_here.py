"""Choosing who plays at this handheld, when it is a guest."""

from __future__ import annotations

from pocketfleet.parts import part_named
from pocketfleet.rules.setup import MOST_SEATS
from pocketfleet.ui.home.seats import edit_seat
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.words import say, say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.setup import Seat
    from pocketfleet.store.roster import Roster
    from pocketfleet.ui.kit.screen import Flow


class PeopleHere(Menu):
    """Who sits at this handheld."""

    def __init__(self, roster: Roster, people: list[Seat]) -> None:
        super().__init__(say("Players here"))
        self.roster, self.people = roster, people

    def table(self) -> list[Row]:
        people = self.people
        rows = [
            Row(say("Seat {number}", number=n + 1), self._edit, n, value=say_name(seat.name))
            for n, seat in enumerate(people)
        ]
        if len(people) < MOST_SEATS - 1 and part_named("family"):
            rows.append(Row(say("Add a seat"), self._edit, len(people)))
        return rows

    def _edit(self, number: int) -> Flow[None]:
        yield from edit_seat(self.roster, self.people, number, fewest=1, computers=False)
