"""Random households, whose league, averages and scores are held to a plain model."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import pytest

from board_sim.flash import Flash
from pocketfleet.play.aftermath import Aftermath
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.setup import Seat, Setup
from pocketfleet.store import household
from pocketfleet.store.lineups import seat_for
from pocketfleet.store.new_match import begin_match, begin_rematch
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.scores import Scores
from pocketfleet.store.seating import hand_to
from pocketfleet_tools.opponents import LEVELS
from pocketfleet_tools.records.notation import parse_rules
from support.saved_play import move, resume, with_players

NAMES = ["Ann", "Ben", "Captain", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
RULES = ["quick", "classic", "russian", "custom 6x6 2-1"]
ENDINGS = ["sunk"] * 5 + ["resigned", "resigned at once", "hinted", "disputed", "mission"]


@dataclass(eq=False)
class Person:
    name: str
    results: list = field(default_factory=list)  # whether each match was won
    records: dict = field(default_factory=lambda: defaultdict(list))  # by kind: (won, shots)
    beaten: Counter = field(default_factory=Counter)


class Evening:
    """Each change is made to the save, opened afresh from the flash, and to the model."""

    def __init__(self, seed):
        self.rng, self.flash, self.drops = random.Random(seed), Flash(), 0
        self.people = [Person(name) for name in NAMES[:5]]
        with_players(open_save(self.flash), *NAMES[:5])

    def change_the_household(self, spare=()):
        roster, person = Roster(open_save(self.flash)), self.rng.choice(self.people)
        name = self.rng.choice([name for name in NAMES if not roster.named(name)])
        change = self.rng.choice(["add", "rename", "hand over"] * 5 + ["remove"])
        if change == "add" and household.add_player(roster, name):
            self.people.append(Person(name))
        elif change == "rename":
            roster.named(person.name).name = person.name = name
            roster.keep()
        elif change == "remove" and len(self.people) > 3 and person not in spare:
            household.remove_player(roster, roster.named(person.name))
            self.people.remove(person)
        elif change == "hand over":
            hand_to(roster, roster.named(person.name))

    def play_a_series(self):
        rng, save = self.rng, open_save(self.flash)
        level, ending = rng.randrange(4), rng.choice(ENDINGS)
        seated = rng.sample(self.people, 1 if level else 2)
        seats = [seat_for(Roster(save).named(person.name)) for person in seated]
        seats += [Seat(LEVELS[level], level)] if level else []
        setup, series = Setup(parse_rules(rng.choice(RULES)), seats), [0, 0]
        begin_match(save, setup, rng.randbytes(4), mission=(0, 0) if ending == "mission" else None)
        while True:
            self.change_the_household(spare=seated)
            winner, shots, aftermath = self.play(ending)
            if ending in ("sunk", "resigned"):
                series[winner] += 1
                timed = ending == "sunk" and setup.rules.name != "custom"
                self.count(seated, (setup.rules.rule_set, level), winner, shots * timed, aftermath)
            aftermath.keep()
            assert (aftermath.saved.series() or [0, 0]) == series
            if ending == "mission" or rng.random() < 0.6:
                return aftermath.saved.close()
            ending = rng.choice(ENDINGS[:-1])
            begin_rematch(aftermath.session.store, rng.randbytes(4))

    def play(self, ending):
        session = resume(open_save(self.flash))
        match, winner = session.match, self.rng.randrange(2)
        while match.caller < 0:
            move(session)
        plans = [
            list(squares_in(match.rules.grid & ~session.fleets[1 - n].squares())) for n in (0, 1)
        ]
        plans[winner][self.rng.randrange(6) :] = squares_in(session.fleets[1 - winner].squares())
        while not match.over:
            if ending == "resigned at once" or (ending == "resigned" and match.calls):
                session.resign(1 - winner)
            else:
                session.call(bytes((plans[match.caller].pop(0),)))
        if ending == "hinted":
            SavedMatch(session.store).mark_hinted()
        aftermath = Aftermath(session, winner, is_trusted=ending != "disputed")
        list(aftermath.award())
        return winner, match.waters[winner].shots, aftermath

    def count(self, seated, kind, winner, shots, aftermath):
        for seat, person in enumerate(seated):
            person.results.append(seat == winner)
            person.records[kind].append((seat == winner, shots * (seat == winner)))
        if len(seated) == 2:
            seated[winner].beaten[seated[1 - winner]] += 1
        for number, new in aftermath.crowded:
            lost = new
            if self.rng.random() < 0.5:
                lost, aftermath.scores.numbered[number] = aftermath.scores.numbered[number], new
            owner = aftermath.roster.get(lost.player).name
            (person,) = [each for each in self.people if each.name == owner]
            del person.records[lost.rule_set, lost.level]
            self.drops += 1

    def check(self):
        roster = Roster(open_save(self.flash))
        assert sorted(each.name for each in roster.players) == sorted(p.name for p in self.people)
        for person in self.people:
            player, results = roster.named(person.name), person.results
            assert (player.played, player.won) == (len(results), sum(results))
            runs = [len(run) for run in "".join("w" if won else " " for won in results).split(" ")]
            assert (player.streak, player.best_streak) == (runs[-1], max(runs))
            for rival in self.people:
                assert player.wins[roster.named(rival.name).slot] == person.beaten[rival]
            scores = {(s.rule_set, s.level): s for s in Scores(roster).of(player.slot)}
            assert scores.keys() == person.records.keys()
            for kind, matches in person.records.items():
                score, timed = scores[kind], [shots for _, shots in matches if shots] or [0]
                assert (score.played, score.won) == (len(matches), sum(won for won, _ in matches))
                assert (score.best, score.average()) == (min(timed), sum(timed) / len(timed))


@pytest.mark.parametrize("seed", range(5))
def test_the_league_averages_and_scores_agree_with_a_plain_model(seed):
    evening = Evening(seed)
    for _ in range(70):
        evening.play_a_series()
        evening.check()
    assert evening.drops and evening.flash.erases
