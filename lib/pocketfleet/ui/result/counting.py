"""Counting a finished match, on one handheld or several, and saying what that has changed."""

from __future__ import annotations

from pocketfleet.play.aftermath import Aftermath
from pocketfleet.store.save import SERIES
from pocketfleet.ui.dialogs import Question, Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.aftermath import Medals
    from pocketfleet.play.session import Session
    from pocketfleet.ui.screen import Flow


def run(session: Session, winner: int) -> Flow[tuple[str, str, Medals]]:
    """Count it, and return the headline, the news and the medals."""
    aftermath = yield from reckon(session, winner)
    aftermath.keep()
    return headline(aftermath), news(aftermath), aftermath.medals


def reckon(session: Session, winner: int) -> Flow[Aftermath]:
    """Work out what the match changes, asking before any record makes way for another."""
    aftermath = Aftermath(session, winner)
    yield Working(aftermath.reckon())
    for key, old, value in aftermath.crowded:
        text = f"{old.name}: won {old.won} of {old.played}\n{old.title()}"
        if (yield Question("Records are full", "Drop this to make room?\n" + text, "Drop it")):
            aftermath.values[key] = value
    return aftermath


def news(aftermath: Aftermath) -> str:
    """For the winner's moment: a new best, or else how a run of rematches stands."""
    return "New best!" if aftermath.new_best else _standing(aftermath)


def headline(aftermath: Aftermath) -> str:
    """For the result: the same, but the other way round."""
    return _standing(aftermath) or news(aftermath)


def _standing(aftermath: Aftermath) -> str:
    """The score of a run of rematches, from the winner's side."""
    wins = list(aftermath.session.store.get(SERIES))
    if sum(wins) < 2 or aftermath.winner < 0:
        return ""
    ours = wins.pop(aftermath.winner)
    return f"Now {ours} to {wins[0]}" if len(wins) == 1 else f"Won {ours} of {ours + sum(wins)}"
