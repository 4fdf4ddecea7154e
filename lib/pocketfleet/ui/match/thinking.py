"""A computer player's turn, in a match that has no room for it beside the turns' code."""

from __future__ import annotations

from pocketfleet.play.computers import seat_computers, unseat_computers
from pocketfleet.ui.kit.waits import Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.play.session import Session
    from pocketfleet.ui.kit.screen import Flow, Way
    from pocketfleet.ui.match.battle import Battle


def think(battle: Battle) -> Flow[Way]:
    """Load the computer players, let the one whose turn it is call, and drop them again."""
    session = battle.view.session
    # The match's own chance would start afresh at each turn, and so repeat its choices.
    seat_computers(session, battle.app.chance)
    yield Working(_slices(session))
    unseat_computers(session)
    return "battle"


def _slices(session: Session) -> Iterator[None]:
    while session.step():
        yield
