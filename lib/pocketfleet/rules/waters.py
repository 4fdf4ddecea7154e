"""What everybody knows of one seat's grid: the answers that it has given."""

from __future__ import annotations

from pocketfleet.rules.events import HIT, MISS, NAMED, SUNK
from pocketfleet.rules.grid import count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.rulesets import Rules

    # For each sinking: its square, the answer, and the hits up to then.
    Sinkings = tuple[tuple[int, int, int], ...]


class Waters:
    """A seat's public state. Squares come in sets, as in `grid`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.answered = self.hits = 0
        self.sinkings: Sinkings = ()
        # The squares that this seat has called, and its tally as a caller.
        self.called = self.shots = self.strikes = 0
        self.last_call: int | None = None

    def afloat(self) -> int:
        """How many of the ships whose sinking would be announced are left."""
        return self.rules.vital - len(self.sinkings)

    def answer_at(self, square: int) -> int:
        """The answer given for a square that has been answered."""
        if not self.hits >> square & 1:
            return MISS
        for where, answer, _ in self.sinkings:
            if where == square:
                return answer
        return HIT

    def take(self, square: int, answer: int) -> bool:
        """Note an answer, unless no fleet could give it; say whether it was noted."""
        bit = 1 << square
        if self.answered & bit:
            return answer == self.answer_at(square)
        answered = self.answered | bit
        if answer == MISS:
            if answered == self.rules.grid:
                return False
        else:
            hits = self.hits | bit
            sinkings = self.sinkings
            if answer >= SUNK:
                sinkings += ((square, answer, hits),)
            if not self._could_be(answered, count(hits), sinkings):
                return False
            self.hits, self.sinkings = hits, sinkings
        self.answered = answered
        return True

    def _could_be(self, answered: int, hit_count: int, sinkings: Sinkings) -> bool:
        rules = self.rules
        room = sum(rules.lengths) - hit_count
        if len(sinkings) == rules.vital:
            if room < 0 or (room and not rules.decoys):
                return False
        elif room <= 0 or answered == rules.grid:
            return False
        afloat = list(range(rules.vital))
        for _, answer, _ in sinkings:
            if rules.named and answer - NAMED in afloat:
                afloat.remove(answer - NAMED)
                hit_count -= rules.lengths[answer - NAMED]
            elif rules.named or answer != SUNK:
                return False
        return hit_count >= 0
