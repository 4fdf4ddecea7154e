"""A match in progress on this handheld: saved as it goes, with the computer taking its turns.

A new match and a resumed one are opened alike: `restore` folds what is saved, and whatever is
still missing, be it fleets, dice or calls, comes next.
"""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.match import NOBODY, Match
from pocketfleet.rules.setup import PERSON
from pocketfleet.rules.table import Table
from pocketfleet.store.saved_match import SavedMatch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocketfleet.ai.computer import Computer
    from pocketfleet.rules.rulesets import Rules
    from pocketfleet.store.save import Save

_EVENTS_A_SLICE = 64


class Session(Table):
    """The saved match, with every seat at this handheld. Raises RuleError if it is garbled."""

    linked = False
    referee = Match

    def __init__(self, save: Save) -> None:
        self.saved = SavedMatch(save)
        setup, handheld = self.saved.setup(), self.saved.handheld()
        super().__init__(setup, self.referee(setup.rules, len(setup.seats)), handheld)
        self.store, self.log = save, save.log
        self.people = [seat for seat in self.ours if setup.seats[seat].level == PERSON]
        self.on_paper = [seat for seat in self.ours if setup.seats[seat].paper]
        self.heard: dict[int, int] = {}  # what those have said to the open call
        self.level = max(setup.seats[seat].level for seat in self.ours)  # of the best computer
        # One person against one computer player.
        self.solo = len(self.ours) == len(setup.seats) == 2 and len(self.people) == 1
        self.resumed = False  # whether the saved match had got as far as an answer
        self.beginners: list[int] = []
        self.habits = b""  # what the admiral has learnt of that person
        self.computers: dict[int, Computer] = {}  # by level
        self._thought: Iterator[bytes | None] | None = None
        self._seen = -1  # the log's length when we last looked for something to do

    def restore(self, report: Callable[[str], None]) -> Iterator[None]:
        """Fold the saved fleets and events, in slices. `report` gets a line for each new event."""
        for seat in self.ours:
            if self.saved.fleet(seat):
                self._adopt(seat, self.saved.fleet(seat))
                yield
        log, match, at, folded = self.log, self.match, 0, 0
        while at < len(log):
            event = self._saved_event(at)
            if not event:  # a guest's offer, or what no release could have written
                self.store.offered = bytes(log[at:]) + self.store.offered
                log[at:] = b""
                break
            match.apply(event)
            at, folded = at + len(event), folded + 1
            if folded % _EVENTS_A_SLICE == 0:
                yield
        self.submit(b"")
        self.resumed, self.report = match.calls > 0, report

    def unplaced(self) -> list[int]:
        """Our seats that have yet to place a fleet."""
        playing = [] if self.match.over else self.match.playing
        held = [seat for seat in playing if seat in self.ours and seat not in self.on_paper]
        return [seat for seat in held if seat not in self.fleets]

    def place(self, seat: int, fleet: Fleet) -> None:
        """Commit a seat to a fleet."""
        secret = self._salt() + fleet.spots
        self.saved.keep_fleet(seat, secret)
        self._adopt(seat, secret)

    def throw_dice(self) -> None:
        """Once every fleet is placed. On a link the host takes the dice from the seals instead."""
        if self.match.caller == NOBODY and not (self.match.over or self.linked):
            self.append(bytes((events.DICE,)) + self.chance(events.DICE).draw(events.DICE_BYTES))

    def chance(self, purpose: int) -> Chance:
        """Choices that come out the same after a power cut."""
        return Chance(self.saved.seed() + bytes((purpose,)))

    def seat_computers(self, player: Callable[[int, Rules, Chance, bytes], Computer]) -> None:
        """Have `player` make one of each level. It knows only the match, so seats can share it."""
        self._seen = -1
        for seat in self.ours:
            level = self.setup.seats[seat].level
            if level and level not in self.computers:
                computer = player(level, self.setup.rules, self.chance(seat), self.habits)
                computer.fog = (self.saved.mission() or (0, 0))[1]
                self.computers[level] = computer

    def unseat_computers(self) -> None:
        """Give back their memory. They need none of it to take the match up again."""
        self.computers, self._thought = {}, None

    def may_call(self) -> bool:
        """Whether it is for one of our seats to call now."""
        return self.match.calls_due > 0 and self.match.caller in self.ours

    def call(self, squares: bytes | bytearray) -> None:
        """Make the caller's volley."""
        self.submit(events.calls_for(squares))

    def asked(self) -> int:
        """A seat on paper whose answer to the open call has yet to be entered, or NOBODY."""
        match = self.match
        for seat in self.on_paper:
            if seat in match.playing and seat != match.caller and match.awaits_answers():
                fresh = not match.waters[seat].answered >> match.volley[0] & 1
                if seat not in self.heard and (fresh or match.weapon == events.SONAR):
                    return seat
        return NOBODY

    def answer(self, seat: int) -> int:
        """What one of our seats says to the open call. On paper, it is what has been heard."""
        if seat not in self.on_paper:  # super() is slow, and Continue asks for every saved call
            return self.match.true_answer(seat, self.fleets[seat])
        return self.heard.get(seat, self.match.waters[seat].answer_at(self.match.volley[0]))

    def submit(self, offer: bytes) -> None:
        """Get our events into the log, and then the answers that they call for."""
        for event in events.events_in(offer):
            self.append(event)
        while self.match.awaits_answers() and self.asked() == NOBODY:
            self.append(self._answers())

    def resign(self, seat: int) -> None:
        """Put a seat out, if it is still in."""
        if seat in self.match.playing and not self.match.over:
            self.submit(bytes((events.RESIGN | seat,)))

    def step(self) -> bool:
        """Give a computer player a slice of thought, and say whether there was one to give."""
        if self._seen != len(self.log):
            self._seen, self._thought = len(self.log), None
            level = self.setup.seats[self.match.caller].level
            if self.may_call() and level in self.computers:
                self._thought = self.computers[level].turn(self.match)
        if self._thought is None:
            return False
        offer = next(self._thought)
        if offer is not None:
            self._thought = None
            self.submit(offer)
        return True

    def held_up(self, now: int) -> bool:
        """Whether the match cannot go on for want of another handheld."""
        return False

    def weak(self, now: int) -> bool:
        """Whether some other handheld cannot be heard."""
        return False

    def needed(self, now: int) -> bool:
        """Whether others would be left waiting if this handheld were switched off."""
        return False

    def droppable(self) -> list[int]:
        """The seats at other handhelds that this one may put out."""
        return []

    def next_match_id(self) -> bytes:
        """The id of a rematch, which it needs only on several handhelds."""
        return b""

    def _salt(self) -> bytes:
        """What goes before a fleet to keep its seal from being guessed; here there is no seal."""
        return b""

    def _adopt(self, seat: int, secret: bytes) -> None:
        rules = self.setup.rules
        self.fleets[seat] = Fleet(rules, secret[-2 * len(rules.ships) :])

    def _saved_event(self, at: int) -> bytes:
        """The event that belongs at this place in the log."""
        log = self.log
        if log[at] != events.ANSWERS and self.match.awaits_answers() and not self.on_paper:
            answers = self._answers()
            log[at:at] = answers
            return answers
        return events.event_at(log, at)

    def _answers(self) -> bytes:
        return self.match.pack(list(map(self.answer, self.match.opponents())))

    def _keep(self, event: bytes) -> None:
        self.store.add_event(event)
        self.heard.clear()
