"""A computer player's turn in a linked match, where it has no room beside the battle's code."""

from __future__ import annotations

from pocketfleet.ai.players import player
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.battle.view import View
    from pocketfleet.ui.screen import Flow


def run(app: App, view: View) -> Flow[str]:
    """Only family has a seat to spare on a link, so there are no weapons to think of."""
    session = view.session
    session.seat_computers(player)
    for computer in session.computers.values():
        computer.chance = app.chance  # or each turn would begin with the same draws
    yield Working(_think(session))
    session.unseat_computers()
    return stages.BATTLE


def _think(session: Session) -> Iterator[None]:
    while session.step():
        yield
