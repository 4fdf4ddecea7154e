"""What the family's tracking sheet shows in each square."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.match import Match


class Tally:
    """For everybody, or for only one opponent. The fields are sets of squares."""

    def __init__(self, match: Match, only: int | None) -> None:
        seats = match.playing if only is None else [only]
        answered = struck = 0
        for waters in match.waters if only is None else [match.waters[only]]:
            answered, struck = answered | waters.answered, struck | waters.hits
        at_least = [answered] + [0] * (len(seats) + 1)  # where so many of them were hit
        for seat in seats:
            for number in range(len(seats), 0, -1):
                at_least[number] |= at_least[number - 1] & match.waters[seat].hits
        self.missed = answered ^ struck
        self.faded = struck ^ at_least[1]  # hits on those who are out
        self.alone = {seat: match.waters[seat].hits & ~at_least[2] for seat in seats}
        self.shared = {n: at_least[n] ^ at_least[n + 1] for n in range(2, len(seats) + 1)}
        self.unknown = 0 if only is None else match.waters[only].called & ~answered
