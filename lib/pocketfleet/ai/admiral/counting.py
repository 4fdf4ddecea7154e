"""After a match against any computer player, the admiral notes where the person hid."""

from __future__ import annotations

from pocketfleet.ai.admiral.notebook import note
from pocketfleet.store.notes import keep_notes, notes_on
from pocketfleet.store.settings import LEARNING, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session


def count(session: Session) -> None:
    """Save the notes. Unusual rules say more of themselves than of anybody's habits."""
    rules, save, seat = session.setup.rules, session.store, session.people[0]
    fleet, player = session.fleets.get(seat), session.setup.seats[seat].player
    is_usual = not (rules.is_custom or rules.no_touch or rules.divers)
    if fleet and is_usual and session.is_solo and Settings(save).get(LEARNING):
        keep_notes(save, player, rules.size, note(notes_on(save, player, rules.size), fleet))
