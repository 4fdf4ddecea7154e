"""Setting up a match on this handheld."""

from __future__ import annotations

from pocketfleet.ui.lineup import LineupMenu
from pocketfleet.ui.starting import start_match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App) -> Flow[str | None]:
    """Edit the line-up, and start it if that is wanted."""
    if not (yield from LineupMenu(app, False, "New game", "Start").edit()):
        return None
    return (yield from start_match(app))
