"""Counting a finished match, on one handheld or several, and saying what that has changed."""

from __future__ import annotations

from pocketfleet.play.aftermath import Aftermath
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


def reckon(session: Session, winner: int, is_trusted: bool = True) -> Flow[Aftermath]:
    """Work out what the match changes, asking before any record makes way for another."""
    aftermath = Aftermath(session, winner, is_trusted)
    yield Working(aftermath.reckon())
    for number, new in aftermath.crowded:
        old = aftermath.scores.numbered[number]
        text = f"{old.name}: won {old.won} of {old.played}\n{old.title()}"
        if (yield Question("Records are full", "Drop this to make room?\n" + text, "Drop it")):
            aftermath.scores.numbered[number] = new
    return aftermath


def news(aftermath: Aftermath) -> str:
    """For the winner's moment: a new best, or else how the match counts."""
    return "New best!" if aftermath.new_best else _standing(aftermath)


def headline(aftermath: Aftermath) -> str:
    """For the result: the same, but the other way round."""
    return _standing(aftermath) or news(aftermath)


def _standing(aftermath: Aftermath) -> str:
    """That it counts as nothing, or the score of a run of rematches from the winner's side."""
    outcome, wins = aftermath.outcome, aftermath.series[:]
    if not outcome.counts:
        return "Not counted"
    if sum(wins) < 2 or not outcome.is_ranked:
        return ""
    ours = wins.pop(outcome.winner)
    return f"Now {ours} to {wins[0]}" if len(wins) == 1 else f"Won {ours} of {ours + sum(wins)}"
