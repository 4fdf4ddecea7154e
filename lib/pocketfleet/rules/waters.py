"""What everybody knows of one seat's grid: the answers that it has given."""

from __future__ import annotations

from pocketfleet.rules.events import HIT, MISS, NAMED, NAMED_HIT, SUNK, verdict_of
from pocketfleet.rules.grid import count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.ruleset import Rules

    # For each sinking: its square, the answer, and the hits up to then that may be the wreck.
    Sinkings = tuple[tuple[int, int, int], ...]


class Waters:
    """A seat's public state. Squares come in sets, as in `grid`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.answered = self.hits = 0
        self.sinkings: Sinkings = ()
        self.hits_by_kind = (0,) * len(rules.ships)  # under named-hits
        # For each call that counted ship squares: its own square, the area, and the count.
        self.counts: tuple[tuple[int, int, int], ...] = ()
        # The squares that this seat has called, and its tally as a caller.
        self.called = self.shots = self.strikes = self.turns = 0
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
        for kind, hits in enumerate(self.hits_by_kind):
            if hits >> square & 1:
                return NAMED_HIT + kind
        return HIT

    def take(self, square: int, answer: int) -> bool:
        """Note an answer, unless no fleet could give it; say whether it was noted."""
        bit = 1 << square
        answered = self.answered | bit
        if answered == self.answered:
            return answer == self.answer_at(square)
        if answer == MISS:
            if answered == self.rules.grid:
                return False
        else:
            hits = wreck = self.hits | bit
            sinkings, by_kind = self.sinkings, self.hits_by_kind
            if self.rules.named_hits:
                kind = self._kind_named(answer)
                if kind < 0:
                    return False
                wreck = by_kind[kind] | bit
                by_kind = by_kind[:kind] + (wreck,) + by_kind[kind + 1 :]
            elif answer >= NAMED_HIT:
                return False
            if verdict_of(answer) == SUNK:
                sinkings += ((square, answer, wreck),)
            if not self._could_be(answered, count(hits), sinkings):
                return False
            self.hits, self.sinkings, self.hits_by_kind = hits, sinkings, by_kind
        self.answered = answered
        return True

    def tally(self, square: int, struck: bool) -> None:
        """Note a shot that this seat has fired."""
        self.called, self.last_call = self.called | 1 << square, square
        self.shots, self.strikes = self.shots + 1, self.strikes + struck

    def _kind_named(self, answer: int) -> int:
        """The kind of ship that an answer names, or -1 unless that has a square left to hit."""
        rules = self.rules
        ship = answer - (NAMED_HIT if answer >= NAMED_HIT else NAMED)
        if not 0 <= ship < len(rules.ships):
            return -1
        kind = rules.kind_of(ship)
        squares = rules.lengths[kind] * rules.ships.count(rules.ships[kind])
        return kind if count(self.hits_by_kind[kind]) < squares else -1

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
