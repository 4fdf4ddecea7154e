"""What a finished match leaves behind: records, and what the admiral learns."""

from __future__ import annotations

from pocketfleet.ai.notes import note
from pocketfleet.rules.match import NOBODY
from pocketfleet.store.save import HABITS, HINTED, LEARNING, SCORED
from pocketfleet.store.scores import Score, read_scores, slot_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.play.session import Session


def settle(session: Session, winner: int) -> None:
    """Save them in one record with the SCORED flag, so that a power cut cannot count twice."""
    save, match, rules = session.store, session.match, session.setup.rules
    if save.flagged(SCORED):
        return
    values: dict[int, bytes] = {}
    if match.winner != NOBODY and match.calls and not save.flagged(HINTED):
        scores = read_scores(save)
        level = max(seat.level for seat in session.setup.seats)
        sank_all = sum(bool(waters.afloat()) for waters in match.waters) == 1
        for seat in session.people:
            score = Score(session.setup.names[seat], rules.code >> 4, level)
            key = slot_for(scores, score, list(values))
            scores[key].add(seat == winner, match.waters[seat].shots if sank_all else 0)
            values[key] = scores[key].encode()
    fleet = session.fleets.get(session.people[0])
    if fleet and session.solo and save.setting(LEARNING):
        values[HABITS + rules.size] = note(save.get(HABITS + rules.size), fleet)
    save.flag(SCORED, values)
