"""What a finished match counts as. Every screen and every record goes by this one decision."""

from __future__ import annotations

from pocketfleet.rules.folding import outright_winner
from pocketfleet.rules.match import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.match import Match
    from pocketfleet.store.saved_match import SavedMatch


class Outcome:
    """`is_trusted` is false if the winner's answers were found false, or could not be checked.

    `is_trial` is true if a maker's own player had a seat, since that may be as weak as they like.
    """

    def __init__(
        self, saved: SavedMatch, match: Match, winner: int, is_trusted: bool, is_trial: bool
    ) -> None:
        self.winner = winner
        # Whether anybody is celebrated.
        self.stands = winner != NOBODY and is_trusted
        # Whether it earns medals.
        self.counts = self.stands and match.calls > 0 and not (is_trial or saved.is_hinted())
        # Whether it goes into the league, the records and the running score.
        self.is_ranked = self.counts and not saved.mission()
        # Whether the winner's shots can be compared with those of other wins.
        self.is_timed = (
            self.is_ranked and not match.rules.is_custom and outright_winner(match) == winner
        )
