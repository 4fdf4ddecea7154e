"""Leaving a linked match for the main menu."""

from __future__ import annotations

from pocketfleet.ui.kit.dialogs import Question
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.seats.remote.linked import LinkedSession
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow


def may_leave(app: App, session: LinkedSession) -> Flow[bool]:
    """Ask first, if other handhelds would be left waiting."""
    if not session.party.needed(app.now):
        return True
    text = say("The others still need this handheld.")
    text += "" if session.match.over else " " + say("Continue will bring it back.")
    return bool((yield Question(say("Keep me on"), text, say("Leave"))))
