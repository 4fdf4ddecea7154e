"""After a match: the fanfare, the records, and a rematch."""

from __future__ import annotations

from pocketfleet.play.aftermath import settle
from pocketfleet.store.save import CLOSED
from pocketfleet.ui import stages
from pocketfleet.ui.result.reveal import Reveal, sound_the_end

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def run(app: App, session: Session) -> Flow[str]:
    """Return where to go next."""
    again = yield from sound_the_end(app, session, "Start over")
    settle(session, session.match.winner)
    app.save.flag(CLOSED)
    return stages.REMATCH if again or (yield Reveal(session, app.canvas)) else stages.HOME
