"""Joining a match to the handhelds that have its other seats."""

from __future__ import annotations

from pocketfleet.seats.remote.linked import LinkedSession
from pocketfleet.seats.remote.ports import port_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.party import Party
    from pocketfleet.play.session import Session
    from pocketfleet.ui.kit.app import App


def seat(session: Session, app: App) -> Session:
    """The same match, talking. Only this handheld's end of the protocol is loaded."""
    end = _guest() if session.handheld else _host()
    return LinkedSession(session.store, session.plan, port_of(app), end, app.hardware.random_bytes)


def _host() -> type[Party]:
    from pocketfleet.link.host import Host

    return Host


def _guest() -> type[Party]:
    from pocketfleet.link.guest import Guest

    return Guest
