"""The pause menu's Sheet, which narrows the tracking sheet to one opponent."""

from __future__ import annotations

from pocketfleet.layout.family import Sheet
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.screen import Flow, Way
    from pocketfleet.ui.match.battle import Battle
    from pocketfleet.ui.match.pause import Pause


def extend(pause: Pause) -> None:
    """Add the row."""
    pause.tools.append(Row(say("Sheet"), _narrow, pause.battle))


def _narrow(battle: Battle) -> Flow[Way]:
    view, sheet = battle.view, battle.board
    assert isinstance(sheet, Sheet)
    others = [seat for seat in view.match.playing if seat != view.seat]
    rows = [Row(f"{sheet.initials[seat]} {view.names[seat]}", seat) for seat in others]
    row = yield Menu(say("Show on the sheet"), [Row(say("Everybody"), None)] + rows)
    if row:
        sheet.only[view.seat] = row.action
    return "battle"
