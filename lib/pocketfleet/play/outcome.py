"""What a finished match counts as. Every screen and every record goes by this one decision."""

from __future__ import annotations

from pocketfleet.rules.match import NOBODY
from pocketfleet.rules.rulesets import CUSTOM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.match import Match
    from pocketfleet.store.saved_match import SavedMatch


class Outcome:
    """`is_trusted` is false if the winner's answers were found false, or could not be checked."""

    def __init__(self, saved: SavedMatch, match: Match, winner: int, is_trusted: bool) -> None:
        self.winner = winner
        # Whether anybody is celebrated, and a mission is won.
        self.stands = winner != NOBODY and is_trusted
        # Whether it earns medals, and a mission's other stars.
        self.counts = self.stands and match.calls > 0 and not saved.is_hinted()
        # Whether it goes into the league, the records and the running score.
        self.is_ranked = self.counts and not saved.mission()
        # Whether the winner's shots can be compared with those of other wins.
        is_usual = match.rules.rule_set != CUSTOM >> 4
        self.is_timed = self.is_ranked and is_usual and outright_winner(match) == winner


def outright_winner(match: Match) -> int | None:
    """The winner, unless the match was void or somebody resigned or forfeited."""
    afloat = [seat for seat, waters in enumerate(match.waters) if waters.afloat()]
    return match.winner if afloat == [match.winner] else None
