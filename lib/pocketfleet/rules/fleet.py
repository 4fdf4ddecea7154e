"""One seat's secret: where its ships lie."""

from __future__ import annotations

from pocketfleet.rules.events import HIT, MISS, NAMED, NAMED_HIT, SUNK
from pocketfleet.rules.grid import STEPS, line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.ruleset import Rules
    from pocketfleet.rules.waters import Waters


class Fleet:
    """Ships in the rule set's order. `spots` holds each one's first square and its heading."""

    def __init__(self, rules: Rules, spots: bytes | None = None) -> None:
        """Make a fleet, legal or not; `placing.fault` tells which."""
        self.rules = rules
        self.spots = bytearray(2 * len(rules.ships))
        self.masks = [0] * len(rules.ships)
        if spots:
            for ship in range(len(rules.ships)):
                self.put(ship, spots[2 * ship], spots[2 * ship + 1] % len(STEPS))

    def put(self, ship: int, first: int, heading: int) -> None:
        """Move a ship, to a legal spot or not."""
        self.spots[2 * ship] = first
        self.spots[2 * ship + 1] = heading
        self.masks[ship] = line(first, STEPS[heading], self.rules.lengths[ship])

    def heading(self, ship: int) -> int:
        """A ship's index into `STEPS`."""
        return self.spots[2 * ship + 1]

    def squares(self) -> int:
        """Every square that has a ship on it."""
        taken = 0
        for mask in self.masks:
            taken |= mask
        return taken

    def answer(self, square: int, waters: Waters) -> int:
        """The true answer to a call, given what this seat has answered so far."""
        bit, rules = 1 << square, self.rules
        if waters.answered & bit:
            return waters.answer_at(square)
        for ship, mask in enumerate(self.masks):
            if mask & bit:
                if ship < rules.vital and mask & (waters.hits | bit) == mask:
                    return sinking_of(rules.kind_of(ship), waters)
                return NAMED_HIT + rules.kind_of(ship) if rules.named_hits else HIT
        return MISS


def sinking_of(kind: int, waters: Waters) -> int:
    """The answer for a sinking. Ships that are alike go down in order, whichever was hit."""
    if not waters.rules.named:
        return SUNK
    said = [answer for _, answer, _ in waters.sinkings]
    while NAMED + kind in said:
        kind += 1
    return NAMED + kind
