"""The top of a record: any title, the rules, the players with their fleets, and who is first."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.placing import fault
from pocketfleet.rules.ruleset import Rules
from pocketfleet.rules.rulesets import MOST_SHIPS
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.records.lines import Line, blaming
from pocketfleet_tools.records.notation import (
    SQUARE,
    Ship,
    fleet_of,
    folded,
    identify,
    parse_rules,
    parse_ships,
    quoted,
)

LONGEST_NAME = 40
PAPER = "paper"
_MOST_FLEET_LINES = 6 * MOST_SHIPS  # a square to a line
_FLEET = re.compile(f"{SQUARE}|^ ?{PAPER}")
_UNKNOWN = re.compile(rf"{PAPER}(?:\.?$| ?[,;])", re.IGNORECASE)


@dataclass
class Player:
    """`paper` means that the match follows the answers that were heard, whatever the fleet."""

    name: str
    line: int
    fleet_lines: list[Line]
    paper: bool = False
    fleet: Fleet | None = None
    labels: list[str] = field(default_factory=list)  # the player's own names for the ships

    def read_fleet(self, rules: Rules) -> None:
        """Raises UserError, having kept a fleet that is whole but illegal."""
        ships: list[Ship] = []
        for number, text in self.fleet_lines:
            if not ships and (mark := _UNKNOWN.match(text)):
                self.paper, text = True, text[mark.end() :]
            with blaming(number):
                found = parse_ships(text, rules)
                for ship in found:
                    ship.heading()
            ships += found
        if self.paper and not ships:
            return
        with blaming(self.line):
            if not ships:
                raise RuleError(f"{self.name} has no ships; for a fleet not known, write '{PAPER}'")
            ships = identify(ships, rules)
            self.fleet, self.labels = fleet_of(ships, rules), [ship.label for ship in ships]
            if why := fault(self.fleet):
                raise RuleError(why)


class Heading:
    """Raises UserError. The fleets are yet to be read, since a cheat's need not be legal."""

    def __init__(self, lines: list[Line]) -> None:
        start, self.rules = _find_rules(lines)
        self.players: list[Player] = []
        for at in range(start + 1, len(lines)):
            line = lines[at]
            with blaming(line.number):
                if (name := line.after("first")) is not None:
                    self.first_line, self.first, self.turns = line.number, name, lines[at + 1 :]
                    return
                self._read(line)
        for player in self.players[:-1]:
            player.read_fleet(self.rules)
        raise UserError(f"line {lines[-1].number}: the record ends without a 'first NAME' line")

    def _read(self, line: Line) -> None:
        if (text := line.after("player")) is not None:
            self._add_player(line.number, text)
        elif not self.players or not _FLEET.search(folded(line.text)):
            raise RuleError(
                f"expected 'player NAME: ships' or 'first NAME', not {quoted(line.text)}"
            )
        elif len(self.players[-1].fleet_lines) > _MOST_FLEET_LINES:
            raise RuleError("expected 'first NAME' by now, since no fleet takes so many lines")
        else:
            self.players[-1].fleet_lines.append(line)

    def _add_player(self, number: int, text: str) -> None:
        name, _, ships = map(str.strip, text.partition(":"))
        if not name or _runs_on(text):
            raise RuleError("a player needs a name and a colon, as in 'player Ann: carrier A1:E1'")
        if len(unicodedata.normalize("NFC", name)) > LONGEST_NAME:
            raise RuleError(f"the name {quoted(name)} is longer than {LONGEST_NAME} characters")
        if any(folded(name) == folded(player.name) for player in self.players):
            raise RuleError(f"there are two players called {quoted(name)}")
        if len(self.players) == self.rules.most_players:
            raise RuleError(f"{self.rules.name} is for at most {self.rules.most_players} players")
        self.players.append(Player(name, number, [Line(number, ships)]))


def _runs_on(text: str) -> bool:
    """Whether a name lacks its colon, and so runs on into the ships."""
    name, colon, ships = folded(text).partition(":")
    if not colon:
        return len(re.findall(SQUARE, name)) > 1
    return bool(re.search(f" {SQUARE} ?$", name) and re.match(f" ?{SQUARE} ?(?:[,;]|$)", ships))


def _find_rules(lines: list[Line]) -> tuple[int, Rules]:
    """All above the rules is a title, which may itself begin with the word."""
    if not lines:
        raise UserError("line 1: the record ends without a 'rules NAME' line")
    blamed = lines[0].number
    why = f"expected a line such as 'rules classic', not {quoted(lines[0].text)}"
    for at, line in enumerate(lines):
        if (words := line.after("rules")) is not None:
            try:
                return at, parse_rules(words)
            except RuleError as error:
                blamed, why = line.number, str(error)
        elif line.after("player") and _FLEET.search(folded(line.text).partition(":")[2]):
            break
    raise UserError(f"line {blamed}: {why}")
