"""Switching the sound from the pause menu."""

from __future__ import annotations

from pocketfleet.store.archive import SOUND
from pocketfleet.store.saving import step_setting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App) -> Flow[None]:
    """Off if it is on, and on if it is off."""
    step_setting(app.archive, SOUND, 1)
    app.apply_settings()
    yield from ()  # it needs no screen
