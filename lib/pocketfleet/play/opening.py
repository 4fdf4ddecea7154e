"""Bringing a session to where its people take over. None of this is needed in the battle.

A new match and a resumed one are opened alike: what is saved is folded, and whatever is still
missing, be it fleets, dice or calls, comes next.
"""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.placing import fault, random_fleet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocketfleet.play.session import Session
    from pocketfleet.rules.fleet import Fleet

_EVENTS_A_SLICE = 64
# Plus a seat, for `Session.chance`. Hiding has its own, so that calls tell nothing of the fleet.
_HIDING = 0x80


def open_match(session: Session, report: Callable[[str], None]) -> Iterator[None]:
    """Fold what is saved and ready the computer players, in slices. Raises RuleError."""
    yield from restore(session, report)
    for seat in session.ours:
        part = session.plan.sitters[seat]
        if part and part.level:
            hook = part.load("opening") if part.has("opening") else None
            if seat in unplaced(session):
                yield
                rules, chance = session.setup.rules, session.chance(_HIDING + seat)
                fleet = hook.hide(rules, chance, session) if hook else random_fleet(rules, chance)
                if fault(fleet):
                    raise RuleError(f"{part.title} hid an illegal fleet: {fault(fleet)}")
                place(session, seat, fleet)
            if hook and part.level not in session.studies:
                session.studies[part.level] = hook.study(session)


def restore(session: Session, report: Callable[[str], None]) -> Iterator[None]:
    """Fold the saved fleets and events, in slices. `report` gets a line for each new event."""
    for seat in session.ours:
        if seat in session.plan.secrets:
            session.adopt(seat, session.plan.secrets[seat])
            why = fault(session.fleets[seat])
            if why:
                raise RuleError("in a saved fleet, " + why)
            yield
    save, log, match, at, folded = session.store, session.log, session.match, 0, 0
    while at < len(log):
        # Where every fleet is saved, the journal leaves the answers out.
        event = session.answers() if match.volley and log[at] != events.ANSWERS else b""
        if event:
            log[at:at] = event
        else:
            event = events.event_at(log, at)
            if not event or session.is_unconfirmed(at):
                save.offered, log[at:] = bytes(log[at:]) + save.offered, b""
                break
        session.referee(event)
        at, folded = at + len(event), folded + 1
        if folded % _EVENTS_A_SLICE == 0:
            yield
    session.begin()
    session.report = report


def unplaced(session: Session) -> list[int]:
    """The seats that have yet to place a fleet on this handheld."""
    playing = [] if session.match.over else session.match.playing
    return [n for n in playing if session.occupants[n].hides_here and n not in session.fleets]


def place(session: Session, seat: int, fleet: Fleet) -> None:
    """Commit a seat to a fleet."""
    from pocketfleet.store.saved_match import SavedMatch  # a match that goes on has no need

    secret = session.plan.secrets[seat] = session.secret_for(fleet)
    SavedMatch(session.store).keep_fleet(seat, secret)
    session.adopt(seat, secret)
