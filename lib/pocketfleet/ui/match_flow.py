"""A match from first to last: muster, battle and result, each with only its own code loaded."""

from __future__ import annotations

from pocketfleet.overlay import Overlay, load, loaded, roomy
from pocketfleet.play.session import Session
from pocketfleet.store.archive import LINK
from pocketfleet.store.journal import MATCH
from pocketfleet.ui.app import Busy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.link_watch import LinkWatch
    from pocketfleet.ui.screen import Flow
    from pocketfleet.ui.view import View


def run(app: App) -> Flow[None]:
    """Play the saved match, and any rematches."""
    if app.archive.get(LINK):
        # CircuitPython keeps every name that it has compiled, in a table that a linked match
        # makes it extend by 8 KB in one piece. Have that happen while there is such a piece.
        for module in ("ui.link_result", "ui.sheet", "ui.battle", "ui.pause"):
            with Overlay():
                load(module)
    load("ui.grid_view")  # every stage draws a grid
    while (yield from _play(app)):
        app.crashes = 0
    app.session = None
    if app.port:
        app.port.talker = None


def _play(app: App) -> Flow[bool]:
    app.session = None
    session, link = _open(app)
    muster = yield from app.visit("muster", session, link)
    if not muster:
        return False
    if not session.match.over:
        with Overlay() as overlay:
            fresh, modules = muster
            if not loaded(modules[-1]):
                yield Busy()
            load(*modules)
            if roomy():
                overlay.keep()
            if not (yield from _fight(app, _view_for(session, fresh), link)):
                return False
            session.unseat_computers()
    ending = app.visit("link_result", link) if link else app.visit("result", session)
    return bool((yield from ending))


def _fight(app: App, view: View, link: LinkWatch | None) -> Flow[bool]:
    """True once the end has been told.

    The battle and the pause menu return any errand instead of running it, so that in a small
    heap they have made room for it first. An errand returns False to leave the match.
    """
    app.session = view.session
    while view.stage:
        errand = yield from app.visit(view.stage, view, link)
        if not loaded("ui.battle"):
            view.shrink()
        if errand and (yield from errand) is False:
            return False
    return view.match.over


def _view_for(session: Session, fresh: bool) -> View:
    if session.setup.rules.family:
        from pocketfleet.ui.sheet import Sheet

        return Sheet(session, fresh)
    from pocketfleet.ui.duel import Duel

    return Duel(session, fresh)


def _open(app: App) -> tuple[Session, LinkWatch | None]:
    with Overlay():
        from pocketfleet.rules.seating import decode_setup

        setup = decode_setup(app.archive.get(MATCH))
    if not app.archive.get(LINK):
        return Session(app.archive, setup), None
    from pocketfleet.play.linked import LinkedSession
    from pocketfleet.ui.link_watch import LinkWatch

    session = LinkedSession(app.archive, setup, app.link())
    return session, LinkWatch(app, session)
