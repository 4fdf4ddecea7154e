"""The handheld's computer players, set up on a PC to shoot at one fleet."""

from __future__ import annotations

from collections.abc import Iterator

from pocketfleet.ai.admiral import habits
from pocketfleet.ai.admiral.hiding import hide_with_care
from pocketfleet.ai.admiral.study import new_study
from pocketfleet.ai.computer import Computer
from pocketfleet.parts import PARTS
from pocketfleet.play.referee import new_match
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import count
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.ruleset import Rules
from pocketfleet.variants.weapons.tactics import Gunner

_COMPUTERS = {part.level: part for part in PARTS if part.level}
CADET, CAPTAIN, ADMIRAL = 1, 2, 3
# By level, and so without a maker's own players, whose levels may leave gaps.
LEVELS = ("Person", *(_COMPUTERS[level].title for level in (CADET, CAPTAIN, ADMIRAL)))
LEVEL_OF = {_COMPUTERS[level].name: level for level in sorted(_COMPUTERS)}
LEVEL_NAMES = list(LEVEL_OF)


def player_at(level: int, rules: Rules, chance: Chance, habits: bytes = b"") -> Computer:
    """A player for one match, with any weapons that the rules have."""
    player = _plain_player(level, rules, chance, habits)
    return Gunner(player) if rules.variant == "weapons" else player


def hide(level: int, rules: Rules, chance: Chance, searches: bytes = b"") -> Fleet:
    """The fleet that a player would hide. Only the admiral reads notes on past searches."""
    if level == ADMIRAL:
        return hide_with_care(rules, chance, searches)
    part = _COMPUTERS[level]
    lay_out = part.load("opening").hide if part.has("opening") else random_fleet
    fleet: Fleet = lay_out(rules, chance)
    return fleet


def make_player(
    level_name: str, rules: Rules, chance: Chance, notes: bytes = b"", person: bool = False
) -> Computer:
    """A player with plain calls only. The admiral expects a person to favour the rim."""
    level = LEVEL_OF[level_name]
    expects = level == ADMIRAL and (notes or person)
    return _plain_player(level, rules, chance, habits.read(notes, rules) if expects else b"")


def _plain_player(level: int, rules: Rules, chance: Chance, habits: bytes) -> Computer:
    kind: type[Computer] = _COMPUTERS[level].load("player").PLAYER
    return kind(rules, chance, new_study(rules.size, habits) if level == ADMIRAL else None)


def finish(job: Iterator[bytes | None]) -> bytes:
    """Run a sliced job to its answer."""
    return next(answer for answer in job if answer is not None)


class Range:
    """A match in which seat 0 does all the calling, as if the other side never fired back."""

    def __init__(self, player: Computer) -> None:
        self.player = player
        self.match = new_match(player.rules, 2)
        self.target = self.match.waters[1]
        self.match.caller = 0
        self.calls = bytearray()  # that have been answered

    def volley(self) -> bytes:
        """The player's next squares: one, or in salvo one for each ship in a whole fleet."""
        rules, tally = self.match.rules, self.match.waters[0]
        left = count(rules.grid ^ tally.called)
        self.match.calls_due = min(len(rules.ships), left) if rules.variant == "salvo" else 1
        return finish(self.player.volley(self.match))

    def tell(self, square: int, answer: int) -> bool:
        """Give the answer to a call; False if no fleet could give it."""
        if not self.target.take(square, answer):
            return False
        self.match.waters[0].tally(square, False)
        self.calls.append(square)
        return True

    def sink(self, fleet: Fleet) -> int:
        """The number of calls that it takes to put a fleet out."""
        while self.target.afloat():
            for square in self.volley():
                if self.target.afloat():
                    self.tell(square, fleet.answer(square, self.target))
        return self.match.waters[0].shots
