"""The handheld's one port. It stays open, since a cable ring needs everybody to pass frames on."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.port import Port
    from pocketfleet.ui.kit.app import App


def port_of(app: App) -> Port:
    """The port, which is opened when it is first wanted."""
    if not app.port:
        from pocketfleet.link.port import open_port

        app.port = open_port(app.hardware)
    return app.port  # type: ignore[return-value]  # the loop knows only as much as it pumps
