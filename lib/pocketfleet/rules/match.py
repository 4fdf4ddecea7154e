"""The public state of a match, folded from its events.

`Match.apply` is the referee for every kind of play. It knows no fleet: each seat answers for
itself, and a seat whose answer no fleet could give forfeits on the spot. A turn is a volley of
CALL events, which in the plain game is one long, and then an ANSWERS event for each.

A variant is a subclass. It overrides the public methods from `apply` down.
"""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.commentary import Call
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.waters import Waters

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self

    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.ruleset import Rules

NOBODY = -1
MOST_CALLS = 640  # a match that gets this far is void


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
        self.counted = 0  # the squares whose ships the open call counts, if it is no shot
        self.again = False  # whether the caller has this turn for having hit
        self.calls_due = 0  # how many more squares the caller has to call this turn
        self.calls = 0
        self.over = False
        self.winner = NOBODY  # a void match ends with none

    def afresh(self) -> Self:
        """A match of the same kind, in which nothing has happened yet."""
        return type(self)(self.rules, len(self.waters))

    def copy_to(self, twin: Self) -> Self:
        """Give another such match the same state, to go on from by itself, and return that."""
        for source, target in zip([self] + self.waters, [twin] + twin.waters):
            for name, value in source.__dict__.items():
                if value is not self.waters:
                    setattr(target, name, value)
        return twin

    def opponents(self) -> list[int]:
        """The seats that answer the caller, in seat order."""
        seats = self.playing[:]
        if self.caller in seats:
            seats.remove(self.caller)
        return seats

    def awaits_answers(self) -> bool:
        """Whether the volley is complete, so that `volley[0]` is to be answered."""
        return bool(self.volley) and not self.calls_due

    def apply(self, event: bytes) -> None:
        """Fold in one event, or raise RuleError and change nothing."""
        if self.over:
            raise RuleError("the match is over")
        kind = event[0]
        if kind == events.CALL:
            self.check_aim(event[1])
            if event[1:] in self.volley:
                raise RuleError(f"{square_name(event[1])} is in the volley twice")
            self.volley, self.calls_due = self.volley + event[1:], self.calls_due - 1
        elif kind == events.ANSWERS:
            if not self.awaits_answers():
                raise RuleError("no answer is due")
            self.take_answers(event)
        elif kind & events.KIND == events.RESIGN:
            if kind & events.SEAT not in self.playing:
                raise RuleError("that player is already out")
            self.put_out([kind & events.SEAT])
        elif kind == events.DICE and self.caller == NOBODY:
            self.begin_turn(events.dice_rounds(event, self.playing)[1])
        else:
            raise RuleError("that event has no place here")

    def check_aim(self, square: int) -> None:
        """Raise RuleError unless the caller may aim at a square now."""
        if not self.calls_due:
            raise RuleError("no call is due")
        if not self.rules.grid >> square & 1:
            raise RuleError(f"{square_name(square)} is off the grid")

    def begin_turn(self, seat: int) -> None:
        """Give a seat the turn, with one call."""
        self.caller, self.volley, self.calls_due, self.again = seat, b"", 1, False
        self.waters[seat].turns += 1

    def true_answer(self, seat: int, fleet: Fleet) -> int:
        """What a seat with this fleet must say to the open call."""
        return fleet.answer(self.volley[0], self.waters[seat])

    def note_answer(self, seat: int, square: int, answer: int) -> bool:
        """Put an answer into a seat's waters. False, with no change, if no fleet could give it."""
        return self.waters[seat].take(square, answer)

    def pack(self, answers: list[int]) -> bytes:
        """The ANSWERS event for one answer from each opponent."""
        return bytes((events.ANSWERS, answers[0]))

    def unpack(self, event: bytes) -> list[tuple[int, int]]:
        """Each opponent with its answer, in an ANSWERS event that is yet to be applied."""
        return [(1 - self.caller, event[1])]

    def take_answers(self, event: bytes) -> None:
        """Fold in the answers to the open call, and go on to whatever they lead to."""
        square, self.volley = self.volley[0], self.volley[1:]
        struck, sunk, liars = False, [], []
        for seat, answer in self.unpack(event):
            waters = self.waters[seat]
            hits = waters.hits
            if not self.note_answer(seat, square, answer):
                liars.append(seat)
            elif waters.hits is not hits:
                struck = True
                if not waters.afloat():
                    sunk.append(seat)
        if not self.counted:
            self.waters[self.caller].tally(square, struck)
            self.calls += 1
        if sunk or liars:
            self.liars = self.liars + liars
            self.put_out(sunk + liars)
        if len(sunk) > 1 or (self.calls == MOST_CALLS and not self.over):
            self._end(NOBODY)
        if not self.over:
            self.end_call(struck)

    def end_call(self, struck: bool) -> None:
        """Go on after a call has been answered. `struck` says whether it made a new hit."""
        if self.volley:
            return
        if struck and self.rules.shoot_again:
            self.again, self.calls_due = True, 1
        else:
            self.pass_turn()

    def pass_turn(self) -> None:
        """Give the turn to the next seat that is still in."""
        for seat in self.playing:
            if seat > self.caller:
                break
        else:
            seat = self.playing[0]
        self.begin_turn(seat)

    def put_out(self, seats: list[int]) -> None:
        """Take some seats out of the match. The last one left wins."""
        self.playing = [seat for seat in self.playing if seat not in seats]
        if len(self.playing) == 1:
            self._end(self.playing[0])
        elif self.caller in seats:
            self.pass_turn()

    def read(self, event: bytes) -> Call:
        """What an ANSWERS event says, before it is applied."""
        call = Call(self.caller, self.volley[0])
        for seat, answer in self.unpack(event):
            call.add(seat, answer, self.waters[seat])
        return call

    def line_for(self, event: bytes, names: list[str]) -> str:
        """The console's line for an event that is yet to be applied, if it has one."""
        if event[0] & events.KIND == events.RESIGN and event[0] & events.SEAT in self.playing:
            return f"{names[event[0] & events.SEAT]} resigns"
        if event[0] == events.ANSWERS and self.awaits_answers():
            return self.read(event).line(names, self.rules)
        return ""

    def _end(self, winner: int) -> None:
        self.over, self.winner, self.volley, self.calls_due = True, winner, b"", 0
