"""Waiting for the fleets at the end of a linked match, and checking them."""

from __future__ import annotations

from pocketfleet.link.audit import Audit
from pocketfleet.rules.commentary import forfeit_line, winner_line
from pocketfleet.rules.match import NOBODY
from pocketfleet.seats.remote.signal import BEAT_MS, LinkScreen, listed
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.screen import A
from pocketfleet.ui.kit.waits import Working
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.seats.remote.findings import Findings
    from pocketfleet.seats.remote.linked import LinkedSession
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow

_PATIENCE_MS = 5000


def judge(app: App, findings: Findings) -> Flow[bool]:
    """Check the fleets that are in, and tell whatever is new. True if the match is now to count."""
    session = findings.session
    if findings.audited < 0 and session.party.awaited(app.now):
        yield _AwaitFleets(app, session)
    audit = Audit(session.party.seals)
    names, first = session.setup.names, findings.audited < 0
    findings.audited = len(session.log)
    yield Working(audit.run(session.party.match_id, session.log))
    winner = audit.winner()
    caught = sorted(set(audit.charges) - set(findings.charged + session.match.liars))
    if caught:
        for seat in caught:
            print(forfeit_line(names[seat]))
        print(winner_line(winner, names))
        app.alert("news")
    for seat in caught:
        name, charge = session.names[seat], audit.charges[seat]
        yield Pages(say("Caught!"), say("{name} forfeits: {charge}.", name=name, charge=charge))
    findings.winner = winner
    findings.verified, findings.charged = list(audit.fleets), list(audit.charges)
    findings.fleets.update(audit.fleets)
    if findings.is_settled:
        return False
    if winner != NOBODY and winner not in audit.fleets and session.match.calls:
        findings.headline = say("Not counted")
        if first:
            app.alert("news")
            text = say(
                "{name} won, but that fleet has not been checked. So it counts on nobody's record.",
                name=session.names[winner],
            )
            yield Pages(say("Not verified"), text)
        return False
    return True


class _AwaitFleets(LinkScreen):
    """Closes when every fleet that can come has come."""

    b_does = ""

    def __init__(self, app: App, session: LinkedSession) -> None:
        super().__init__(app, say("Checking"))
        self.session, self.party = session, session.party

    def lines(self) -> list[str]:
        self.a_does = say("Skip") if self.beat * BEAT_MS > _PATIENCE_MS else ""
        awaited = self.session.party.awaited(self.app.now)
        return [say("Waiting for the fleet of"), listed(self.app, self.session, awaited)]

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
