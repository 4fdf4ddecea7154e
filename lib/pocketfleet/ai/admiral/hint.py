"""Shading the squares that the admiral would choose among."""

from __future__ import annotations

from pocketfleet.ai.admiral.player import Admiral
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.ui.kit.dialogs import Question
from pocketfleet.ui.kit.waits import Working
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.screen import Flow
    from pocketfleet.ui.match.battle import Battle

_LIKELY, _FAIRLY_LIKELY = 9, 7  # tenths of the best square's odds


def give_hint(battle: Battle) -> Flow[None]:
    """Set the view's hints, which last until the next call."""
    view, saved = battle.view, SavedMatch(battle.app.save)
    is_free = view.seat in view.session.plan.beginners and not view.session.plan.is_for_stars
    if not (is_free or saved.is_hinted()):
        text = say("It shades the best squares, but this match will set no record.")
        if view.session.plan.is_for_stars:
            text = say("It shades the best squares, but a win then earns only one star of three.")
        if not (yield Question(say("Take a hint?"), text, say("Hint"))):
            return
        saved.mark_hinted()
    match = view.match.copy_to(view.match.afresh())
    match.caller = view.seat
    admiral = Admiral(match.rules, battle.app.chance)
    yield Working(admiral.weigh(match))
    likely = admiral.best(_LIKELY)
    view.hints = (likely, admiral.best(_FAIRLY_LIKELY) ^ likely)
