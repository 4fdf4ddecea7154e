"""`pocketfleet bot`: the computer player on a pipe, for another program to referee."""

from __future__ import annotations

import argparse
import os
import sys

from pocketfleet.ai.admiral.notebook import note, note_search
from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.ruleset import Rules
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.opponents import LEVEL_NAMES, LEVEL_OF, Range, hide, make_player
from pocketfleet_tools.records.heard import next_sinking
from pocketfleet_tools.records.notation import (
    format_fleet,
    parse_fleet,
    parse_rules,
    parse_square,
    quoted,
)

_LONGEST_LINE = 4000  # a search may have 640 calls


class Bot:
    """Takes the referee's lines and gives the calls."""

    def __init__(self, rules: Rules, level: str, chance: Chance, person: bool = False) -> None:
        self._rules, self._level, self._chance, self._person = rules, level, chance, person
        self._notes = self._searches = b""
        self._hidden: Fleet | None = None
        self._range: Range | None = None
        self._square = 0

    def hear(self, line: str) -> str | None:
        """The reply to a line, if it has one. Raises RuleError."""
        word, _, rest = " ".join(line.lower().split()).partition(" ")
        if word == "fleet":
            self._notes = note(self._notes, parse_fleet(rest, self._rules))
            return None
        if word == "hide" and not rest:
            self._hidden = hide(LEVEL_OF[self._level], self._rules, self._chance, self._searches)
            return f"fleet {format_fleet(self._hidden)}"
        if word == "searched":
            self._note_search(rest.replace(",", " ").split())
            return None
        if word == "new" and not rest:
            self._range = Range(
                make_player(
                    self._level, self._rules, self._chance, self._notes, person=self._person
                )
            )
        else:
            answer = self._answer(word, rest)
            if self._range is None or not self._range.target.afloat():
                raise RuleError("there is no call to answer; start a match with 'new'")
            if events.NAMED <= answer < events.NAMED_HIT:
                answer = next_sinking(answer - events.NAMED, self._range.target)
            if not self._range.tell(self._square, answer):
                raise RuleError(f"no fleet could answer {line!r} to {square_name(self._square)}")
            if not self._range.target.afloat():
                return None
        self._square = self._range.volley()[0]
        return square_name(self._square)

    def _note_search(self, names: list[str]) -> None:
        if self._hidden is None:
            raise RuleError("there is no fleet to have searched for; ask for one with 'hide'")
        calls = bytes(parse_square(name, self._rules) for name in names)
        self._searches, self._hidden = note_search(self._searches, self._hidden, calls), None

    def _answer(self, word: str, ship: str) -> int:
        """The answer's code, which for one of several alike ships is that of the first."""
        rules = self._rules
        if word not in ("hit", "sunk"):
            if word == "miss" and not ship:
                return events.MISS
            said = quoted(f"{word} {ship}".strip())
            raise RuleError(f"expected new, miss, hit, sunk, fleet, hide or searched, not {said}")
        if ship and ship not in rules.ships:
            raise RuleError(f"{rules.name} has no ship called {quoted(ship)}")
        if not (rules.named if word == "sunk" else rules.named_hits):
            return events.SUNK if word == "sunk" else events.HIT
        if not ship:
            why = " under named-hits" if rules.named_hits else ", or add 'unnamed' to --rules"
            raise RuleError(f"'{word}' needs the ship's name{why}")
        return (events.NAMED if word == "sunk" else events.NAMED_HIT) + rules.ships.index(ship)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument(
        "--rules", nargs="+", default=["classic"], help="a rule set and any house rules"
    )
    parser.add_argument("--level", type=str.lower, choices=LEVEL_NAMES, default="admiral")
    parser.add_argument("--seed", type=int, help="make the same calls every time")
    parser.add_argument(
        "--person", action="store_true", help="take the opponent for a person, not yet met"
    )


def run(args: argparse.Namespace) -> int:
    """Answer standard input, line by line, until it ends."""
    try:
        rules = parse_rules(" ".join(args.rules))
    except RuleError as error:
        raise UserError(str(error)) from None
    if rules.variant == "salvo" or rules.variant == "family":
        raise UserError("the bot plays two-player rule sets with single calls, not salvo or family")
    if rules.variant == "weapons":
        raise UserError("the bot plays single calls only, so not with weapons")
    seed = os.urandom(8) if args.seed is None else str(args.seed).encode()
    bot = Bot(rules, args.level, Chance(seed), args.person)
    lines = iter(lambda: sys.stdin.buffer.readline(_LONGEST_LINE + 1), b"")
    for number, raw in enumerate(lines, 1):
        line = raw.decode("utf-8-sig", errors="replace").strip()
        try:
            if len(raw) > _LONGEST_LINE:
                raise RuleError(f"it is longer than {_LONGEST_LINE} bytes")
            if line and (call := bot.hear(line)):
                print(call, flush=True)
        except RuleError as error:
            raise UserError(f"line {number}: {error}") from None
    return 0
