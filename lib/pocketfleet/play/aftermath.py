"""What a finished match leaves behind: records, the league and medals."""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.part import OWN_LEVEL
from pocketfleet.play.deeds import count_deeds
from pocketfleet.play.outcome import Outcome
from pocketfleet.rules.setup import GUEST
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.scores import Score, Scores
from pocketfleet.store.together import Together
from pocketfleet.words import say_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.play.session import Session
    from pocketfleet.store.roster import Player

    Medals = list[tuple[str, list[str]]]  # who has earned which row of medals.txt

_MOST_WINS, _MOST_MATCHES = 0xFF, 0xFFFF  # that the save has room for


class Aftermath:
    """Making it settles the score. `award` adds the medals, and `keep` saves all in one record."""

    def __init__(self, session: Session, winner: int, is_trusted: bool = True) -> None:
        self.session, self.saved = session, SavedMatch(session.store)
        seats = session.setup.seats
        is_trial = any(seat.level == OWN_LEVEL for seat in seats)
        self.outcome = Outcome(self.saved, session.match, winner, is_trusted, is_trial)
        self.roster = Roster(session.store)
        self.scores = Scores(self.roster)
        self.series = (self.saved.series() + [0] * len(seats))[: len(seats)]
        self.deeds: dict[str, int] = {}  # of the last person whom `award` has looked at
        self.new_best = 0  # the shots of a win that has beaten its player's best
        self.medals: Medals = []
        self.crowded: list[tuple[int, Score]] = []  # (number to give up, new record) when full
        self._is_due = not self.saved.is_counted()  # a match counts only once
        if self._is_due and self.outcome.is_ranked:
            self.series[winner] += 1
            self._score()
            self._league()

    def player_in(self, seat: int) -> Player | None:
        """Who has a seat, unless it is a guest or a computer player."""
        return self.roster.get(self.session.setup.seats[seat].player)

    def award(self) -> Iterator[None]:
        """Find the deeds and the medals, in slices."""
        session, outcome = self.session, self.outcome
        for seat in session.people if self._is_due and outcome.counts else ():
            player = self.player_in(seat)
            if player:
                yield from count_deeds(session, seat, self.deeds)
                self.deeds.update({"won": seat == outcome.winner, "streak": player.streak})
                self._give_medals(player)

    def keep(self) -> None:
        """Save what has been reckoned."""
        if not self._is_due:
            return
        with Together(self.session.store):
            for hook in self.session.plan.hooks("counting"):
                hook.count(self.session)
            self.roster.keep()
            self.scores.keep()
            self.saved.keep_series(self.series if any(self.series) else [])
            self.saved.mark_counted()

    def _score(self) -> None:
        """Add to each person's record. A guest may have one from format 1, but starts none."""
        session, outcome, scores = self.session, self.outcome, self.scores
        kind = session.setup.rules.rule_set, max(seat.level for seat in session.setup.seats)
        touched = []
        for number in session.people:
            seat, player = session.setup.seats[number], self.player_in(number)
            theirs = scores.of(player.slot if player else GUEST, seat.name)
            found = [score for score in theirs if (score.rule_set, score.level) == kind]
            if found or player:
                score = found[0] if found else Score(seat.player, seat.name, *kind)
                is_timed = outcome.is_timed and not (player and player.is_beginner)
                best = score.best
                shots = session.match.waters[number].shots if is_timed else 0
                score.add(number == outcome.winner, shots)
                self.new_best = score.best if score.best < best else self.new_best
                touched.append(score)
        spare = [n for n in scores.least_missed() if scores.numbered[n] not in touched]
        for score in touched:
            free = scores.free_number()
            if score in scores.numbered.values():
                continue
            if free is None:
                self.crowded.append((spare.pop(0), score))
            else:
                scores.numbered[free] = score

    def _league(self) -> None:
        """Update the league. Of a player at another handheld, only the head-to-head is kept."""
        session, winner = self.session, self.player_in(self.outcome.winner)
        for seat in range(len(session.setup.seats)):
            player = self.player_in(seat)
            waters = session.match.waters[seat]
            has_played = seat in session.people or waters.turns or waters.answered
            if player and winner and player is not winner and has_played:
                winner.wins[player.slot] = min(_MOST_WINS, winner.wins[player.slot] + 1)
            if player and seat in session.people:
                player.streak = min(_MOST_WINS, player.streak + 1) if player is winner else 0
                player.best_streak = max(player.best_streak, player.streak)
                if player.played < _MOST_MATCHES:
                    player.played, player.won = player.played + 1, player.won + (player is winner)

    def _give_medals(self, player: Player) -> None:
        for number, medal in enumerate(assets.table("medals")):
            deed, least = medal[1].split()
            if self.deeds[deed] >= int(least) and not player.medals >> number & 1:
                player.medals |= 1 << number
                self.medals.append((say_name(player.name), medal))
