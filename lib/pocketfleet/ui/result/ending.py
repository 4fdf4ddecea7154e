"""What every match ends with, on one handheld or several."""

from __future__ import annotations

from pocketfleet.play.aftermath import Aftermath
from pocketfleet.rules.match import MOST_CALLS
from pocketfleet.store.save import SERIES
from pocketfleet.ui.dialogs import Pages, Question, Working
from pocketfleet.ui.result.celebration import Celebration, Medal, Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow


def reckon(session: Session, winner: int) -> Flow[Aftermath]:
    """Work out what the match changes, asking before any record makes way for another."""
    aftermath = Aftermath(session, winner)
    yield Working(aftermath.reckon())
    for key, old, value in aftermath.crowded:
        text = f"{old.name}: won {old.won} of {old.played}\n{old.title()}"
        if (yield Question("Records are full", "Drop this to make room?\n" + text, "Drop it")):
            aftermath.values[key] = value
    return aftermath


def celebrate(app: App, aftermath: Aftermath, fleets: dict[int, Fleet]) -> Flow[None]:
    """The winner, the replay and the medals."""
    session, winner = aftermath.session, aftermath.winner
    app.alert("win" if winner in session.people else "loss")
    yield Celebration(session, winner, news(aftermath))
    if session.match.calls:
        yield Replay(session, fleets, winner)
    yield from award(app, aftermath)


def award(app: App, aftermath: Aftermath) -> Flow[None]:
    """Announce the medals."""
    for name, row in aftermath.medals:
        app.cues.play("medal")
        yield Medal(name, row)


def news(aftermath: Aftermath) -> str:
    """A new best, or else how a run of rematches stands."""
    return "New best!" if aftermath.new_best else standing(aftermath)


def standing(aftermath: Aftermath) -> str:
    """The score of a run of rematches, from the winner's side."""
    wins = list(aftermath.session.store.get(SERIES))
    if sum(wins) < 2 or aftermath.winner < 0:
        return ""
    ours = wins.pop(aftermath.winner)
    return f"Now {ours} to {wins[0]}" if len(wins) == 1 else f"Won {ours} of {ours + sum(wins)}"


def why_void(session: Session, a_does: str) -> Pages:
    """The page for a match that nobody won."""
    why = f"{MOST_CALLS} squares have been called"
    if session.match.calls < MOST_CALLS:
        why = "More than one battleship sank on the same call"
    return Pages("Void match", why + ", so nobody wins and nobody loses.", a_does, "Fleets")
