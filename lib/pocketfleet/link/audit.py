"""After a match: did each fleet match its seal, obey the rules, and answer truly?"""

from __future__ import annotations

from pocketfleet.link.seals import SealedMatch, commitments, fleet_in
from pocketfleet.rules import events
from pocketfleet.rules.commentary import VERDICTS
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.layout import fault
from pocketfleet.rules.match import NOBODY, Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.rules.fleet import Fleet


class Audit:
    """The findings on the fleets revealed so far. A seat in neither list is just not verified."""

    def __init__(self, match: SealedMatch) -> None:
        self.match = match
        self.fleets: dict[int, Fleet] = {}  # those that are legal and match their seals
        self.charges: dict[int, str] = {}  # the first thing that each cheat did

    def run(self, match_id: bytes, log: bytearray) -> Iterator[None]:
        """Check everything, in slices."""
        published = dict(self.match.published)
        for seat in range(len(self.match.waters)):
            if events.REVEAL | seat in published:
                secret = published[events.REVEAL | seat][1:]
                fleet = fleet_in(self.match.rules, secret)
                true_events = commitments(match_id, seat, secret).values()
                if any(published.get(event[0], event) != event for event in true_events):
                    self.charges[seat] = "fleet does not match its seal"
                elif fault(fleet):
                    self.charges[seat] = "illegal fleet"
                else:
                    self.fleets[seat] = fleet
                yield
        again = Match(self.match.rules, len(self.match.waters))
        for event in events.events_in(log):
            if event[0] == events.ANSWERS:
                self._check_answers(again, event)
                yield
            elif event[0] < events.SEAL:
                again.apply(event)

    def winner(self) -> int:
        """Who won once a caught cheat has forfeited: of two, the other; of more, nobody."""
        if self.match.winner not in self.charges:
            return self.match.winner
        honest = [seat for seat in range(len(self.match.waters)) if seat not in self.charges]
        return honest[0] if len(honest) == 1 else NOBODY

    def _check_answers(self, again: Match, event: bytes) -> None:
        square, sonar = again.volley[0], again.weapon == events.SONAR
        answers = again.unpack(event)
        false = [
            seat
            for seat, answer in answers
            if seat in self.fleets and answer != again.true_answer(seat, self.fleets[seat])
        ]
        again.apply(event)
        for seat, answer in answers:
            if seat not in self.charges and (seat in false or seat in again.liars):
                said = "sonar count" if sonar else f'"{VERDICTS[events.verdict_of(answer)]}"'
                self.charges[seat] = f"false {said} at {square_name(square)}"
