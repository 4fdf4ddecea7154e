"""The end of a linked match: checking the fleets, serving the others, and agreeing a rematch.

The link leaves little room, so checking, counting and celebrating are small stages inside this one.
"""

from __future__ import annotations

from pocketfleet.loader import Stage
from pocketfleet.rules.commentary import forfeit_line, winner_line
from pocketfleet.rules.match import NOBODY
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Busy, Pages, Working, may_leave
from pocketfleet.ui.result.reveal import Reveal, why_void
from pocketfleet.ui.screen import FOOTER, PANEL_MIDDLE, A
from pocketfleet.ui.signal import BEAT_MS, LinkScreen, listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.link.audit import Audit
    from pocketfleet.play.linked import LinkedSession
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_NEWS = 2  # the result with which the fleets' screen closes when something has been heard
_PATIENCE_MS = 5000


def run(app: App, session: LinkedSession) -> Flow[str]:
    """Return where to go next. A fleet that comes in late is still checked, and may yet count."""
    party, screen = session.party, _Fleets(app, session)
    if party.awaited(app.now):
        yield _AwaitFleets(app, session)
    while True:
        if screen.audited != len(session.log) and (yield from _judge(app, session, screen)):
            yield from _settle(app, session, screen)
        if screen.rematch_id != party.rematch_id:
            screen.rematch_id = party.rematch_id
            app.alert()
            text = f"{session.setup.names[0]} has begun another match."
            if (yield Pages("Rematch", text, "Join", "Back")):
                break
        choice = yield screen
        if choice is True:
            if not session.handheld or party.rematch_id or (yield _AwaitRematch(app, session)):
                break
        elif not choice and (yield from may_leave(app, session)):
            session.saved.close()
            return stages.HOME
    session.saved.close()
    return stages.REMATCH


def _judge(app: App, session: LinkedSession, screen: _Fleets) -> Flow[bool]:
    """Check the fleets that are in, and tell whatever is new. True if the match is now to count."""
    with Stage(stages.AUDIT) as checking:
        audit: Audit = checking.Audit(session.party.match)
    names, first = session.setup.names, screen.audited < 0
    screen.audited = len(session.log)
    yield Working(audit.run(session.party.match_id, session.log))
    winner = audit.winner()
    caught = sorted(set(audit.charges) - set(screen.charged + session.match.liars))
    if caught:
        for seat in caught:
            print(forfeit_line(names[seat]))
        print(winner_line(winner, names))
        app.alert("news")
    for seat in caught:
        yield Pages("Caught!", f"{names[seat]} forfeits: {audit.charges[seat]}.")
    screen.show(audit)
    if screen.settled:
        return False
    if winner != NOBODY and winner not in audit.fleets and session.match.calls:
        screen.headline = "Not counted"
        if first:
            app.alert("news")
            text = f"{names[winner]} won, but that fleet has not been checked. "
            yield Pages("Not verified", text + "So it counts on nobody's record.")
        return False
    return True


def _settle(app: App, session: LinkedSession, screen: _Fleets) -> Flow[None]:
    winner, screen.settled = screen.winner, True
    yield Busy()
    with Stage(stages.COUNTING) as counting:
        screen.headline, news, medals = yield from counting.run(session, winner)
    yield Busy()
    if session.match.winner == NOBODY:
        app.alert("news")
        yield why_void(session, "OK")
    elif winner != NOBODY:
        with Stage(stages.CELEBRATION) as celebration:
            yield from celebration.run(app, session, winner, screen.fleets, news, medals)


class _Fleets(Reveal):
    """The result, with what is known of each fleet."""

    def __init__(self, app: App, session: LinkedSession) -> None:
        super().__init__(session, app.canvas)
        self.app, self.party = app, session.party
        self.audited, self.beat = -1, -1  # how much of the log has been checked
        self.charged: list[int] = []
        self.needed = self.settled = False
        self.rematch_id = b""  # of the latest that the player has been told of

    def show(self, audit: Audit) -> None:
        """Take an audit's findings."""
        self.charged = list(audit.charges)
        self.winner, self.fleets = audit.winner(), dict(self.session.fleets)
        self.fleets.update(audit.fleets)
        for seat in range(len(self.party.match.waters)):
            verified = "verified" if seat in audit.fleets else "not verified"
            self.remarks[seat] = "cheated!" if seat in audit.charges else verified

    def draw_footer(self, canvas: Canvas) -> None:
        self.needed = self.party.needed(self.app.now)
        if self.needed:
            canvas.centre("Keep me on", PANEL_MIDDLE, FOOTER)
        else:
            super().draw_footer(canvas)

    def press(self, button: int, canvas: Canvas) -> None:
        if button != A or not self.needed:
            super().press(button, canvas)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        party = self.party
        if self.audited != len(party.table.log) or self.rematch_id != party.rematch_id:
            self.close(_NEWS)
        elif age_ms // BEAT_MS != self.beat:
            self.beat, self.stale = age_ms // BEAT_MS, self.needed != party.needed(self.app.now)


class _AwaitFleets(LinkScreen):
    """Closes when every fleet that can come has come."""

    b_does = ""

    def __init__(self, app: App, session: LinkedSession) -> None:
        super().__init__(app, "Checking")
        self.session = session

    def lines(self) -> list[str]:
        self.a_does = "Skip" if self.beat * BEAT_MS > _PATIENCE_MS else ""
        awaited = self.session.party.awaited(self.app.now)
        return ["Waiting for the fleet of", listed(self.app, self.session, awaited)]

    def press(self, button: int, canvas: Canvas) -> None:
        if button >= A and self.a_does:
            self.close()

    def check(self) -> None:
        party, seats, now = self.session.party, self.session.setup.seats, self.app.now
        coming = [
            n
            for n in party.awaited(now)
            if not party.lost(now) >> seats[n].handheld & 1 or n in party.match.playing
        ]
        if not coming or party.differs or party.rematch_id:
            self.close()


class _AwaitRematch(LinkScreen):
    """Closes with True once the host has begun it."""

    def __init__(self, app: App, session: LinkedSession) -> None:
        super().__init__(app, "Rematch")
        self.session = session

    def lines(self) -> list[str]:
        host = self.session.setup.names[0]
        if self.session.party.lost(self.app.now) & 1:
            return [f"Can't hear {host},", "who may have left."]
        return ["Waiting for", host, "to press Again"]

    def check(self) -> None:
        if self.session.party.rematch_id:
            self.close(True)
