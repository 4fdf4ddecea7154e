"""After a match: the fanfare, the records, and a rematch."""

from __future__ import annotations

from pocketfleet.ui.reveal import Reveal  # first, while there is most room to compile it

# isort: split
from pocketfleet.play.aftermath import settle
from pocketfleet.rules.match import MOST_CALLS, NOBODY
from pocketfleet.store.archive import CLOSED
from pocketfleet.store.journal import MATCH
from pocketfleet.store.saving import flag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_WIN = (0xFFB000, 784, 120, 1047, 120, 1319, 120, 1568, 240, 1319, 120, 1568, 420, 0, 1200)
_LOSS = (0x8000FF, 587, 250, 554, 250, 523, 250, 494, 600, 0, 900)


def run(app: App, session: Session) -> Flow[bool]:
    """True if a rematch has been saved, ready to open."""
    again = yield from sound_the_end(app, session, "Start over")
    settle(session, session.match.winner)
    flag(app.archive, CLOSED)
    if again or (yield Reveal(session)):
        yield from app.load("store.starting")
        from pocketfleet.store.starting import begin_match

        begin_match(app.archive, app.archive.get(MATCH), app.chance.draw(4))
        return True
    return False


def sound_the_end(app: App, session: Session, a_does: str) -> Flow[bool]:
    """Play the fanfare, or say why the match is void; True if A was pressed on that."""
    match = session.match
    if match.winner == NOBODY:
        from pocketfleet.ui.pages import Pages

        why = f"{MOST_CALLS} squares have been called"
        if match.calls < MOST_CALLS:
            why = "More than one battleship sank on the same call"
        text = why + ", so nobody wins and nobody loses."
        return bool((yield Pages("Void match", text, a_does, "Fleets")))
    app.cues.play(_WIN if match.winner in session.people else _LOSS)
    return False
