"""After a match: did each fleet match its seal, obey the rules, and answer truly?"""

from __future__ import annotations

from pocketfleet.link.seals import commitments, fleet_in
from pocketfleet.rules import events
from pocketfleet.rules.commentary import VERDICTS
from pocketfleet.rules.folding import fold, winner_without
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.placing import fault
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.link.seals import Seals
    from pocketfleet.rules.fleet import Fleet


class Audit:
    """The findings on the fleets revealed so far. A seat in neither list is just not verified."""

    def __init__(self, seals: Seals) -> None:
        self.match, self._seals = seals.match, seals
        self.fleets: dict[int, Fleet] = {}  # those that are legal and match their seals
        self.charges: dict[int, str] = {}  # the first thing that each cheat did

    def run(self, match_id: bytes, log: bytearray) -> Iterator[None]:
        """Check everything, in slices."""
        published = dict(self._seals.published)
        for seat in range(len(self.match.waters)):
            if events.REVEAL | seat in published:
                secret = published[events.REVEAL | seat][1:]
                fleet = fleet_in(self.match.rules, secret)
                true_events = commitments(match_id, seat, secret).values()
                if any(published.get(event[0], event) != event for event in true_events):
                    self.charges[seat] = say("fleet does not match its seal")
                elif fault(fleet):
                    self.charges[seat] = say("illegal fleet")
                else:
                    self.fleets[seat] = fleet
                yield
        again = self.match.afresh()
        latest: dict[int, str] = {}  # each seat's last answer, in the words of a charge
        for _, event in fold(again, log):
            for seat, answer in again.unpack(event) if event[0] == events.ANSWERS else ():
                verdict = say(VERDICTS[events.verdict_of(answer)])
                said = say("sonar count") if again.counted else f'"{verdict}"'
                square = square_name(again.volley[0])
                latest[seat] = say("false {answer} at {square}", answer=said, square=square)
                if seat in self.fleets and answer != again.true_answer(seat, self.fleets[seat]):
                    self.charges.setdefault(seat, latest[seat])
            yield
        for seat in again.liars:  # who gave no answer after the impossible one
            self.charges.setdefault(seat, latest[seat])

    def winner(self) -> int:
        """Who won, once any cheat that was caught has forfeited."""
        return winner_without(self.match, list(self.charges))
