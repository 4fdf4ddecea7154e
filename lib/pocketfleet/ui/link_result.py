"""The end of a linked match: checking the fleets, serving the others, and agreeing a rematch."""

from __future__ import annotations

from pocketfleet.link.audit import Audit
from pocketfleet.play.aftermath import settle
from pocketfleet.play.linked import rematch_ticket
from pocketfleet.store.archive import CLOSED
from pocketfleet.store.journal import MATCH
from pocketfleet.store.saving import flag
from pocketfleet.store.starting import begin_match
from pocketfleet.ui.canvas import BANDS
from pocketfleet.ui.link_screen import LinkScreen
from pocketfleet.ui.pages import Pages
from pocketfleet.ui.result import sound_the_end
from pocketfleet.ui.reveal import Reveal
from pocketfleet.ui.screen import FOOTER, PANEL_MIDDLE, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.ui.app import App
    from pocketfleet.ui.canvas import Canvas
    from pocketfleet.ui.link_watch import LinkWatch
    from pocketfleet.ui.screen import Flow

_CHARGED = "charged"  # the result with which the screen closes when it has caught somebody
_GRACE_MS = 4000  # for fleets to come in, before the records are written without them


def run(app: App, link: LinkWatch) -> Flow[bool]:
    """True if a rematch has been saved, ready to open."""
    session = link.session
    yield from sound_the_end(app, session, "OK")
    screen, told = _Verdicts(link), []
    while True:
        screen.closed, screen.stale = False, True
        choice = yield screen
        if choice == _CHARGED:
            for seat, charge in screen.charges.items():
                if seat not in told:
                    told.append(seat)
                    yield Pages("Caught!", f"{session.setup.names[seat]} forfeits: {charge}.")
        elif choice:
            if not session.table.handheld or (yield _AwaitRematch(link)):
                break
        elif (yield from link.may_leave()):
            break
    settle(session, screen.winner)
    if choice:
        archive = app.archive
        begin_match(archive, archive.get(MATCH), app.chance.draw(4), rematch_ticket(archive))
    else:
        flag(app.archive, CLOSED)
    return bool(choice)


class _Verdicts(Reveal):
    """The result, which checks each fleet as it comes in."""

    def __init__(self, link: LinkWatch) -> None:
        super().__init__(link.session)
        self.link, self.party = link, link.session.party
        self.charges: dict[int, str] = {}
        self._unrevealed = "checking..."
        self.remarks = {seat: self._unrevealed for seat in range(len(self.party.match.waters))}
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
        if canvas.unsent_band < BANDS:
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
            if self.needed != party.needed(self.link.app.now):
                self.needed, self.stale = not self.needed, True
            if age_ms > _GRACE_MS and not self.needed and self._unrevealed != "not verified":
                self._unrevealed = "not verified"
                self._take_findings()
                settle(self.session, self.winner)

    def _take_findings(self) -> None:
        audit = self._audit
        self.fleets = dict(self.session.table.fleets)
        self.fleets.update(audit.fleets)
        for seat in self.remarks:
            verified = "verified" if seat in audit.fleets else self._unrevealed
            self.remarks[seat] = "cheated!" if seat in audit.charges else verified
        if len(audit.charges) > len(self.charges):
            self.close(_CHARGED)
        self.charges, self.winner, self.stale = audit.charges, audit.winner(), True


class _AwaitRematch(LinkScreen):
    """Closes with True once the host has begun it."""

    def __init__(self, link: LinkWatch) -> None:
        super().__init__(link.app, "Rematch")
        self.link = link

    def lines(self) -> list[str]:
        return ["Waiting for", self.link.session.setup.names[0], "to press Again"]

    def check(self) -> None:
        if self.link.session.party.rematch_heard:
            self.close(True)
