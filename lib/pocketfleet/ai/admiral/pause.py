"""The pause menu's Hint."""

from __future__ import annotations

from pocketfleet.ui.kit.menu import Row
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.screen import Flow, Way
    from pocketfleet.ui.match.battle import Battle
    from pocketfleet.ui.match.pause import Pause


def extend(pause: Pause) -> None:
    """Anybody may have one against a computer player, and a beginner in any match here."""
    view, session = pause.battle.view, pause.battle.view.session
    if session.is_solo or (view.seat in session.plan.beginners and not session.is_shared):
        pause.tools.append(Row(say("Hint"), _hint, pause.battle))


def _hint(battle: Battle) -> Flow[Way]:
    from pocketfleet.ai.admiral.hint import give_hint

    yield from give_hint(battle)
    return "battle"
