"""The engine for other programs. These are its only names that stay from release to release."""

from __future__ import annotations

from pocketfleet.play.referee import new_match
from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.grid import square_name, squares_in
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.setup import Seat, Setup
from pocketfleet.rules.table import Table
from pocketfleet.rules.wording import rules_named


class Game:
    """A match between fleets that are dealt from a seed. What the rules refuse is a ValueError."""

    def __init__(self, rules: str, names: list[str], seed: int = 0) -> None:
        """The rules are in words, as in a match record: "classic no-touch"."""
        setup = Setup(rules_named(rules.split()), [Seat(name) for name in names])
        self._table = Table(setup, new_match(setup.rules, len(names)))
        self._squares = {square_name(square): square for square in squares_in(setup.rules.grid)}
        chance = Chance(str(seed).encode())
        for seat in range(len(names)):
            self._table.fleets[seat] = random_fleet(setup.rules, chance)
        self._table.append(bytes((events.DICE,)) + chance.draw(events.DICE_BYTES))

    def caller(self) -> str | None:
        """Whose turn it is, or None once the match is over."""
        match = self._table.match
        return None if match.over else self._table.setup.names[match.caller]

    def call(self, square: str) -> list[str]:
        """Call a square such as "D5". Return the lines that a handheld prints, once it has any."""
        table, match = self._table, self._table.match
        if square not in self._squares:
            raise RuleError(f"{square[:40]} is not a square of the grid")
        lines: list[str] = []
        table.report = lines.append
        table.append(bytes((events.CALL, self._squares[square])))
        while match.awaits_answers():
            table.append(match.pack([table.answer(seat) for seat in match.opponents()]))
        return lines
