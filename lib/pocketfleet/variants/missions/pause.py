"""The pause menu's Mission, which shows its name, its goals and the turns so far."""

from __future__ import annotations

from pocketfleet.ui.kit.menu import Row
from pocketfleet.ui.kit.waits import staged
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.screen import Flow
    from pocketfleet.ui.match.battle import Battle
    from pocketfleet.ui.match.pause import Pause


def extend(pause: Pause) -> None:
    """Add the row."""
    pause.tools.insert(0, Row(say("Mission"), _show, pause.battle))


def _show(battle: Battle) -> Flow[None]:
    return staged(_remind(battle))


def _remind(battle: Battle) -> Flow[None]:
    from pocketfleet.variants.missions.briefing import remind

    yield from remind(battle.app, battle.view.match.waters[0].turns)
