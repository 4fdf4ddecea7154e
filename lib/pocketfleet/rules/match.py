"""The public state of a match, folded from its events.

`Match.apply` is the referee for every kind of play. It knows no fleet: each seat answers for
itself, and a seat whose answer no fleet could give forfeits on the spot. A turn is a volley of
CALL events, one long except in salvo, and then an ANSWERS event for each.
"""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.grid import count, square_name
from pocketfleet.rules.waters import Waters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.rulesets import Rules

NOBODY = -1
MOST_CALLS = 640  # a match that gets this far is void, which is what lets any match fit in flash


class Match:
    """Who is in, whose turn it is, and all that has been answered.

    Its fields and those of its waters are replaced, never changed, so a copy can share them.
    """

    def __init__(self, rules: Rules, seat_count: int) -> None:
        if not 2 <= seat_count <= rules.most_players:
            most = f"2 to {rules.most_players}" if rules.most_players > 2 else "2"
            raise RuleError(f"{rules.name} is for {most} players, not {seat_count}")
        self.rules = rules
        self.waters = [Waters(rules) for _ in range(seat_count)]
        self.playing = list(range(seat_count))
        self.liars: list[int] = []
        self.caller = NOBODY  # until the dice are thrown
        self.volley = b""  # called and not yet answered
        self.calls_due = 0  # how many more squares the caller has to call this turn
        self.calls = 0
        self.over = False
        self.winner = NOBODY  # which it stays in a void match

    def copy_to(self, twin: Match) -> None:
        """Give another match with these rules and seats the same state, to go on from by itself."""
        for source, target in zip([self] + self.waters, [twin] + twin.waters):
            for name, value in source.__dict__.items():
                if name != "waters":
                    setattr(target, name, value)

    def opponents(self) -> list[int]:
        """The seats that answer the caller, in seat order."""
        return [seat for seat in self.playing if seat != self.caller]

    def awaits_answers(self) -> bool:
        """Whether the volley is complete, so that `volley[0]` is to be answered."""
        return bool(self.volley) and not self.calls_due

    def pack(self, answers: list[int]) -> bytes:
        """The ANSWERS event for one answer from each opponent: base-3 digits, last one highest."""
        code = 0
        for answer in reversed(answers):
            code = code * 3 + answer
        return bytes((events.ANSWERS, code))

    def unpack(self, event: bytes) -> list[tuple[int, int]]:
        """Each opponent with its answer in an ANSWERS event that is yet to be applied."""
        code = event[1]
        opponents = self.opponents()
        answers = []
        for seat in opponents[:-1]:
            answers.append((seat, code % 3))
            code //= 3
        # The last takes all that is left, which lets a lone opponent name a ship.
        answers.append((opponents[-1], code))
        return answers

    def apply(self, event: bytes) -> None:
        """Fold in one event, or raise RuleError and change nothing."""
        if self.over:
            raise RuleError("the match is over")
        kind = event[0]
        if kind == events.CALL:
            self._call(event[1])
        elif kind == events.ANSWERS:
            self._answer(event)
        elif kind & events.KIND == events.RESIGN:
            if kind & events.SEAT not in self.playing:
                raise RuleError("that player is already out")
            self._put_out([kind & events.SEAT])
        elif kind == events.DICE and self.caller == NOBODY:
            self._begin_turn(events.dice_rounds(event, self.playing)[1])
        else:
            raise RuleError("that event has no place here")

    def _call(self, square: int) -> None:
        if not self.calls_due:
            raise RuleError("no call is due")
        if not self.rules.grid >> square & 1:
            raise RuleError(f"{square_name(square)} is off the grid")
        called = bytes((square,))
        if called in self.volley:
            raise RuleError(f"{square_name(square)} is in the volley twice")
        self.volley += called
        self.calls_due -= 1

    def _answer(self, event: bytes) -> None:
        if not self.awaits_answers():
            raise RuleError("no answer is due")
        square, self.volley = self.volley[0], self.volley[1:]
        tally = self.waters[self.caller]
        tally.called |= 1 << square
        tally.last_call = square
        tally.shots += 1
        self.calls += 1
        struck, sunk, liars = False, [], []
        for seat, answer in self.unpack(event):
            waters = self.waters[seat]
            hits_before = waters.hits
            if not waters.take(square, answer):
                liars.append(seat)
            elif waters.hits != hits_before:
                struck = True
                if not waters.afloat():
                    sunk.append(seat)
        tally.strikes += struck
        if sunk or liars:
            self.liars = self.liars + liars
            self._put_out(sunk + liars)
        if len(sunk) > 1 or (self.calls == MOST_CALLS and not self.over):
            self._end(NOBODY)
        if not (self.over or self.volley):
            self._next_turn()

    def _put_out(self, seats: list[int]) -> None:
        self.playing = sorted(set(self.playing) - set(seats))
        if len(self.playing) == 1:
            self._end(self.playing[0])
        elif self.caller in seats:
            self._next_turn()

    def _next_turn(self) -> None:
        for seat in self.playing:
            if seat > self.caller:
                break
        else:
            seat = self.playing[0]
        self._begin_turn(seat)

    def _begin_turn(self, seat: int) -> None:
        self.caller, self.volley, self.calls_due = seat, b"", 1
        if self.rules.salvo:
            waters = self.waters[seat]
            self.calls_due = min(waters.afloat(), count(self.rules.grid ^ waters.called))

    def _end(self, winner: int) -> None:
        self.over, self.winner, self.volley, self.calls_due = True, winner, b"", 0
