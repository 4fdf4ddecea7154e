"""What a finished match leaves behind: records, the league, medals, and what the admiral learns."""

from __future__ import annotations

from pocketfleet import assets
from pocketfleet.ai.notes import note
from pocketfleet.play.deeds import count_deeds, outright_winner
from pocketfleet.rules.match import NOBODY
from pocketfleet.rules.rulesets import CUSTOM
from pocketfleet.rules.setup import plain_name
from pocketfleet.store import habits
from pocketfleet.store.roster import Roster
from pocketfleet.store.save import HINTED, LEARNING, MISSION, SCORED, SERIES
from pocketfleet.store.scores import Score, key_of, read_scores, spare_keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.play.session import Session
    from pocketfleet.store.roster import Player

    Medals = list[tuple[str, list[str]]]  # who has earned which row of medals.txt


class Aftermath:
    """`reckon` works it all out, and `keep` saves it in one record, so that it counts only once."""

    def __init__(self, session: Session, winner: int) -> None:
        self.session, self.winner = session, winner
        self.roster = Roster(session.store)
        self.values: dict[int, bytes] = {}
        self.deeds: dict[str, int] = {}  # of the last person; a mission has only one
        self.new_best = 0  # shots
        self.medals: Medals = []
        self.crowded: list[tuple[int, Score, bytes]] = []  # a key, its record, and a new value

    def reckon(self) -> Iterator[None]:
        """In slices."""
        session, save = self.session, self.session.store
        if save.flagged(SCORED):
            return
        players = {seat: self.roster.enrol(session.full_name(seat)) for seat in session.people}
        self._learn()
        if self.winner == NOBODY:
            return
        series = bytearray(save.get(SERIES) + bytes(len(session.setup.seats)))
        series[self.winner] = min(255, series[self.winner] + 1)
        self.values[SERIES] = bytes(series[: len(session.setup.seats)])
        if save.flagged(HINTED) or not session.match.calls:
            return
        if not save.get(MISSION):
            self._score(players)
            self._league()
        for seat, player in players.items():
            yield from count_deeds(session.setup, session.log, seat, self.deeds)
            if player:
                self.deeds.update({"won": seat == self.winner, "streak": player.streak})
                self._award(player)

    def keep(self) -> None:
        """Save what has been reckoned."""
        if not self.session.store.flagged(SCORED):
            self.values.update(self.roster.values())
            self.session.store.flag(SCORED, self.values)

    def _score(self, players: dict[int, Player | None]) -> None:
        """A guest adds to a record that format 1 kept, but starts none."""
        session, rules = self.session, self.session.setup.rules
        scores, firsts = read_scores(session.store), []
        level = max(seat.level for seat in session.setup.seats)
        for seat, player in players.items():
            score = Score(session.full_name(seat), rules.rule_set, level)
            key = key_of(scores, score)
            score = scores[key] if key else score
            # Shots cannot be compared between custom fleets, or with hints.
            fair = outright_winner(session.match) == seat and rules.rule_set != CUSTOM >> 4
            shots = session.match.waters[seat].shots if fair else 0
            best = score.best
            score.add(seat == self.winner, 0 if player and player.beginner else shots)
            if score.best < best:
                self.new_best = score.best
            if key:
                self.values[key] = score.encode(player.slot if player else None)
            elif player:
                firsts.append(score.encode(player.slot))
        spare = [key for key in spare_keys(scores) if key not in self.values]
        for key, value in zip(spare, firsts):
            if key in scores:
                self.crowded.append((key, scores[key], value))
            else:
                self.values[key] = value

    def _known(self, seat: int) -> Player | None:
        """The player in a seat. A name from another handheld may have been shortened."""
        name = self.session.full_name(seat)
        alike = [player for player in self.roster.players if plain_name(player.name) == name]
        guess = alike[0] if len(alike) == 1 and seat not in self.session.people else None
        return self.roster.named(name) or guess

    def _league(self) -> None:
        """People at other handhelds count too, if they are known here."""
        session = self.session
        known = {n: self._known(n) for n, seat in enumerate(session.setup.seats) if not seat.level}
        winner = known.get(self.winner)
        for seat, player in known.items():
            if player and seat in session.people:
                player.streak = min(255, player.streak + 1) if seat == self.winner else 0
                player.best_streak = max(player.best_streak, player.streak)
            if player and winner and player is not winner:
                winner.wins[player.slot] = min(255, winner.wins[player.slot] + 1)

    def _award(self, player: Player) -> None:
        for number, medal in enumerate(assets.table("medals")):
            deed, least = medal[1].split()
            if self.deeds[deed] >= int(least) and not player.medals >> number & 1:
                player.medals |= 1 << number
                self.medals.append((player.name, medal))

    def _learn(self) -> None:
        session, rules = self.session, self.session.setup.rules
        fleet, name = session.fleets.get(session.people[0]), session.full_name(session.people[0])
        usual = rules.rule_set != CUSTOM >> 4 and not (rules.no_touch or rules.diving)
        if fleet and usual and session.solo and session.store.setting(LEARNING):
            notes = note(habits.notes_on(self.roster, name, rules.size), fleet)
            self.values.update(habits.values_for(self.roster, name, rules.size, notes))
