"""The pause menu's Fix a slip."""

from __future__ import annotations

from pocketfleet.ui.kit.menu import Row
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.screen import Flow, Way
    from pocketfleet.ui.match.battle import Battle
    from pocketfleet.ui.match.pause import Pause


def extend(pause: Pause) -> None:
    """Add the row."""
    pause.tools.insert(0, Row(say("Fix a slip"), _fix, pause.battle))


def _fix(battle: Battle) -> Flow[Way]:
    from pocketfleet.seats.paper.slips import fix_a_slip

    return (yield from fix_a_slip(battle))
