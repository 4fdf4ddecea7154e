"""The host's end of a match: it orders the events, and asks one guest at a time to reply."""

from __future__ import annotations

from pocketfleet.link import frames
from pocketfleet.link.party import LINGER_MS, Party
from pocketfleet.rules import events
from pocketfleet.rules.events import RuleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.link.wire import Wire
    from pocketfleet.rules.chance import Chance
    from pocketfleet.rules.table import Table

_HOP_MS = 15  # more for each handheld that has to pass the frame on
_PATIENCE_JITTER_MS, _BEAT_JITTER_MS = 60, 100  # so that two tables in one place fall out of step
_LONGEST_WAIT_MS = 60_000  # that adds to a guest's claim to be asked, which stays a small int
_MOST_ANSWER = (0, 18, 31)  # by version; a higher one is ignored


class _Guest:
    """What the host knows of another handheld."""

    def __init__(self, number: int, seats: list[int]) -> None:
        self.number = number
        self.seats = seats
        self.position = -1  # how much of the log it has; unknown at first
        self.asked_at = self.sent = 0  # when it last had a LOG, and where the events in it ended
        self.silent_since = -1  # from the first LOG that it has not answered
        self.tries = 0  # LOGs since it last got further
        self.on_cable = False


class Host(Party):
    """Handheld 0. A guest that asks with one of the `tokens` is sent the set-up."""

    quick_tries = 5  # then a guest that gets no further is asked only at heartbeats

    def __init__(self, table: Table, match_id: bytes, wires: list[Wire], chance: Chance) -> None:
        super().__init__(table, match_id, wires, chance)
        seats = table.setup.seats
        self.guests = [
            _Guest(number, [n for n, seat in enumerate(seats) if seat.handheld == number])
            for number in range(1, max(seat.handheld for seat in seats) + 1)
        ]
        self._answers: dict[int, int] = {}  # to the open call, by seat
        self._asked: _Guest | None = None
        self._patience_ms = self._beat_at = 0
        self._settled = (-1, 0)  # the log's length and our fleets' number at the last `_settle`
        self._hurry = False  # whether any guest may be behind, or owe something

    def submit(self, offer: bytes) -> None:
        """Append our volley, or anybody's resignation."""
        for event in events.events_in(offer):
            self.table.append(event)

    def hear(self, wire: Wire, frame: bytes, now: int) -> bool:
        """Take a frame, and say whether it was one of this match's."""
        kind, body = frames.parse(self.match_id, frame)
        if kind == frames.JOIN and len(body) > frames.TOKEN_BYTES:
            self._seat_latecomer(wire, body[: frames.TOKEN_BYTES], now)
        elif kind == frames.DIFFER:
            self.differs = True
        elif kind == frames.REPLY and len(body) > frames.PLACE_BYTES:
            if 0 < body[0] <= len(self.guests):
                self._take_reply(self.guests[body[0] - 1], wire, body[1:], now)
        else:
            return False
        return True

    def speak(self, now: int) -> None:
        """Add what is due to the log, and ask the next guest."""
        self.note_progress(now)
        if self._settled[0] != len(self.table.log) or self._settled[1] != len(self.commitments):
            self._settle()
        cable, infrared = self.wires
        if cable.medium.rota:
            self._hurry = self._hurry and cable.medium.rota(self, now)
            if now >= self._beat_at:
                self._ask_next(now)
            return
        if self._asked:
            quiet_ms = min(cable.quiet_ms(now), infrared.quiet_ms(now))
            if self._asked.on_cable:
                quiet_ms = now - self._asked.asked_at  # whatever else is on the air
            if quiet_ms < self._patience_ms and now - self._asked.asked_at < self.pace.heartbeat_ms:
                return
            self._asked.on_cable = False
            self._asked = None
        if self._hurry or now >= self._beat_at:
            self._ask_next(now)

    def lost(self, now: int) -> int:
        """A bit for each handheld that has fallen silent."""
        lost, long_ago = 0, now - self.pace.lost_ms + self.pace.heartbeat_ms
        for guest in self.guests:
            if 0 <= guest.silent_since < long_ago and guest.tries > 2:
                lost |= 1 << guest.number
        return lost

    def needed(self, now: int) -> bool:
        """Whether others would be left waiting if this handheld were switched off."""
        lost = self.lost(now)
        behind = any(self.urgency(each) and not lost >> each.number & 1 for each in self.guests)
        return not self.match.over or (behind and now - self.moved_at < LINGER_MS)

    def awaited(self, now: int) -> list[int]:
        """The seats at other handhelds from which something is due at once."""
        return [seat for seat in self.owing() if seat not in self._answers]

    def cut_off(self, now: int) -> bool:
        """Whether every guest has fallen silent."""
        return self.lost(now) == (2 << len(self.guests)) - 2

    def _seat_latecomer(self, wire: Wire, token: bytes, now: int) -> None:
        size, body = frames.TOKEN_BYTES, token + b"\0"
        for guest in self.guests:
            if self.tokens[(guest.number - 1) * size : guest.number * size] == token:
                body = token + bytes((guest.number,)) + self.start
        wire.send(self.frame(frames.START, body), now)

    def _take_reply(self, guest: _Guest, wire: Wire, body: bytes, now: int) -> None:
        log = self.table.log
        position, length = self.position_of(body[: frames.PLACE_BYTES]), len(log)
        self.differs |= position > length
        if guest is self._asked:
            self._asked = None
        if position != guest.position or guest.silent_since < 0 or not self.urgency(guest):
            guest.tries = 0
        if 0 <= guest.position < position:
            self.moved_at = now
        guest.position, guest.silent_since, self.pace = position, -1, wire.medium
        if not wire.medium.is_shared:
            guest.on_cable = True
            wire.discard()  # passed on, the reply would hold our answer back until the next pass
        self._hurry = True
        if not self.differs:
            for event in events.events_in(body, frames.PLACE_BYTES):
                self._take_offer(guest.seats, event, position == length)
            self._settle()

    def _take_offer(self, seats: list[int], event: bytes, current: bool) -> None:
        """Calls and answers mean something only at the place in the log where they were made."""
        kind, seat = event[0] & events.KIND, event[0] & events.SEAT
        if kind == events.DICE or (self.match.caller if kind == events.CALL else seat) not in seats:
            return
        if kind == events.ANSWERS:
            rules = self.match.rules
            most = events.SUNK if rules.most_players > 2 else _MOST_ANSWER[rules.version]
            if current and self.seals.owed(seat) == kind and event[1] <= most:
                self._answers[seat] = event[1]
        elif current or kind != events.CALL:
            try:
                self.table.append(event)
            except RuleError:
                pass  # a repeat, or an illegal event

    def _settle(self) -> None:
        """Append all that needs no more from anybody: our own part, the dice, complete answers."""
        match, table = self.match, self.table
        length = -1
        while length != len(table.log):
            length = len(table.log)
            if not match.awaits_answers():
                self._answers = {}
            for event in self.owed():
                self._take_offer(table.ours, event, True)
            dice = self.seals.dice()
            if dice:
                table.append(dice)
            elif match.awaits_answers() and all(n in self._answers for n in match.opponents()):
                table.append(match.pack([self._answers[seat] for seat in match.opponents()]))
                self._answers = {}
        self._settled, self._hurry = (length, len(self.commitments)), True

    def urgency(self, guest: _Guest) -> int:
        """2 if the match waits for what a guest can give at once, 1 if it is behind, else 0."""
        for seat in guest.seats:
            if self.seals.owed(seat) not in (None, events.SEAL) and seat not in self._answers:
                return 2
        return int(guest.position != len(self.table.log))

    def _ask_next(self, now: int) -> None:
        chosen, best = None, 0
        for guest in self.guests:
            urgency, waited = self.urgency(guest), min(now - guest.asked_at + 1, _LONGEST_WAIT_MS)
            if urgency and guest.tries < self.quick_tries:
                claim = (urgency << 20) + waited
            elif now < self._beat_at:
                continue
            else:
                claim = waited * (4 if urgency or guest.silent_since >= 0 else 1)
            if claim > best:
                chosen, best = guest, claim
        self._hurry = chosen is not None
        if chosen:
            self.ask(chosen, now)

    def ask(self, guest: _Guest, now: int) -> None:
        """Send a guest the next part of the log that it lacks, which also asks it to reply."""
        log, lost = self.table.log, self.lost(now)
        if lost >> guest.number & 1:
            guest.position = -1  # so that it gets bare heartbeats, which leave the air free
        start = guest.position if 0 <= guest.position < len(log) else len(log)
        body = bytes((lost << 2 | guest.number,)) + frames.place_in(log, start)
        cable, infrared = self.wires
        # Where bytes are lost, a second try is half as long, and so likelier to get through.
        most = frames.MOST_EVENT_BYTES >> (guest.tries > 0 and not cable.medium.is_far)
        guest.sent = min(len(log), start + most) if start < len(log) else 0
        frame = self.frame(frames.LOG, body + log[start : start + most])
        cable.send(frame, now)
        if not all(other.on_cable for other in self.guests):
            infrared.send(frame, now)
        self._asked, guest.asked_at = guest, now
        guest.tries += 1
        if guest.silent_since < 0:
            guest.silent_since = now
        round_ms = self.pace.reply_ms + _HOP_MS * len(self.guests)
        self._patience_ms = round_ms + self.chance.below(_PATIENCE_JITTER_MS)
        earliest = now + self.pace.heartbeat_ms - _BEAT_JITTER_MS // 2
        self._beat_at = earliest + self.chance.below(_BEAT_JITTER_MS)
