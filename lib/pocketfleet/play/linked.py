"""A session whose other seats are on other handhelds."""

from __future__ import annotations

import os

from pocketfleet.link import frames
from pocketfleet.link.seals import SALT_BYTES, SealedMatch, promises
from pocketfleet.play.session import Session
from pocketfleet.rules import events
from pocketfleet.rules.match import NOBODY
from pocketfleet.rules.table import Table
from pocketfleet.store.archive import LINK, Archive
from pocketfleet.store.journal import MATCH, RETRACT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.link.party import Party
    from pocketfleet.play.port import Port
    from pocketfleet.rules.setup import Setup


def rematch_ticket(archive: Archive) -> bytes:
    """The next match's ticket: its id, our handheld's number, and on a host the guests' tokens."""
    ticket = archive.get(LINK)
    return frames.rematch_id(ticket[: frames.ID_BYTES]) + ticket[frames.ID_BYTES :]


class LinkedSession(Session):
    """A guest saves its volley as if it were in the log, and takes it back if it never gets in."""

    def __init__(self, archive: Archive, setup: Setup, port: Port) -> None:
        ticket = archive.get(LINK)
        match_id, handheld = ticket[: frames.ID_BYTES], ticket[frames.ID_BYTES]
        table = Table(setup, SealedMatch(setup.rules, len(setup.seats)), handheld)
        super().__init__(archive, setup, table)
        self.port, port.talker = port, None
        self.party: Party
        self._offered = b""
        # A handheld is only ever one of the two, and each takes heap.
        chance = self.chance(events.SEAL)
        if handheld:
            from pocketfleet.link.guest import Guest

            self.party = Guest(table, match_id, port.wires, chance)
        else:
            from pocketfleet.link.host import Host

            tokens = ticket[frames.ID_BYTES + 1 :]
            self.party = Host(table, match_id, port.wires, chance, tokens, archive.get(MATCH))

    def start(self, report: Callable[[str], None]) -> None:
        """Only now, with the saved match folded, does it talk."""
        super().start(report)
        if self._offered:
            self.party.submit(self._offered)
        self.port.talker = self.party

    def may_call(self) -> bool:
        """Whether one of our seats has squares to call that it has not yet offered."""
        return super().may_call() and not self._offered

    def awaited(self, now: int) -> int:
        """A seat that the match needs and whose handheld has fallen silent, or NOBODY."""
        lost = self.party.lost(now)
        if lost & 1:
            return 0
        for seat in self.match.playing:
            if lost >> self.setup.seats[seat].handheld & 1:
                return seat
        return NOBODY

    def salt(self) -> bytes:
        """Fresh for each fleet."""
        return os.urandom(SALT_BYTES)

    def adopt(self, seat: int, secret: bytes) -> None:
        """Take a fleet, and work out its promises."""
        super().adopt(seat, secret)
        self.party.promises[seat] = promises(self.party.match_id, seat, secret)

    def append(self, event: bytes) -> None:
        """A guest's own calls at the very end of the saved events may not have reached the host."""
        if event[0] == events.CALL and self.table.handheld and self.match.caller in self.table.ours:
            self._offered += event
        else:
            for call in events.events_in(self._offered):
                self.table.append(call)
            self._offered = b""
            self.table.append(event)

    def _submit(self, offer: bytes) -> None:
        if self.table.handheld and offer[0] == events.CALL:
            for event in events.events_in(offer):
                self.archive.add_event(event)
            self._offered = offer
        self.party.submit(offer)

    def _save(self, event: bytes) -> None:
        if self._offered.startswith(event):
            self._offered = self._offered[len(event) :]
            return
        if self._offered:
            self.archive.append(RETRACT, bytes((len(self._offered),)))
            self._offered = b""
        self.archive.add_event(event)
