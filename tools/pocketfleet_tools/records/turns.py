"""The grammar of the lines that follow `first`. Punctuation between words means nothing.

line    = [number] (leaving | closing | [name] turn)
leaving = ("resign" | "forfeit") name | name ("resigns" | "forfeits")
closing = ("winner" | "next") name | "void"
turn    = "sonar" square [count] | weapon {answer} {call} | call {call}
weapon  = "strike" square | "torpedo" square direction
call    = square {answer}
answer  = ("miss" | "hit" | "sunk") {name} [ship]
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from pocketfleet.rules import events
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.ruleset import Rules
from pocketfleet.variants.weapons.reach import DIRECTIONS, SONAR, TORPEDO, WEAPON_NAMES
from pocketfleet_tools.records.lines import Line
from pocketfleet_tools.records.notation import SQUARE, folded, parse_square, quoted

TURN, RESIGN, FORFEIT, WINNER, NEXT, VOID = "turn", "resign", "forfeit", "winner", "next", "void"
_END = r"(?![^\W_])"
_NUMBER = re.compile(r"(?:turn|move|round|no)?\W*[0-9]{1,4}" + _END)
_VERDICTS = {
    "miss(?:ed|es)?": events.MISS,
    "(?:hit and |hit & )?(?:sunk|sank|sinks?)": events.SUNK,
    "hits?": events.HIT,
}
_FILLER = r"and|you|my|the|s|an?(?! ?-? ?[0-9])"  # the s is that of "Ben's"


@dataclass
class Answer:
    """What was heard. It may leave out who said it, and which ship."""

    verdict: int
    seat: int | None = None
    ship: str = ""


@dataclass
class Call:
    """A square, and any answers heard for it."""

    line: int
    square: int
    answers: list[Answer]


@dataclass
class Step:
    """One line. `seat` is whoever it names."""

    line: int
    kind: str
    seat: int | None = None
    calls: list[Call] = field(default_factory=list)
    weapon: bytes = b""  # as an event
    answers: list[Answer] = field(default_factory=list)  # to a weapon, without their squares
    count: int | None = None  # heard for a sonar


class Grammar:
    """Reads lines for one match, since the players' names are among its words."""

    def __init__(self, rules: Rules, names: list[str]) -> None:
        self._rules, self._names = rules, names
        self._seats = {folded(name): seat for seat, name in enumerate(names)}
        longest_first = sorted(self._seats, key=len, reverse=True)
        self._name = "|".join(map(re.escape, longest_first))
        self._text, self._at, self._line = "", 0, 0

    def seat_of(self, name: str) -> int:
        """Raises RuleError."""
        for spelling in (folded(name), folded(name).rstrip(".,;!")):
            if spelling in self._seats:
                return self._seats[spelling]
        raise RuleError(f"{quoted(name)} is not one of the players, {', '.join(self._names)}")

    def read(self, line: Line) -> Step:
        """Raises RuleError. A name may look like a number or a square, so each reading is tried."""
        self._text, self._line = folded(line.text), line.number
        number = _NUMBER.match(self._text)
        readings = [self._leaving, self._squares_alone, self._named_turn, self._turn]
        attempts = [(0, reading) for reading in readings]
        if number:
            attempts[2:2] = [(number.end(), reading) for reading in readings]
        furthest, why = -1, ""
        for self._at, reading in attempts:
            try:
                if step := reading():
                    return step
            except RuleError as error:
                if self._at > furthest:
                    furthest, why = self._at, str(error)
        for keyword in ("rules", "player", "first"):
            if line.after(keyword) is not None:
                raise RuleError(f"'{keyword}' cannot come after the 'first' line")
        raise RuleError(why)

    def _take(self, pattern: str) -> str:
        """Pass over the next word if it fits, and give it."""
        found = re.compile(rf"[\W_]*?({pattern}){_END}").match(self._text, self._at)
        self._at = found.end() if found else self._at
        return found[1] if found else ""

    def _done(self) -> bool:
        return not re.search(r"[^\W_]", self._text[self._at :])

    def _leaving(self) -> Step | None:
        """Or a closing line."""
        start = self._at
        keyword_first = self._text.removeprefix(f"{RESIGN} ") in self._seats
        if not keyword_first and (name := self._take(self._name)):
            verb = self._take(f"(?:{RESIGN}|{FORFEIT})(?:s|ed)?|wins|won")
            if verb and self._done():
                kind = RESIGN if RESIGN in verb else FORFEIT if FORFEIT in verb else WINNER
                return Step(self._line, kind, self._seats[name])
        self._at = start
        if self._take(VOID) and self._done():
            return Step(self._line, VOID)
        self._at = start
        if kind := self._take(f"{RESIGN}|{FORFEIT}|{WINNER}|{NEXT}"):
            name, self._at = self._text[self._at :].lstrip(": "), len(self._text)
            return Step(self._line, kind, self.seat_of(name))
        return None

    def _squares_alone(self) -> Step | None:
        """A turn in its plainest form is never taken to start with a name."""
        calls = []
        while square := self._take(SQUARE):
            calls.append(square)
        if not (calls and self._done() and (self._rules.variant == "salvo" or len(calls) == 1)):
            return None
        squares = [parse_square(square, self._rules) for square in calls]
        return Step(self._line, TURN, calls=[Call(self._line, each, []) for each in squares])

    def _named_turn(self) -> Step | None:
        name = self._take(self._name)
        if not name:
            return None
        self._take("calls|called")
        step = self._turn()
        step.seat = self._seats[name]
        return step

    def _turn(self) -> Step:
        step = Step(self._line, TURN)
        for weapon, name in WEAPON_NAMES.items():
            if not step.weapon and self._take(name):
                self._weapon(step, weapon)
        while not (self._done() and (step.calls or step.weapon)):
            step.calls.append(Call(self._line, self._square(), self._answers()))
        if len(step.calls) > 1 and not any(call.answers for call in step.calls[:-1]):
            heard = step.calls[-1].answers
            if len(heard) == len(step.calls):  # all the squares, and then all their answers
                for call, answer in zip(step.calls, heard, strict=True):
                    call.answers = [answer]
        return step

    def _weapon(self, step: Step, weapon: int) -> None:
        self._take("at|on|from")
        square = self._square()
        if weapon == TORPEDO:
            direction = self._take("|".join(DIRECTIONS))
            if not direction:
                raise RuleError("a torpedo needs up, down, left or right after its square")
            weapon += DIRECTIONS.index(direction)
        step.weapon = bytes((weapon, square))
        if weapon != SONAR:
            step.answers = self._answers()
            return
        count = self._take("[0-9]{1,3}")
        if not self._done() or int(count or 0) > 0xFF:
            raise RuleError("a sonar's answer is a count, as in 'sonar E5: 2'")
        step.count = int(count) if count else None

    def _square(self) -> int:
        if square := self._take(SQUARE):
            return parse_square(square, self._rules)
        word = re.search(r"[^\W_][^\s,:]*", self._text[self._at :])
        if not word:
            raise RuleError("a turn needs a square, such as D5")
        players = "" if self._at else f", nor one of the players, {', '.join(self._names)}"
        raise RuleError(f"{quoted(word[0])} is not a square, such as D5{players}")

    def _answers(self) -> list[Answer]:
        answers: list[Answer] = []
        while not self._done():
            start, last = self._at, answers[-1] if answers else None
            if last and not last.ship and (name := self._take(self._name)):
                if last.seat is None:
                    last.seat = self._seats[name]
                    continue
                if self._rules.variant == "family":  # as in "hit Mom and Ann"
                    answers.append(Answer(last.verdict, self._seats[name]))
                    continue
                self._at = start
            if (verdict := self._verdict()) is not None:
                answers.append(Answer(verdict))
            elif self._take(_FILLER):
                continue
            elif last and not self._take(SQUARE) and (word := self._take(r"[^\W\d_]+")):
                last.ship = f"{last.ship} {word}".strip()
            else:
                self._at = start
                break
        return answers

    def _verdict(self) -> int | None:
        return next((verdict for words, verdict in _VERDICTS.items() if self._take(words)), None)
