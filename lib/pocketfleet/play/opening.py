"""Bringing a session to where its people take over. None of this is needed in the battle."""

from __future__ import annotations

from pocketfleet.ai import habits
from pocketfleet.ai.hiding import hide
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.layout import fault
from pocketfleet.rules.setup import ADMIRAL
from pocketfleet.store.notes import notes_on
from pocketfleet.store.roster import Roster
from pocketfleet.store.settings import LEARNING, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocketfleet.play.session import Session

_HIDING = 0x80  # plus a seat; apart from its calls, so that they tell nothing of its fleet


def open_match(session: Session, report: Callable[[str], None]) -> Iterator[None]:
    """Fold what is saved and ready the computer players, in slices. Raises RuleError."""
    save, setup = session.store, session.setup
    yield from session.restore(report)
    for fleet in session.fleets.values():
        why = fault(fleet)
        if why:
            raise RuleError("in a saved fleet, " + why)
    for seat in session.unplaced():
        if seat not in session.people:
            yield
            chance = session.chance(_HIDING + seat)
            session.place(seat, hide(setup.seats[seat].level, setup.rules, chance))
    roster = Roster(save)
    players = [(seat, roster.get(setup.seats[seat].player)) for seat in session.people]
    session.beginners = [seat for seat, player in players if player and player.is_beginner]
    if session.level == ADMIRAL and sum(seat.level > 0 for seat in setup.seats) == 1:
        learns = session.solo and Settings(save).get(LEARNING)
        notes = (
            notes_on(save, setup.seats[session.people[0]].player, setup.rules.size)
            if learns
            else b""
        )
        session.habits = habits.read(notes, setup.rules)
