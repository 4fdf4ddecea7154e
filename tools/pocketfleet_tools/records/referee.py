"""Referee a record: fold its lines into a match, and hold what was heard to the fleets."""

from __future__ import annotations

import copy
from bisect import bisect_left
from contextlib import suppress

from pocketfleet.play.referee import new_match
from pocketfleet.rules import events
from pocketfleet.rules.commentary import answer_words, forfeit_line, winner_line
from pocketfleet.rules.doubt import Search
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.folding import winner_without
from pocketfleet.rules.grid import square_name, squares_in
from pocketfleet.rules.match import NOBODY, Match
from pocketfleet.rules.waters import Waters
from pocketfleet.variants.weapons.reach import SONAR, TORPEDO, WEAPON_NAMES, weapon_in
from pocketfleet.variants.weapons.referee import ArmedMatch
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.records import heard
from pocketfleet_tools.records.heading import Heading
from pocketfleet_tools.records.lines import Line, blaming
from pocketfleet_tools.records.turns import (
    FORFEIT,
    NEXT,
    RESIGN,
    TURN,
    VOID,
    Answer,
    Call,
    Grammar,
    Step,
)


class Referee:
    """`run` fills in `output`, and `disputes` with each line that the fleets contradict."""

    def __init__(self, heading: Heading) -> None:
        self.output: list[str] = []
        self.disputes: list[str] = []
        self.log = bytearray()
        self.players = heading.players
        self._names = [player.name for player in self.players]
        self._grammar = Grammar(heading.rules, self._names)
        self._lines = heading.turns[::-1]
        self._cheats = self._forfeiters(heading.turns)
        for seat, player in enumerate(self.players):
            try:
                player.read_fleet(heading.rules)
            except UserError as error:
                if seat not in self._cheats:
                    raise
                self.disputes.append(str(error))
        with blaming(heading.first_line):
            self.match = new_match(heading.rules, len(self._names))
            only_six = 5 * 6 ** self._grammar.seat_of(heading.first)
        self._fold(bytes((events.DICE,)) + only_six.to_bytes(events.DICE_BYTES, "little"))
        self._forfeited: list[int] = []
        self._closed = False  # whether the output has the closing line from before any forfeit
        self._history: dict[int, list[tuple[int, Waters]]] = {}  # of each fleet that is not known

    def run(self) -> None:
        """Raises UserError."""
        while step := self._peek():
            self._lines.pop()
            with blaming(step.line):
                self._step(step)
        self.output.append(self._closing_line())
        for seat, history in self._history.items():
            if _impossible(history[-1][1]):
                first = bisect_left(history, True, key=lambda entry: _impossible(entry[1]))
                self.disputes.append(
                    f"line {history[first][0]}: no fleet could give all of "
                    f"{self._names[seat]}'s answers up to here"
                )

    def _forfeiters(self, lines: list[Line]) -> set[int | None]:
        seats = set()
        for text in {line.text for line in lines if FORFEIT in line.text.lower()}:
            with suppress(RuleError):  # it is reported in its turn
                step = self._grammar.read(Line(0, text))
                seats |= {step.seat} if step.kind == FORFEIT else set()
        return seats

    def _peek(self) -> Step | None:
        if not self._lines:
            return None
        with blaming(self._lines[-1].number):
            return self._grammar.read(self._lines[-1])

    def _step(self, step: Step) -> None:
        seat = NOBODY if step.seat is None else step.seat
        if step.kind == FORFEIT:
            self._forfeit(seat)
        elif step.kind not in (TURN, RESIGN):
            said = VOID if step.kind == VOID else f"{step.kind} {self._names[seat]}"
            if said != self._closing_line():
                self.disputes.append(
                    f'line {step.line} has "{said}" where the turns give "{self._closing_line()}"'
                )
        elif self.match.over:
            raise RuleError(f"the match is already over ({self._closing_line()})")
        elif step.kind == RESIGN:
            self._apply(bytes((events.RESIGN | seat,)))
        else:
            self._turn(step)

    def _closing_line(self) -> str:
        if not self.match.over:
            return f"{NEXT} {self._names[self.match.caller]}"
        return winner_line(winner_without(self.match, self._forfeited), self._names)

    def _forfeit(self, seat: int) -> None:
        match = self.match
        if seat in self._forfeited:
            return
        if match.over and not self._closed and seat not in match.liars:
            self.output.append(self._closing_line())
            self._closed = True
        if not match.over and seat in match.playing:
            self._fold(bytes((events.RESIGN | seat,)))
        self._forfeited.append(seat)
        self.output.append(forfeit_line(self._names[seat]))

    def _turn(self, step: Step) -> None:
        match = self.match
        caller = self._names[match.caller]
        if match.awaits_answers():
            raise RuleError(f"{caller}'s last turn is not finished")
        if step.seat not in (None, match.caller):
            raise RuleError(f"it is {caller}'s turn, not {self._names[step.seat or 0]}'s")
        if step.weapon:
            self._weapon(step)
            return
        calls, due = step.calls, match.calls_due
        one_to_a_line = len(calls) == 1 and bool(calls[0].answers)
        while one_to_a_line and len(calls) < due and (more := self._sequel()):
            calls += more
        volley = f"a volley of {due} squares" if due > 1 else "one square"
        wrong_size = RuleError(f"{caller} must call {volley}, not {len(calls)}")
        if len(calls) > due or (len(calls) < due and not all(call.answers for call in calls)):
            raise wrong_size
        for call in calls:
            with blaming(call.line):
                self._fold(bytes((events.CALL, call.square)))
        while match.calls_due:  # output lines lack the squares that were never answered
            spare = next(each for each in squares_in(match.rules.grid) if each not in match.volley)
            self._fold(bytes((events.CALL, spare)))
        for call in calls:
            if not match.over:
                self._answer(call)
        if match.awaits_answers() and not self._breaks_off():
            raise wrong_size

    def _weapon(self, step: Step) -> None:
        match, disputes = self.match, len(self.disputes)
        if not isinstance(match, ArmedMatch):
            raise RuleError(
                f"a {WEAPON_NAMES[weapon_in(step.weapon)]} needs the house rule weapons"
            )
        self._apply(step.weapon)
        weapon, defender = match.weapon, match.opponents()[0]
        if weapon == SONAR:
            self._sonar(step, defender)
            return
        calls = step.calls + self._in_order(step.answers, step.line)
        while not (step.calls or step.answers) and (more := self._sequel()):
            calls += more
        said = {call.square: call for call in calls}
        if len(said) < len(calls):
            raise RuleError(f"the {WEAPON_NAMES[weapon]} has two answers for one square")
        while match.awaits_answers():
            call = said.pop(match.volley[0], Call(step.line, match.volley[0], []))
            if self.players[defender].paper and not (call.answers or said) and self._breaks_off():
                return
            self._answer(call)
        if said and len(self.disputes) == disputes:
            call = next(iter(said.values()))
            with blaming(call.line):
                raise RuleError(
                    f"the {WEAPON_NAMES[weapon]} does not call {square_name(call.square)}"
                )

    def _in_order(self, answers: list[Answer], line: int) -> list[Call]:
        """Give a weapon's squares to answers that came without them."""
        match = self.match
        ran = _weapon_of(match) == TORPEDO and 1 < len(answers) < len(match.volley)
        if answers and len(answers) != len(match.volley) and not (ran and answers[-1].verdict):
            example = f"{square_name(match.volley[0])} miss"
            raise RuleError(f"give each of a weapon's answers after its square, as in '{example}'")
        return [Call(line, at, [each]) for at, each in zip(match.volley, answers, strict=False)]

    def _sequel(self) -> list[Call]:
        """The next line, if it is one more answered square of the turn in hand."""
        match, step = self.match, self._peek()
        if not (step and len(step.calls) == 1 and step.calls[0].answers and not step.weapon):
            return []
        if _weapon_of(match) and step.seat is None:
            if step.calls[0].square not in match.volley:
                return []
            with blaming(step.line):
                raise RuleError(
                    f"this may be an answer to the {WEAPON_NAMES[_weapon_of(match)]} "
                    "or the next turn; start it with the caller's name"
                )
        if step.seat not in (None, match.caller):
            return []
        self._lines.pop()
        return step.calls

    def _breaks_off(self) -> bool:
        """Whether the record says that the turn in hand was never finished."""
        step = self._peek()
        return step is not None and step.kind in (RESIGN, FORFEIT, NEXT)

    def _follows(self, seat: int) -> bool:
        """Whether the match goes by what this seat was heard to say, true or not."""
        return self.players[seat].paper or seat in self._cheats

    def _sonar(self, step: Step, seat: int) -> None:
        fleet, count = self.players[seat].fleet, step.count
        if fleet:
            true = self.match.true_answer(seat, fleet)
            if count not in (None, true):
                self._dispute(step.line, str(count), str(true), seat)
            count = count if count is not None and self._follows(seat) else true
        if count is None:
            raise RuleError(f"{self._names[seat]}'s fleet is not known, so give the sonar's count")
        self._take([count], step.line)

    def _answer(self, call: Call) -> None:
        opponents = self.match.opponents()
        with blaming(call.line):
            answers = self._attributed(call, opponents)
            said = heard.by_seat(answers, opponents, self._names) if answers else {}
            self._take([self._code(seat, call, said.get(seat)) for seat in opponents], call.line)

    def _attributed(self, call: Call, opponents: list[int]) -> list[Answer]:
        """Of several known fleets, a lone "hit" or "sunk" is about the one that was worst hit."""
        if len(call.answers) != 1 or call.answers[0].seat is not None or len(opponents) == 1:
            return call.answers
        (answer,), true = call.answers, []
        for seat in opponents:
            fleet = self.players[seat].fleet
            if not fleet or not answer.verdict:
                return call.answers
            true.append(Answer(events.verdict_of(self.match.true_answer(seat, fleet)), seat))
        worst = max(true, key=lambda each: each.verdict)
        worst.verdict, worst.ship = answer.verdict, answer.ship
        return true

    def _code(self, seat: int, call: Call, said: Answer | None) -> int:
        player, waters, square = self.players[seat], self.match.waters[seat], call.square
        after = self._peek() if seat in self._cheats else None
        caught = after is not None and after.kind == FORFEIT
        if player.fleet:
            true = player.fleet.answer(square, waters)
            false = said and not heard.agrees(said, player, square, waters)
            if said and false:
                given = answer_words(true, waters.rules)
                self._dispute(call.line, heard.words_of(said), given, seat)
            if not (said and ((false and self._follows(seat)) or (caught and player.paper))):
                return true
        if not said:
            raise RuleError(
                f"{player.name}'s fleet is not known, so give the answer that was heard, "
                f"as in '{square_name(square)} miss'"
            )
        return heard.code_of(said, player, square, waters, verbatim=caught)

    def _take(self, answers: list[int], line: int) -> None:
        match = self.match
        square, opponents, liars = match.volley[0], match.opponents(), len(match.liars)
        self._apply(match.pack(answers))
        for seat in match.liars[liars:]:
            if seat not in self._cheats:
                raise RuleError(
                    f"no fleet could give {self._names[seat]}'s answer at {square_name(square)}, "
                    "after those before it"
                )
            self._forfeit(seat)
        for seat in opponents:
            if not self.players[seat].fleet and seat not in self._cheats:
                self._history.setdefault(seat, []).append((line, copy.copy(match.waters[seat])))

    def _apply(self, event: bytes) -> None:
        line = self.match.line_for(event, self._names)
        self._fold(event)
        self.output += [line] if line else []

    def _fold(self, event: bytes) -> None:
        self.match.apply(event)
        self.log += event

    def _dispute(self, line: int, said: str, true: str, seat: int) -> None:
        self.disputes.append(
            f'line {line} has "{said}" where the fleet gives "{true}": '
            f"{self._names[seat]}'s answer at {square_name(self.match.volley[0])}"
        )


def _weapon_of(match: Match) -> int:
    return match.weapon if isinstance(match, ArmedMatch) else 0


def _impossible(waters: Waters) -> bool:
    search = Search(waters)
    for _ in search.run():
        pass
    return search.impossible
