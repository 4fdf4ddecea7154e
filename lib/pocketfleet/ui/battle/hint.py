"""Shading the squares that the admiral would choose among."""

from __future__ import annotations

from pocketfleet.ai.admiral import Admiral
from pocketfleet.rules.match import Match
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Question, Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.battle.view import View
    from pocketfleet.ui.screen import Flow


def run(app: App, view: View) -> Flow[str]:
    """Set the view's hints, which last until the next call."""
    saved = view.session.saved
    beginner = view.seat in view.session.beginners and not saved.mission()
    if not (beginner or saved.is_hinted()):
        text = "It shades the best squares, but this match will set no record."
        if not (yield Question("Take a hint?", text, "Hint")):
            return stages.BATTLE
        saved.mark_hinted()
    match = Match(view.match.rules, len(view.names))
    view.match.copy_to(match)
    match.caller = view.seat
    admiral = Admiral(match.rules, app.chance)
    yield Working(admiral.weigh(match))
    view.hints = (admiral.best(9), admiral.best(7) ^ admiral.best(9))
    return stages.BATTLE
