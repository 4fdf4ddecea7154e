"""Putting right a slip in what was entered for a seat on paper, and checking its fleet."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.commentary import VERDICTS, answer_words, ship_in, ship_title
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.fleet import sinking_of
from pocketfleet.rules.folding import fold
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.waters import Waters
from pocketfleet.seats.paper.seat import on_paper
from pocketfleet.words import in_use, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.play.session import Session
    from pocketfleet.rules.commentary import Call
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.match import Match
    from pocketfleet.rules.ruleset import Rules


class Correction:
    """Each method folds the log afresh, in slices, and leaves its findings in the fields."""

    def __init__(self, session: Session) -> None:
        self.session, self._on_paper = session, on_paper(session)
        self.match = session.match  # as it stood at `at`
        self.at = -1  # the offset of the event that was found
        self.words = self.line = ""  # what that event was, for the screen and for the console
        self.end = 0  # how much of the log still holds
        self.calls_lost = 0
        self.answers = b""
        self.false: list[tuple[int, str]] = []  # squares, each with what was wrong

    def find_last_entry(self) -> Iterator[None]:
        """The last call that was entered for a seat on paper, or answer that was heard."""
        session, in_volley = self.session, False
        for at, match, event in self._fold():
            if events.is_call(event) and match.caller in self._on_paper and not in_volley:
                self.at, self.line = at, f"{session.setup.names[match.caller]}'s last call"
                self.words = say("{name}'s last call", name=session.names[match.caller])
            elif event[0] == events.ANSWERS and self._was_asked(match):
                self.at, self.line = at, match.line_for(event, session.setup.names)
                self.words = _told(match.read(event), session.names, self.line)
            in_volley = events.is_call(event)
            yield

    def find_answer(self, seat: int, square: int) -> Iterator[None]:
        """Where a seat first answered for a square; failing that, a count there."""
        for at, match, event in self._fold():
            if event[0] == events.ANSWERS and match.volley[0] == square and match.caller != seat:
                self.at, self.match = at, match.copy_to(match.afresh())
                if not match.counted:
                    return
            yield

    def try_answer(self, seat: int, answer: int) -> Iterator[None]:
        """See how much of the log would stand with another answer at `at`.

        All of it does, unless the change gives a later turn to another seat or other squares.
        """
        log, match = self.session.log, self.match
        said = match.unpack(events.event_at(log, self.at))
        self.answers = match.pack([answer if each == seat else old for each, old in said])
        self.end, self.calls_lost = len(log), 0
        for at, before, event in self._fold():
            if at >= self.at and self.end == len(log):
                is_in_step = (before.caller, before.volley) == (match.caller, match.volley)
                if not (is_in_step and _holds(match, self.answers if at == self.at else event)):
                    self.end = at
            self.calls_lost += at >= self.end and at > self.at and event[0] == events.ANSWERS
            yield

    def check_fleet(self, seat: int, fleet: Fleet) -> Iterator[None]:
        """List the answers that this fleet would not have given."""
        truth = Waters(fleet.rules)  # its own, so that one slip is not told twice
        for _, match, event in self._fold():
            if event[0] == events.ANSWERS and seat in match.opponents():
                square, heard = match.volley[0], dict(match.unpack(event))[seat]
                if match.counted:
                    said, due = str(heard), str(match.true_answer(seat, fleet))
                else:
                    true = fleet.answer(square, truth)
                    truth.take(square, true)
                    said, due = shown_answer(heard, fleet.rules), shown_answer(true, fleet.rules)
                if said != due:
                    text = say("{square} was {truth}, not {said}.")
                    wrong = text.format(square=square_name(square), truth=due, said=said)
                    self.false.append((square, wrong))
                yield

    def _was_asked(self, match: Match) -> bool:
        seats = [seat for seat in match.opponents() if seat in self._on_paper]
        fresh = [seat for seat in seats if not match.waters[seat].answered >> match.volley[0] & 1]
        return bool(seats if match.counted else fresh)

    def _fold(self) -> Iterator[tuple[int, Match, bytes]]:
        """Each event with its offset, and the match as it stood before it."""
        match = self.session.match.afresh()
        for at, event in fold(match, self.session.log):
            yield at, match, event


def answers_allowed(waters: Waters) -> list[int]:
    """What the rules let a seat say to a call: a miss, the hits, and then the sinkings."""
    rules = waters.rules
    kinds = [ship for ship in range(rules.vital) if rules.kind_of(ship) == ship]
    if rules.named:
        next_down = [(kind, sinking_of(kind, waters) - events.NAMED) for kind in kinds]
        kinds = [kind for kind, n in next_down if n < rules.vital and rules.kind_of(n) == kind]
    hits = [events.NAMED_HIT + kind for kind in kinds] if rules.named_hits else [events.HIT]
    sinkings = [sinking_of(kind, waters) for kind in (kinds if rules.named else kinds[:1])]
    return [events.MISS] + hits + sinkings


def _holds(match: Match, event: bytes) -> bool:
    try:
        match.apply(event)
    except RuleError:
        return False
    return not match.liars


def shown_answer(answer: int, rules: Rules) -> str:
    """Such as "sunk cruiser"."""
    if not in_use:
        return answer_words(answer, rules)
    verdict = say(VERDICTS[events.verdict_of(answer)])
    return f"{verdict} {ship_title(ship_in(answer, rules))}".strip()


def _told(call: Call, names: list[str], line: str) -> str:
    """A call and its outcome, for the screen. In English that is the console's own line."""
    return f"{names[call.caller]} {square_name(call.square)}: {call.outcome()}" if in_use else line
