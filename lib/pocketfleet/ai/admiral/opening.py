"""Before the first call: the admiral hides its fleet, and thinks over its opponent's habits."""

from __future__ import annotations

from pocketfleet.ai.admiral import habits
from pocketfleet.ai.admiral.study import new_study
from pocketfleet.store.notes import notes_on, searches_of
from pocketfleet.store.settings import LEARNING, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ai.admiral.study import Study
    from pocketfleet.play.session import Session
    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.ruleset import Rules


def hide(rules: Rules, chance: Chance, session: Session | None = None) -> Fleet:
    """Its fleet, away from where its one opponent has looked early in past matches."""
    from pocketfleet.ai.admiral.hiding import hide_with_care  # a match that goes on has no need

    notes = b""
    if session and session.is_solo and Settings(session.store).get(LEARNING):
        player = session.setup.seats[session.people[0]].player
        notes = searches_of(session.store, player, rules.size)
    return hide_with_care(rules, chance, notes)


def study(session: Session) -> Study:
    """What it expects of people's fleets. Against another computer player it expects nothing."""
    setup, save = session.setup, session.store
    if len([seat for seat in setup.seats if seat.level]) > 1:
        return new_study(setup.rules.size)
    learns = session.is_solo and Settings(save).get(LEARNING)
    player = setup.seats[session.people[0]].player
    notes = notes_on(save, player, setup.rules.size) if learns else b""
    return new_study(setup.rules.size, habits.read(notes, setup.rules))
