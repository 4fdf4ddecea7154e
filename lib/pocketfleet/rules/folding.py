"""Going through a log again, for whoever wants to know how a match went."""

from __future__ import annotations

from pocketfleet.rules.events import events_in, is_move
from pocketfleet.rules.match import NOBODY, Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def fold(match: Match, log: bytes | bytearray) -> Iterator[tuple[int, bytes]]:
    """Each move with its offset. It is applied to the match once the caller has looked at it."""
    at = 0
    for event in events_in(log):
        if is_move(event):
            yield at, event
            match.apply(event)
        at += len(event)


def outright_winner(match: Match) -> int | None:
    """The winner, unless the match was void or somebody resigned or forfeited."""
    afloat = [seat for seat, waters in enumerate(match.waters) if waters.afloat()]
    return match.winner if afloat == [match.winner] else None


def winner_without(match: Match, cheats: list[int]) -> int:
    """Who won once these have forfeited: in place of a cheat, the only honest seat, or nobody."""
    if match.winner not in cheats:
        return match.winner
    honest = [seat for seat in range(len(match.waters)) if seat not in cheats]
    return honest[0] if len(honest) == 1 else NOBODY
