"""Bringing a match to its next call. A new match and a resumed one are opened alike."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.match import NOBODY
from pocketfleet.store.archive import FLEET, LINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocketfleet.play.session import Session
    from pocketfleet.rules.fleet import Fleet

_HIDING = 0x80  # plus a seat; apart from its calls, so that they tell nothing of its fleet


def restore(session: Session, report: Callable[[str], None]) -> Iterator[None]:
    """Fold the saved fleets and events, in slices. Raises RuleError if they make no sense."""
    from pocketfleet.store.reading import saved_log

    archive = session.archive
    for seat in session.table.ours:
        if archive.get(FLEET + seat):
            from pocketfleet.rules.layout import fault

            session.adopt(seat, archive.get(FLEET + seat))
            why = fault(session.table.fleets[seat])
            if why:
                raise events.RuleError("in a saved fleet, " + why)
            yield
    for number, event in enumerate(events.events_in(saved_log(archive.journal))):
        session.append(event)
        if number % 16 == 15:
            yield
    session.start(report)


def unplaced(session: Session) -> list[int]:
    """Our seats that have yet to place a fleet."""
    table, playing = session.table, [] if session.match.over else session.match.playing
    return [seat for seat in playing if seat in table.ours and seat not in table.fleets]


def place(session: Session, seat: int, fleet: Fleet) -> None:
    """Commit a seat to a fleet."""
    from pocketfleet.store.saving import put  # not at the top, where placement needs the room

    secret = session.salt() + fleet.spots
    put(session.archive, {FLEET + seat: secret})
    session.adopt(seat, secret)


def hide_computers(session: Session) -> Iterator[None]:
    """Place the computer players' fleets, in slices."""
    setup = session.setup
    for seat in unplaced(session):
        if seat not in session.people:
            from pocketfleet.ai.hiding import hide

            fleet = hide(setup.seats[seat].level, setup.rules, session.chance(_HIDING + seat))
            yield  # so that the heap can be tidied before the fleet is kept
            place(session, seat, fleet)


def throw_dice(session: Session) -> None:
    """Once every fleet is placed. On a link the host takes the dice from the seals instead."""
    match = session.match
    if match.caller == NOBODY and not (match.over or session.archive.get(LINK)):
        session.append(bytes((events.DICE,)) + session.chance(events.DICE).draw(events.DICE_BYTES))
