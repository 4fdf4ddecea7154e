"""The handheld's computer players, set up on a PC to shoot at one fleet."""

from __future__ import annotations

from collections.abc import Iterator

from pocketfleet.ai import habits
from pocketfleet.ai.admiral import Admiral
from pocketfleet.ai.computer import Computer
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import count
from pocketfleet.rules.match import Match
from pocketfleet.rules.rulesets import Rules
from pocketfleet.rules.setup import ADMIRAL, LEVELS

LEVEL_NAMES = [name.lower() for name in LEVELS[1:]]


def make_player(
    level_name: str, rules: Rules, chance: Chance, notes: bytes = b"", person: bool = False
) -> Computer:
    """A player for one match. The admiral expects a person, or one with notes, at the rim."""
    level = LEVELS.index(level_name.title())
    if level == ADMIRAL:
        return Admiral(rules, chance, habits.read(notes, rules) if notes or person else b"")
    return Computer(level, rules, chance)


def finish(job: Iterator[bytes | None]) -> bytes:
    """Run a sliced job to its answer."""
    return next(answer for answer in job if answer is not None)


class Range:
    """A match in which seat 0 does all the calling, as if the other side never fired back."""

    def __init__(self, player: Computer) -> None:
        self.player = player
        self.match = Match(player.rules, 2)
        self.target = self.match.waters[1]
        self.match.caller = 0

    def volley(self) -> bytes:
        """The player's next squares: one, or in salvo one for each ship in a whole fleet."""
        rules, tally = self.match.rules, self.match.waters[0]
        left = count(rules.grid ^ tally.called)
        self.match.calls_due = min(len(rules.ships), left) if rules.salvo else 1
        return finish(self.player.volley(self.match))

    def tell(self, square: int, answer: int) -> bool:
        """Give the answer to a call; False if no fleet could give it."""
        if not self.target.take(square, answer):
            return False
        tally = self.match.waters[0]
        tally.called |= 1 << square
        tally.shots += 1
        return True

    def sink(self, fleet: Fleet) -> int:
        """The number of calls that it takes to put a fleet out."""
        while self.target.afloat():
            for square in self.volley():
                if self.target.afloat():
                    self.tell(square, fleet.answer(square, self.target))
        return self.match.waters[0].shots
