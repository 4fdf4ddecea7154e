"""The end of a linked match: checking the fleets, serving the others, and agreeing a rematch."""

from __future__ import annotations

from pocketfleet.link.audit import Audit
from pocketfleet.play.aftermath import settle
from pocketfleet.store.save import CLOSED
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Pages, may_leave
from pocketfleet.ui.result.reveal import Reveal, sound_the_end
from pocketfleet.ui.screen import FOOTER, PANEL_MIDDLE, A
from pocketfleet.ui.signal import LinkScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.gfx.canvas import Canvas
    from pocketfleet.play.linked import LinkedSession
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_CHARGED = 2  # the result with which the screen closes when it has caught somebody
_GRACE_MS = 4000  # for fleets to come in, before the records are written without them


def run(app: App, session: LinkedSession) -> Flow[str]:
    """Return where to go next."""
    yield from sound_the_end(app, session, "OK")
    screen, told = _Verdicts(app, session), []
    while True:
        choice = yield screen
        if choice == _CHARGED:
            for seat, charge in screen.charges.items():
                if seat not in told:
                    told.append(seat)
                    yield Pages("Caught!", f"{session.setup.names[seat]} forfeits: {charge}.")
        elif choice:
            if not session.handheld or (yield _AwaitRematch(app, session)):
                break
        elif (yield from may_leave(app, session)):
            break
    settle(session, screen.winner)
    app.save.flag(CLOSED)
    return stages.REMATCH if choice else stages.HOME


class _Verdicts(Reveal):
    """The result, which checks each fleet as it comes in."""

    def __init__(self, app: App, session: LinkedSession) -> None:
        super().__init__(session, app.canvas)
        self.app, self.party = app, session.party
        self.charges: dict[int, str] = {}
        self._waiting = True  # for fleets that have yet to come in
        self.remarks = {seat: "checking..." for seat in range(len(self.party.match.waters))}
        self.needed = True
        self._audited, self._polled_ms = -1, 0
        self._audit = Audit(self.party.match)
        self._job: Iterator[None] | None = None

    def draw_footer(self, canvas: Canvas) -> None:
        if self.needed:
            canvas.centre("Keep me on", PANEL_MIDDLE, FOOTER)
        else:
            super().draw_footer(canvas)

    def press(self, button: int, canvas: Canvas) -> None:
        if button != A or not self.needed:
            super().press(button, canvas)

    def tick(self, age_ms: int, canvas: Canvas) -> None:
        party = self.party
        if canvas.sending():
            return  # the picture comes first: without `hashlib`, a slice of the audit is long
        if self._job:
            for _ in self._job:
                return
            self._job = None
            self._take_findings()
        elif self._audited != len(party.table.log):
            self._audited, self._audit = len(party.table.log), Audit(party.match)
            self._job = self._audit.run(party.match_id, party.table.log)
        elif age_ms // 250 != self._polled_ms:
            self._polled_ms = age_ms // 250
            if self.needed != party.needed(self.app.now):
                self.needed, self.stale = not self.needed, True
            if age_ms > _GRACE_MS and not self.needed and self._waiting:
                self._waiting = False
                self._take_findings()
                settle(self.session, self.winner)

    def _take_findings(self) -> None:
        audit = self._audit
        self.fleets = dict(self.session.fleets)
        self.fleets.update(audit.fleets)
        unrevealed = "checking..." if self._waiting else "not verified"
        for seat in self.remarks:
            verified = "verified" if seat in audit.fleets else unrevealed
            self.remarks[seat] = "cheated!" if seat in audit.charges else verified
        if len(audit.charges) > len(self.charges):
            self.close(_CHARGED)
        self.charges, self.winner, self.stale = audit.charges, audit.winner(), True


class _AwaitRematch(LinkScreen):
    """Closes with True once the host has begun it."""

    def __init__(self, app: App, session: LinkedSession) -> None:
        super().__init__(app, "Rematch")
        self.session = session

    def lines(self) -> list[str]:
        return ["Waiting for", self.session.setup.names[0], "to press Again"]

    def check(self) -> None:
        if self.session.party.rematch_heard:
            self.close(True)
