"""After a mission, the game comes back to the chart."""

from __future__ import annotations

from pocketfleet.store.match_setup import read_setup
from pocketfleet.variants.missions.page import show_chart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def run(app: App) -> Flow[bool | None]:
    """Show the chart of whoever played the mission, who may no longer have the handheld."""
    return (yield from show_chart(app, read_setup(app.save).seats[0].player))
