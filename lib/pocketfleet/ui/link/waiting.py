"""What a linked match has to say when it cannot go on just now, and the ways out of that."""

from __future__ import annotations

from pocketfleet.rules.match import NOBODY
from pocketfleet.store.save import CLOSED
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Pages, Question, may_leave
from pocketfleet.ui.signal import BEAT_MS, LinkScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.linked import LinkedSession
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_LOADING_MS = 5000


def run(app: App, session: LinkedSession) -> Flow[str]:
    """Return to the battle once it can go on."""
    while session.held_up(app.now):
        if session.party.differs:
            text = "The handhelds no longer agree on the moves, so the match ends. "
            yield Pages("Match ended", text + "Nobody is to blame.")
            app.save.flag(CLOSED)
            return stages.HOME
        if session.party.rematch_heard:
            yield Pages("Match ended", "It ended without us, and a rematch has begun.", "Join")
            return stages.REMATCH
        screen = _HeldUp(app, session)
        choice = yield screen
        if choice:
            name = session.setup.names[screen.awaited]
            if (yield Question(f"Drop {name}?", f"{name} will be out of this match.", "Drop")):
                session.resign(screen.awaited)
        elif choice is None and (yield from may_leave(app, session)):
            return stages.HOME
    return stages.BATTLE


class _HeldUp(LinkScreen):
    """Says whom the match waits for: a silent handheld, or people still placing their fleets."""

    b_does = "Leave"

    def __init__(self, app: App, session: LinkedSession) -> None:
        super().__init__(app, "")
        self.session, self.awaited = session, NOBODY

    def lines(self) -> list[str]:
        session = self.session
        names, match = session.setup.names, session.party.match
        self.awaited = session.awaited(self.app.now)
        # A handheld is deaf for a few seconds while it loads the match.
        if self.awaited == NOBODY or (match.caller == NOBODY and self.beat * BEAT_MS < _LOADING_MS):
            self.title, advice = "Get ready", "to hide a fleet"
            late = [seat for seat in match.playing if match.owed(seat) is not None]
            self.awaited = ([seat for seat in late if seat not in session.ours] + [0])[0]
        else:
            self.title, advice = "Link lost", "Aim, or check the cable"
        self.a_does = f"Drop {names[self.awaited]}" if self.awaited in session.droppable() else ""
        return [f"Waiting for {names[self.awaited]}", advice]

    def check(self) -> None:
        party = self.session.party
        if party.differs or party.rematch_heard or not self.session.held_up(self.app.now):
            self.close(False)
