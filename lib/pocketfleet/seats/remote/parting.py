"""The last screen of a linked match, which serves the others until a rematch or leaving."""

from __future__ import annotations

from pocketfleet.seats.remote.leaving import may_leave
from pocketfleet.seats.remote.signal import BEAT_MS, LinkScreen
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.screen import A
from pocketfleet.ui.result.reveal import REVIEW, Reveal
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.seats.remote.findings import Findings
    from pocketfleet.seats.remote.linked import LinkedSession
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow, Way

_NEWS = 2  # the result with which the fleets' screen closes when something has been heard


def part(app: App, findings: Findings) -> Flow[Way | None]:
    """Return where to go next, or None if another fleet has come in."""
    session, party = findings.session, findings.party
    screen = _Fleets(app, findings)
    while not findings.is_stale():
        if findings.rematch_id != party.rematch_id:
            findings.rematch_id = party.rematch_id
            app.alert()
            text = say("{name} has begun another match.", name=session.names[0])
            if (yield Pages(say("Rematch"), text, say("Join"), say("Back"))):
                return "rematch"
        choice = yield screen
        if choice == REVIEW:
            yield from screen.review(app)
        elif choice is True:
            if not session.handheld or party.rematch_id or (yield _AwaitRematch(app, session)):
                return "rematch"
        elif not choice and (yield from may_leave(app, session)):
            return "home"
    findings.shown_seat = screen.seat
    return None


class _Fleets(Reveal):
    """The result, with what is known of each fleet."""

    def __init__(self, app: App, findings: Findings) -> None:
        super().__init__(findings.session, app.canvas, findings.headline)
        self.app, self.findings, self.party = app, findings, findings.party
        self.winner, self.fleets = findings.winner, findings.fleets
        self.seat = self.seat if findings.shown_seat < 0 else findings.shown_seat
        self.needed, self.beat = False, -1
        for seat in range(len(self.party.match.waters)):
            verified = say("verified") if seat in findings.verified else say("not verified")
            self.remarks[seat] = say("cheated!") if seat in findings.charged else verified

    def notice(self) -> str:
        self.needed = self.party.needed(self.app.now)
        return say("Keep me on") if self.needed else ""

    def press(self, button: int, canvas: Canvas) -> None:
        if button != A or not self.needed:
            super().press(button, canvas)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        party = self.party
        if self.findings.is_stale() or self.findings.rematch_id != party.rematch_id:
            self.close(_NEWS)
        elif age_ms // BEAT_MS != self.beat:
            self.beat, self.stale = age_ms // BEAT_MS, self.needed != party.needed(self.app.now)


class _AwaitRematch(LinkScreen):
    """Closes with True once the host has begun it."""

    def __init__(self, app: App, session: LinkedSession) -> None:
        super().__init__(app, say("Rematch"))
        self.session = session

    def lines(self) -> list[str]:
        host = self.session.names[0]
        if self.session.party.lost(self.app.now) & 1:
            return say("Can't hear {host},\nwho may have left.", host=host).split("\n")
        return say("Waiting for\n{host}\nto press Again", host=host).split("\n")

    def check(self) -> None:
        if self.session.party.rematch_id:
            self.close(True)
