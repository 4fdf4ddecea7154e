"""After a match against any computer player, the admiral notes where the person hid and looked."""

from __future__ import annotations

from pocketfleet.rules.events import CALL
from pocketfleet.rules.folding import fold
from pocketfleet.store.settings import LEARNING, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session


def count(session: Session) -> None:
    """Save the notes. Unusual rules say more of themselves than of anybody's habits."""
    rules, save, seat = session.setup.rules, session.store, session.people[0]
    fleet, player = session.fleets.get(seat), session.setup.seats[seat].player
    if rules.is_custom or rules.divers or not (session.is_solo and Settings(save).get(LEARNING)):
        return
    if save.outgrown:
        return  # what room is left is for the records
    # Only now, since the names of what is loaded stay in the heap until power-off.
    from pocketfleet.ai.admiral.notebook import note, note_search
    from pocketfleet.store.notes import keep_notes, keep_searches, notes_on, searches_of

    if fleet and not rules.no_touch:
        keep_notes(save, player, rules.size, note(notes_on(save, player, rules.size), fleet))
    sought, match = session.fleets.get(1 - seat), session.match.afresh()
    if sought:
        calls = bytearray()
        for _, event in fold(match, session.log):
            if event[0] == CALL and match.caller == seat:
                calls.append(event[1])
        notes = note_search(searches_of(save, player, rules.size), sought, calls)
        keep_searches(save, player, rules.size, notes)
