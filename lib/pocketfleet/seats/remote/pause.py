"""What the pause menu needs on a link: dropping a player, and a warning before leaving."""

from __future__ import annotations

from pocketfleet.seats.remote.leaving import may_leave
from pocketfleet.seats.remote.linked import as_linked
from pocketfleet.ui.kit.menu import Row
from pocketfleet.words import say, say_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.seats.remote.linked import LinkedSession
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow, Way
    from pocketfleet.ui.match.pause import Pause


def extend(pause: Pause) -> None:
    """Add the rows."""
    session = as_linked(pause.battle.view.session)
    seats = session.droppable()
    if seats:
        label, title = say_in("pause menu", "Drop"), say("Drop player")
        pause.endings.append(Row(label, pause.put_out, seats, title, say_in("player", "Drop")))
    pause.leave = Row(pause.leave.label, _leave, pause.battle.app, session)


def _leave(app: App, session: LinkedSession) -> Flow[Way | None]:
    return "home" if (yield from may_leave(app, session)) else None
