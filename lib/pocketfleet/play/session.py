"""A match in progress on this handheld, saved as it goes.

It asks each seat's occupant for whatever is due, and knows no more of them than `Occupant` says.
"""

from __future__ import annotations

from pocketfleet.play.referee import new_match
from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.match import NOBODY
from pocketfleet.rules.table import Table
from pocketfleet.seats.computer_seat import ComputerSeat
from pocketfleet.seats.occupant import Occupant
from pocketfleet.words import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from pocketfleet.play.plan import Plan
    from pocketfleet.store.save import Save


class Session(Table):
    """It starts with people and computer players. A part's `seat` hook puts in its own kind."""

    is_shared = False  # with other handhelds, which play on whatever this one is showing
    answer_ms = 0  # for how long an animation may go on, to hide the wait for an answer

    def __init__(self, save: Save, plan: Plan) -> None:
        setup, handheld = plan.setup, plan.ticket.handheld if plan.ticket else 0
        super().__init__(setup, new_match(setup.rules, len(setup.seats)), handheld)
        self.store, self.plan, self.log = save, plan, save.log
        self.occupants = [ComputerSeat() if seat.level else Occupant() for seat in setup.seats]
        self.people = [seat for seat in self.ours if not setup.seats[seat].level]
        # One person against one computer player.
        self.is_solo = len(self.ours) == len(setup.seats) == 2 and len(self.people) == 1
        self.rival = plan.sitters[1 - self.people[0]] if self.is_solo else None
        self.names = plan.names
        self.left_out: list[int] = []  # the seats that are to sit a rematch out
        self.studies: dict[int, object] = {}  # what each level of computer player has prepared
        self._thought: Iterator[bytes | None] | None = None
        self._seen = -1  # the log's length when we last looked for a computer player's turn

    def chance(self, purpose: int) -> Chance:
        """Random choices that come out the same after a power cut. Each purpose has its own."""
        return Chance(self.plan.seed + bytes((purpose,)))

    def secret_for(self, fleet: Fleet) -> bytes:
        """What is saved of a fleet."""
        return bytes(fleet.spots)

    def adopt(self, seat: int, secret: bytes) -> None:
        """Take up a fleet that has been saved."""
        rules = self.setup.rules
        self.fleets[seat] = Fleet(rules, secret[-2 * len(rules.ships) :])

    def is_unconfirmed(self, at: int) -> bool:
        """Whether the saved events from an offset on were only offered."""
        return False

    def begin(self) -> None:
        """Go on from the saved events, once those have been folded."""
        self.submit(b"")

    def throw_dice(self) -> None:
        """Settle who calls first, once every fleet is placed."""
        if self.match.caller == NOBODY and not self.match.over:
            self.append(bytes((events.DICE,)) + self.chance(events.DICE).draw(events.DICE_BYTES))

    def may_call(self) -> bool:
        """Whether it is for one of our seats to call now."""
        match = self.match
        return match.calls_due > 0 and match.caller in self.ours and not self.store.offered

    def wanted(self, now: int) -> int:
        """A seat that the match cannot go on without, or NOBODY."""
        for seat in range(len(self.occupants)):
            if self.occupants[seat].holds_up(self.match, seat, now):
                return seat
        return NOBODY

    def call(self, squares: bytes | bytearray) -> None:
        """Make the caller's volley."""
        self.submit(events.calls_for(squares))

    def resign(self, seat: int) -> None:
        """Put a seat out, if it is still in."""
        if seat in self.match.playing and not self.match.over:
            self.submit(bytes((events.RESIGN | seat,)))

    def why_out(self, seat: int) -> str:
        """A headline for a seat that has been put out."""
        return phrase("Resigned")

    def submit(self, offer: bytes) -> None:
        """Get our events into the log, and then as many answers as are known."""
        for event in events.events_in(offer):
            self.append(event)
        answers = self.answers()
        while answers:
            self.append(answers)
            answers = self.answers()

    def answers(self) -> bytes:
        """The ANSWERS event for the open call, if there is one and every answer is known."""
        match, answers = self.match, []
        for seat in match.opponents() if match.awaits_answers() else ():
            answer = self.occupants[seat].answer(match, seat, self.fleets.get(seat))
            if answer is None:
                return b""
            answers.append(answer)
        return match.pack(answers) if answers else b""

    def step(self) -> bool:
        """Give a computer player a slice of thought, and say whether there was one to give."""
        if self._seen != len(self.log):
            self._seen, self._thought = len(self.log), None
            if self.may_call():
                self._thought = self.occupants[self.match.caller].think(self.match)
        if self._thought is None:
            return False
        offer = next(self._thought)
        if offer is not None:
            self._thought = None
            self.submit(offer)
        return True

    def think_again(self) -> None:
        """Drop any thought that has been begun, since the computer players have changed."""
        self._seen, self._thought = -1, None

    def next_match_id(self) -> bytes:
        """What other handhelds will know a rematch by."""
        return b""

    def keep(self, event: bytes) -> None:
        self.store.add_event(event)
