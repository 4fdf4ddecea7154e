"""A match in progress on this handheld: saved as it goes, with the computer taking its turns."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.match import Match
from pocketfleet.rules.setup import ADMIRAL, PERSON, Setup
from pocketfleet.rules.table import Table
from pocketfleet.store.archive import SEED, Archive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocketfleet.ai.computer import Computer


class Session:
    """The saved match. `opening` brings it as far as the first call, or to where it had got."""

    def __init__(self, archive: Archive, setup: Setup, table: Table | None = None) -> None:
        self.archive, self.setup = archive, setup
        self.table = table or Table(setup, Match(setup.rules, len(setup.seats)))
        self.match = self.table.match
        self.people: list[int] = []
        self.level = PERSON  # of the best computer player here
        for seat in self.table.ours:
            self.level = max(self.level, setup.seats[seat].level)
            if setup.seats[seat].level == PERSON:
                self.people.append(seat)
        # One person against one computer player.
        self.solo = len(self.table.ours) == len(setup.seats) == 2 and len(self.people) == 1
        self.habits = b""  # what the admiral has learnt of that person
        self.computers: dict[int, Computer] = {}
        self._thought: Iterator[bytes | None] | None = None
        self._seen = -1  # the log's length when we last looked for something to do

    def salt(self) -> bytes:
        """What goes before a fleet to keep its seal from being guessed; here there is no seal."""
        return b""

    def adopt(self, seat: int, secret: bytes) -> None:
        """Take one of our fleets, as it is saved: any salt, and then its spots."""
        rules = self.setup.rules
        self.table.fleets[seat] = Fleet(rules, secret[-2 * len(rules.ships) :])

    def append(self, event: bytes) -> None:
        """Take an event, as it is saved, and give the answers that it calls for."""
        table, match = self.table, self.match
        table.append(event)
        while match.awaits_answers():
            table.append(match.pack(list(map(table.answer, match.opponents()))))

    def start(self, report: Callable[[str], None]) -> None:
        """From now on, events are new: they are saved, and `report` gets their commentary."""
        self.table.save, self.table.report = self._save, report

    def chance(self, purpose: int) -> Chance:
        """Choices that come out the same after a power cut."""
        return Chance(self.archive.get(SEED) + bytes((purpose,)))

    def unseat_computers(self) -> None:
        """Give back their memory. They need none of it to take the match up again."""
        self.computers, self._thought = {}, None

    def seat_computers(self) -> None:
        """Load the computer players that this match needs, unless they are seated."""
        if self.computers:
            return
        self._seen = -1
        for seat in self.table.ours:
            level = self.setup.seats[seat].level
            if level == ADMIRAL:
                from pocketfleet.ai.admiral import Admiral

                self.computers[seat] = Admiral(self.setup.rules, self.chance(seat), self.habits)
            elif level != PERSON:
                from pocketfleet.ai.computer import Computer

                self.computers[seat] = Computer(level, self.setup.rules, self.chance(seat))

    def may_call(self) -> bool:
        """Whether it is for one of our seats to call now."""
        return self.match.calls_due > 0 and self.match.caller in self.table.ours

    def call(self, squares: bytes | bytearray) -> None:
        """Make the caller's volley."""
        offer = b""
        for square in squares:
            offer += bytes((events.CALL, square))
        self._submit(offer)

    def resign(self, seat: int) -> None:
        """Put a seat out, if it is still in."""
        if seat in self.match.playing and not self.match.over:
            self._submit(bytes((events.RESIGN | seat,)))

    def step(self) -> bool:
        """Give a computer player a slice of thought, and say whether there was one to give."""
        if self._seen != len(self.table.log):
            self._seen, self._thought = len(self.table.log), None
            if self.may_call() and self.match.caller in self.computers:
                self._thought = self.computers[self.match.caller].volley(self.match)
        if self._thought is None:
            return False
        squares = next(self._thought)
        if squares is not None:
            self._thought = None
            self.call(squares)
        return True

    def _submit(self, offer: bytes) -> None:
        for event in events.events_in(offer):
            self.append(event)

    def _save(self, event: bytes) -> None:
        if event[0] != events.ANSWERS:  # the saved fleets give those again
            self.archive.add_event(event)
