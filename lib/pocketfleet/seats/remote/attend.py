"""What a linked match has to say when it cannot go on just now, and the ways out of that."""

from __future__ import annotations

from pocketfleet.rules.match import NOBODY
from pocketfleet.seats.remote.leaving import may_leave
from pocketfleet.seats.remote.linked import as_linked
from pocketfleet.seats.remote.signal import BEAT_MS, NO_RELAY, LinkScreen, is_shut_out, listed
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.ui.kit.dialogs import Pages, Question
from pocketfleet.words import phrase, say, say_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.seats.remote.linked import LinkedSession
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow, Way
    from pocketfleet.ui.match.battle import Battle

_THE_HOST = 1  # its bit among the handhelds that are lost
_LOADING_MS = 3000  # a handheld is deaf for a moment while it loads the match


def attend(battle: Battle, seat: int) -> Flow[Way]:
    """Return to the battle once it can go on."""
    app, session = battle.app, as_linked(battle.view.session)
    party, names = session.party, session.names
    if session.match.caller != NOBODY or party.differs or party.unknown or party.rematch_id:
        app.alert("news")
    while session.held_up(app.now):
        if party.rematch_id:
            text = say("It ended without us, and a rematch has begun.")
            if (yield Pages(say("Match ended"), text, say("Join"), say("Leave"))):
                return "rematch"
        elif party.differs:
            text = say(
                "The handhelds no longer agree on the moves, so the match ends. Nobody is to blame."
            )
            yield Pages(say("Match ended"), text)
        elif party.unknown:
            text = say(
                "{name} sent a move of kind {kind}, which is unknown here. Update this handheld.",
                name=names[0],
                kind=party.unknown >> 4,
            )
            yield Pages(say("Match ended"), text)
        else:
            screen = _HeldUp(app, session)
            choice = yield screen
            if choice is None and (yield from may_leave(app, session)):
                return "home"
            if not (choice and (yield from _go_on_without(session, screen.droppable))):
                continue
        SavedMatch(app.save).close()
        return "home"
    return "battle"


def _go_on_without(session: LinkedSession, seat: int) -> Flow[bool]:
    """Drop a seat; or where that is not for us to do, give the match up and return True."""
    if seat == NOBODY:
        text = say("The match ends here, and counts on no record.")
        return bool((yield Question(say("Give up?"), text, say("Give up"))))
    name = session.names[seat]
    text = say("{name} will be out of this match.", name=name)
    if (yield Question(say("Drop {name}?", name=name), text, say_in("player", "Drop"))):
        session.resign(seat)
    return False


def _ring_may_be_broken(session: LinkedSession, now: int) -> bool:
    """The signs: a host's frames do not come back round, or a guest hears but is not heard."""
    party = session.party
    if party.pace.is_far or session.port.on_cable is False:
        return False
    if max(seat.handheld for seat in session.setup.seats) < 2:
        return False
    if session.handheld:
        return party.cut_off(now) and not party.lost(now) & _THE_HOST
    return now - party.wires[0].echoed_at > party.pace.lost_ms


def _advice(app: App, session: LinkedSession) -> str:
    """For the medium that is in use, or was when the others were last heard."""
    port = session.port
    if port.wires[0].medium.is_far:
        return say(NO_RELAY) if is_shut_out(app) else say("They may be offline")
    if session.party.pace.is_far:
        return say("Check the USB cable")
    if port.on_cable or port.wires[1] in port.absent:
        return say(app.hardware.cable_advice)
    return say("Aim, or check the cable") if port.on_cable is None else say("Aim at each other")


class _HeldUp(LinkScreen):
    """Says whom the match waits for, and why."""

    b_does = phrase("Leave")

    def __init__(self, app: App, session: LinkedSession) -> None:
        super().__init__(app, "")
        self.session, self.party, self.droppable = session, session.party, NOBODY

    def lines(self) -> list[str]:
        session, now = self.session, self.app.now
        awaited, lost = session.awaited(now), session.party.lost(now) | session.party.cut_off(now)
        starting = session.match.caller == NOBODY
        if starting and self.beat * BEAT_MS < _LOADING_MS:
            lost = 0
        silent = [seat for seat in awaited if lost >> session.setup.seats[seat].handheld & 1]
        awaited = silent or awaited or [0]
        self.droppable = awaited[0] if awaited[0] in session.droppable() else NOBODY
        self.a_does = say("Give up")
        if lost and _ring_may_be_broken(session, now):
            self.droppable = NOBODY  # the one who is silent need not be the one who has gone
            if session.port.on_cable:
                self.title = say("Ring broken")
                text = say(
                    "Check every cable, and\nthat every handheld is on\nand has opened Link."
                )
                return text.split("\n")
        if self.droppable != NOBODY:
            self.a_does = say("Drop {name}", name=session.names[self.droppable])
        if silent or lost & _THE_HOST:
            self.title, why = say("Link lost"), _advice(self.app, session)
        elif starting:
            self.title, why = say("Get ready"), say("to hide a fleet")
        else:
            self.title, why = say("No answer"), say("The link is fine.")
        return [say("Waiting for"), listed(self.app, session, awaited), why]

    def check(self) -> None:
        party = self.session.party
        ended = party.differs or party.unknown or party.rematch_id
        if ended or not self.session.held_up(self.app.now):
            self.close(False)
