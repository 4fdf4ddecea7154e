"""The end of a linked match. The link leaves little room, so each step is a stage."""

from __future__ import annotations

from pocketfleet.rules.match import NOBODY
from pocketfleet.seats.remote.findings import Findings
from pocketfleet.seats.remote.linked import as_linked
from pocketfleet.ui.kit.waits import staged
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow, Way


def run(app: App, session: Session) -> Flow[Way]:
    """Return where to go next. A fleet that comes in late is still checked, and may yet count."""
    findings, way = Findings(as_linked(session)), None
    while not way:
        if (yield from staged(_judge(app, findings), "")):
            yield from staged(_settle(app, findings))
        way = yield from staged(_part(app, findings), "")
    return way


def _judge(app: App, findings: Findings) -> Flow[bool]:
    from pocketfleet.seats.remote.judging import judge

    return (yield from judge(app, findings))


def _settle(app: App, findings: Findings) -> Flow[None]:
    from pocketfleet.ui.result.ending import settle

    findings.is_settled = True
    findings.headline = yield from settle(app, findings.session, findings.winner, findings.fleets)
    if findings.session.match.winner == NOBODY:
        from pocketfleet.ui.result.reveal import why_void

        app.alert("news")
        yield why_void(findings.session, say("OK"))


def _part(app: App, findings: Findings) -> Flow[Way | None]:
    from pocketfleet.seats.remote.parting import part
    from pocketfleet.store.saved_match import SavedMatch

    way = yield from part(app, findings)
    if way == "home" and not findings.session.handheld and findings.party.lost(app.now):
        from pocketfleet.link.epilogue import Epilogue

        findings.session.port.epilogue = Epilogue(findings.party)
    if way == "rematch" and not findings.session.handheld:
        findings.session.left_out = findings.gone(app.now)
    if way:
        SavedMatch(app.save).close()
    return way
