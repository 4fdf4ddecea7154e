"""`pocketfleet replay`: read a match record and print what happened."""

from __future__ import annotations

import argparse
import re
import sys

from pocketfleet.rules import events
from pocketfleet.rules.commentary import closing_line, event_line
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.match import Match
from pocketfleet.rules.rulesets import Rules
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.records.notation import parse_fleet, parse_rules, parse_square, quoted
from pocketfleet_tools.text import decode

MOST_BYTES = 1 << 20  # the longest match is about 4 KB


class _Reader:
    """Takes a record line by line, and referees it."""

    def __init__(self) -> None:
        self.rules: Rules | None = None
        self.names: list[str] = []
        self.fleets: list[Fleet] = []
        self.match: Match | None = None
        self.output: list[str] = []

    def read(self, line: str) -> None:
        keyword, _, rest = line.partition(" ")
        keyword = keyword.lower()
        if self.rules is None:
            if keyword != "rules":
                raise RuleError(f"expected a line such as 'rules classic', not {quoted(line)}")
            self.rules = parse_rules(rest)
        elif self.match is not None:
            if self.match.over:
                raise RuleError(
                    f"the match is already over ({closing_line(self.match, self.names)})"
                )
            if keyword == "resign":
                self._apply(self.match, bytes((events.RESIGN | self._seat(rest),)))
            elif keyword in ("rules", "player", "first"):
                raise RuleError(f"'{keyword}' cannot come after the 'first' line")
            else:
                self._turn(self.match, line)
        elif keyword == "player":
            self._player(self.rules, rest)
        elif keyword == "first":
            self.match = Match(self.rules, len(self.names))
            only_six = 5 * 6 ** self._seat(rest)
            self.match.apply(bytes((events.DICE,)) + only_six.to_bytes(events.DICE_BYTES, "little"))
        else:
            raise RuleError(f"expected 'player NAME: ships' or 'first NAME', not {quoted(line)}")

    def _player(self, rules: Rules, text: str) -> None:
        name, colon, ships = text.partition(":")
        name = name.strip()
        # Without its colon, the name would run on to the one between a ship's ends.
        if not (name and colon) or name.lower().split()[-2:-1] in ([ship] for ship in rules.ships):
            raise RuleError("a player needs a name and a colon, as in 'player Ann: carrier A1:E1'")
        if name.casefold() in map(str.casefold, self.names):
            raise RuleError(f"there are two players called {quoted(name)}")
        if len(self.names) == rules.most_players:
            raise RuleError(f"{rules.name} is for at most {rules.most_players} players")
        self.fleets.append(parse_fleet(ships, rules))
        self.names.append(name)

    def _seat(self, name: str) -> int:
        for seat, known in enumerate(self.names):
            if known.casefold() == name.casefold():
                return seat
        raise RuleError(f"{quoted(name)} is not one of the players, {', '.join(self.names)}")

    def _turn(self, match: Match, line: str) -> None:
        squares = [parse_square(word, match.rules) for word in line.replace(",", " ").split()]
        if len(squares) != match.calls_due:
            due = f"a volley of {match.calls_due} squares" if match.calls_due > 1 else "one square"
            raise RuleError(f"{self.names[match.caller]} must call {due}, not {len(squares)}")
        for square in squares:
            match.apply(bytes((events.CALL, square)))
        while match.awaits_answers():
            square = match.volley[0]
            answers = [self.fleets[n].answer(square, match.waters[n]) for n in match.opponents()]
            self._apply(match, match.pack(answers))

    def _apply(self, match: Match, event: bytes) -> None:
        line = event_line(match, self.names, event)
        match.apply(event)
        self.output += [line] if line else []


def replay(text: str) -> list[str]:
    """The output lines for a record, or a UserError that gives the line and the cause."""
    reader = _Reader()
    number = 1
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text.rstrip()), 1):
        # Word processors turn hyphens into dashes, and joined files keep their byte-order marks.
        line = re.sub("[\u2010-\u2015\u2212]", "-", re.sub("[\ufeff\u200b]", "", line))
        if line := " ".join(line.partition("#")[0].split()):
            try:
                reader.read(line)
            except RuleError as error:
                raise UserError(f"line {number}: {error}") from None
    if reader.match is None:
        missing = "first NAME" if reader.rules else "rules NAME"
        raise UserError(f"line {number}: the record ends without a '{missing}' line")
    return [*reader.output, closing_line(reader.match, reader.names)]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument("file", metavar="FILE", help="a match record, or - for standard input")


def run(args: argparse.Namespace) -> int:
    """Print the record's match."""
    try:
        if args.file == "-":
            data = sys.stdin.buffer.read(MOST_BYTES + 1)
        else:
            with open(args.file, "rb") as file:
                data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UserError(f"cannot read {args.file}: {error.strerror}") from None
    if len(data) > MOST_BYTES:
        raise UserError(f"{args.file} is over 1 MiB, which is too long for a match record")
    print("\n".join(replay(decode(data))))
    return 0
