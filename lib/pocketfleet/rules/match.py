"""The public state of a match, folded from its events.

`Match.apply` is the referee for every kind of play. It knows no fleet: each seat answers for
itself, and a seat whose answer no fleet could give forfeits on the spot. A turn is a volley of
CALL events, one long except in salvo, and then an ANSWERS event for each. A weapon takes the
place of the CALL, and its volley is the squares that it reaches.
"""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.grid import count, square_name
from pocketfleet.rules.rulesets import WITHHELD
from pocketfleet.rules.waters import Waters
from pocketfleet.rules.weapons import WEAPON_NAMES, reach, weapon_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.rulesets import Rules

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
        self.weapon = 0  # the one that fired the volley
        self.again = False  # whether the caller has this turn for having hit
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
        seats = self.playing[:]
        if self.caller in seats:
            seats.remove(self.caller)
        return seats

    def awaits_answers(self) -> bool:
        """Whether the volley is complete, so that `volley[0]` is to be answered."""
        return bool(self.volley) and not self.calls_due

    def armed(self, seat: int) -> int:
        """The weapons that a seat may use now: SONAR, STRIKE and TORPEDO, added up."""
        if not self.rules.weapons:
            return 0
        return 7 & ~(self.rules.code >> WITHHELD + 3 * seat | sum(self.waters[seat].spent))

    def true_answer(self, seat: int, fleet: Fleet) -> int:
        """What a seat with this fleet must say to the open call."""
        if self.weapon == events.SONAR:
            return fleet.sounding(self.volley[0])
        return fleet.answer(self.volley[0], self.waters[seat])

    def pack(self, answers: list[int]) -> bytes:
        """The ANSWERS event for one answer from each opponent: base-3 digits, last one highest."""
        code = 0
        for answer in reversed(answers):
            code = code * 3 + answer
        return bytes((events.ANSWERS, code))

    def unpack(self, event: bytes) -> list[tuple[int, int]]:
        """Each opponent with its answer in an ANSWERS event that is yet to be applied."""
        code, opponents, answers = event[1], self.opponents(), []
        last = opponents.pop()
        for seat in opponents:
            answers.append((seat, code % 3))
            code //= 3
        # The last takes all that is left, which lets a lone opponent name a ship.
        answers.append((last, code))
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
        elif weapon_in(event) in WEAPON_NAMES:
            self._fire(event)
        elif kind & events.KIND == events.RESIGN:
            if kind & events.SEAT not in self.playing:
                raise RuleError("that player is already out")
            self._put_out([kind & events.SEAT])
        elif kind == events.DICE and self.caller == NOBODY:
            self._begin_turn(events.dice_rounds(event, self.playing)[1])
        else:
            raise RuleError("that event has no place here")

    def _check_aim(self, square: int) -> None:
        if not self.calls_due:
            raise RuleError("no call is due")
        if not self.rules.grid >> square & 1:
            raise RuleError(f"{square_name(square)} is off the grid")

    def _fire(self, call: bytes) -> None:
        self._check_aim(call[1])
        weapon = weapon_in(call)
        if not self.rules.weapons:
            raise RuleError(f"a {WEAPON_NAMES[weapon]} needs the house rule weapons")
        if not self.armed(self.caller) & weapon:
            raise RuleError(f"the {WEAPON_NAMES[weapon]} is spent, until a ship is lost")
        volley = reach(call, self.waters[self.opponents()[0]])
        if not volley:
            raise RuleError(f"that {WEAPON_NAMES[weapon]} would call no square")
        self.volley, self.weapon, self.calls_due = volley, weapon, 0
        self.waters[self.caller].spent += bytes((weapon,))

    def _call(self, square: int) -> None:
        self._check_aim(square)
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
        struck, sunk, liars = False, [], []
        for seat, answer in self.unpack(event):
            waters = self.waters[seat]
            hits, sinkings = waters.hits, waters.sinkings
            take = Waters.take_sounding if self.weapon == events.SONAR else Waters.take
            if not take(waters, square, answer):
                liars.append(seat)
            struck |= waters.hits != hits
            if waters.sinkings is not sinkings:
                waters.spent = waters.spent[1:]  # rearming
                if not waters.afloat():
                    sunk.append(seat)
        if self.weapon != events.SONAR:
            tally.called |= 1 << square
            tally.last_call = square
            tally.shots += 1
            tally.strikes += struck
            self.calls += 1
        if struck and self.weapon == events.TORPEDO:
            self.volley = b""
        if sunk or liars:
            self.liars = self.liars + liars
            self._put_out(sunk + liars)
        if len(sunk) > 1 or (self.calls == MOST_CALLS and not self.over):
            self._end(NOBODY)
        if self.over or self.volley:
            return
        if struck and self.rules.shoot_again and not self.weapon:
            self.again, self.calls_due = True, 1
        else:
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
        self.weapon, self.again, waters = 0, False, self.waters[seat]
        waters.turns += 1
        if self.rules.salvo:
            self.calls_due = min(waters.afloat(), count(self.rules.grid ^ waters.called))

    def _end(self, winner: int) -> None:
        self.over, self.winner, self.volley, self.calls_due = True, winner, b"", 0
