"""The end of a match. Each step is a stage, so the winner's moment waits for nothing else."""

from __future__ import annotations

from pocketfleet.rules.match import NOBODY
from pocketfleet.ui.kit.waits import Busy, staged
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.aftermath import Aftermath, Medals
    from pocketfleet.play.session import Session
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow, Way


def end_match(app: App, session: Session, is_trusted: bool = True) -> Flow[Way]:
    """Return where to go next. `is_trusted` is false if the winner's answers were found false."""
    headline = yield from settle(app, session, session.match.winner, session.fleets, is_trusted)
    yield Busy("Loading")
    from pocketfleet.ui.result.reveal import REVIEW, Reveal, why_void

    if session.match.winner == NOBODY and (yield why_void(session, say("Start over"))):
        return "rematch"
    screen = Reveal(session, app.canvas, headline)
    while (yield screen) == REVIEW:
        yield from screen.review(app)
    return "rematch" if screen.result else "home"


def settle(
    app: App, session: Session, winner: int, fleets: dict[int, Fleet], is_trusted: bool = True
) -> Flow[str]:
    """Celebrate a match, count it and honour it. Return the result's headline."""
    headline, stands, medals = yield from staged(_reckon(app, session, winner, is_trusted), "")
    yield from honour(app, session, fleets, winner if stands else NOBODY, medals)
    return headline


def celebrate(app: App, aftermath: Aftermath) -> Flow[str]:
    """The winner's moment, during which the result is reckoned. Return its headline."""
    return staged(_celebrate(app, aftermath), "")


def keep(aftermath: Aftermath) -> Flow[None]:
    """Save what has been reckoned."""
    return staged(_keep(aftermath))


def honour(
    app: App, session: Session, fleets: dict[int, Fleet], winner: int, medals: Medals
) -> Flow[None]:
    """Show the replay, if there is a winner, and any medals."""
    return staged(_honour(app, session, fleets, winner, medals), "")


def _reckon(
    app: App, session: Session, winner: int, is_trusted: bool
) -> Flow[tuple[str, bool, Medals]]:
    from pocketfleet.play.aftermath import Aftermath

    aftermath = Aftermath(session, winner, is_trusted)
    headline = yield from celebrate(app, aftermath)
    yield from keep(aftermath)
    return headline, aftermath.outcome.stands, aftermath.medals


def _celebrate(app: App, aftermath: Aftermath) -> Flow[str]:
    from pocketfleet.ui.result import celebration

    yield from celebration.celebrate(app, aftermath)
    return celebration.headline(aftermath)


def _keep(aftermath: Aftermath) -> Flow[None]:
    if aftermath.crowded:  # no record makes way for another unasked
        from pocketfleet.ui.result.crowding import ask_for_room

        yield from ask_for_room(aftermath)
    aftermath.keep()
    if not aftermath.session.is_shared:  # or else the others may still need it
        aftermath.saved.close()


def _honour(
    app: App, session: Session, fleets: dict[int, Fleet], winner: int, medals: Medals
) -> Flow[None]:
    from pocketfleet.ui.result.honours import Medal, Replay

    if winner != NOBODY and session.match.calls:
        yield Replay(app.canvas, session, fleets, winner)
    for name, row in medals:
        app.cues.play("medal")
        yield Medal(name, row)
