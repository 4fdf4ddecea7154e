"""What a linked match has to say when it cannot go on just now, and the ways out of that."""

from __future__ import annotations

from pocketfleet.play.linked import rematch_ticket
from pocketfleet.rules.match import NOBODY
from pocketfleet.store.archive import CLOSED
from pocketfleet.store.journal import MATCH
from pocketfleet.store.saving import flag
from pocketfleet.store.starting import begin_match
from pocketfleet.ui.link_screen import BEAT_MS, LinkScreen
from pocketfleet.ui.pages import Pages
from pocketfleet.ui.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.link_watch import LinkWatch
    from pocketfleet.ui.screen import Flow

_CLEAR = "clear"
_LOADING_MS = 5000


def run(app: App, link: LinkWatch) -> Flow[bool]:
    """True once the match can go on, and False on leaving it."""
    session, archive = link.session, app.archive
    while link.needs_screen():
        if session.party.differs:
            text = (
                "The handhelds no longer agree on the moves, so the match ends. Nobody is to blame."
            )
            yield Pages("Match ended", text)
            flag(archive, CLOSED)
            return False
        if session.party.rematch_heard:
            yield Pages("Match ended", "It ended without us. Continue joins the rematch.")
            begin_match(archive, archive.get(MATCH), app.chance.draw(4), rematch_ticket(archive))
            return False
        screen = _HeldUp(link)
        choice = yield screen
        if choice is True:
            name = session.setup.names[screen.awaited]
            if (yield Question(f"Drop {name}?", f"{name} will be out of this match.", "Drop")):
                session.resign(screen.awaited)
        elif choice is None and (yield from link.may_leave()):
            return False
    return True


class _HeldUp(LinkScreen):
    """Says whom the match waits for: a silent handheld, or people still placing their fleets."""

    b_does = "Leave"

    def __init__(self, link: LinkWatch) -> None:
        super().__init__(link.app, "")
        self.link, self.awaited = link, NOBODY

    def lines(self) -> list[str]:
        session = self.link.session
        names, match = session.setup.names, session.party.match
        self.awaited = session.awaited(self.app.now)
        # A handheld is deaf for a few seconds while it loads the match.
        if self.awaited == NOBODY or (match.caller == NOBODY and self.beat * BEAT_MS < _LOADING_MS):
            self.title, advice = "Get ready", "to hide a fleet"
            late = [seat for seat in match.playing if match.owed(seat) is not None]
            self.awaited = ([seat for seat in late if seat not in session.table.ours] + [0])[0]
        else:
            self.title, advice = "Link lost", "Aim, or check the cable"
        self.a_does = f"Drop {names[self.awaited]}" * (self.awaited in self.link.droppable())
        return [f"Waiting for {names[self.awaited]}", advice]

    def check(self) -> None:
        party = self.link.session.party
        if party.differs or party.rematch_heard or not self.link.needs_screen():
            self.close(_CLEAR)
