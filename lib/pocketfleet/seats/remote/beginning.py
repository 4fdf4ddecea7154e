"""Saving a match that a lobby has agreed on."""

from __future__ import annotations

from pocketfleet.rules.names import in_latin, plain_name
from pocketfleet.store.new_match import begin_match
from pocketfleet.store.roster import Roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.setup import Seat, Setup
    from pocketfleet.store.ticket import Ticket
    from pocketfleet.ui.kit.app import App


def save_linked(app: App, setup: Setup, ticket: Ticket, people: list[Seat]) -> None:
    """Save it in place of the last match. `people` are those at this handheld."""
    _identify(setup, ticket.handheld, people, Roster(app.save))
    begin_match(app.save, setup, app.chance.draw(4), ticket)


def _identify(setup: Setup, handheld: int, people: list[Seat], roster: Roster) -> None:
    """Say who is in each seat. Of those elsewhere there is only a name, perhaps shortened."""
    seats = [seat for seat in setup.seats if not seat.level]
    for seat, person in zip([seat for seat in seats if seat.handheld == handheld], people):
        seat.player = person.player
    for seat in seats:
        free = [each for each in roster.players if each.slot not in [s.player for s in seats]]
        alike = [
            each
            for each in free
            if seat.name in (each.name, in_latin(each.name), plain_name(each.name))
        ]
        if seat.handheld != handheld and len(alike) == 1 and not alike[0].is_unnamed:
            seat.player = alike[0].slot
