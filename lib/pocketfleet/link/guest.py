"""A guest's end of a match: it copies the host's log, checks it, and offers its own part."""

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

_CLEAR_MS = 35  # of silence, so as not to talk over a guest that the host has just asked
_MOST_REFUSALS = 8  # a host that insists on an event that we refuse will never agree with us


class Guest(Party):
    """Any handheld but the host."""

    def __init__(self, table: Table, match_id: bytes, wires: list[Wire], chance: Chance) -> None:
        super().__init__(table, match_id, wires, chance)
        self.volley = b""  # our CALL events, saved, that are not yet in the log
        self._resignations = b""
        self._heard_at = self._cable_heard_at = -1
        self._lost_to_host = self._refusals = self._fleets_offered = 0

    def submit(self, offer: bytes) -> None:
        """Repeat our volley, or a resignation, until it is in the log."""
        self._length = -1  # a wait starts now
        if events.is_call(offer):
            self.volley += offer
        else:
            self._resignations += offer
        self.speak_at = 0

    def hear(self, wire: Wire, frame: bytes, now: int) -> bool:
        """Take a frame, and say whether it was one of this match's."""
        kind, body = frames.parse(self.match_id, frame)
        if kind == frames.GARBLED:
            return self._hear_of_rematch(wire, frame, now)
        if kind not in (frames.LOG, frames.DIFFER) or len(body) <= frames.PLACE_BYTES:
            return False
        # The first byte has a bit for each guest that the host has lost, over three that name one.
        self._heard_at, self._lost_to_host = now, body[0] >> 3 << 1
        self.pace = wire.medium
        if not wire.medium.is_shared:
            self._cable_heard_at = now
        position = self.position_of(body[1 : 1 + frames.PLACE_BYTES])
        self.differs |= kind == frames.DIFFER
        # Out of step, frames are being lost. A fleet is long, so the reply then goes without it.
        is_brief = self.match.over and wire.medium.is_shared and position != len(self.table.log)
        if not self.differs:
            self._copy(position, body[1 + frames.PLACE_BYTES :])
        if body[0] & 7 == self.table.handheld:
            wire.send(self._reply(now, is_brief), now)
        return True

    def speak(self, now: int) -> None:
        """Send what a person has just done at once. All else waits until the host asks for it."""
        self.note_progress(now)
        if self._heard_at < 0:
            self._heard_at = now
        if self._fleets_offered != len(self.commitments):
            self._fleets_offered, self.speak_at = len(self.commitments), 0
        if not 0 <= self.speak_at <= now:
            return
        on_cable = self._cable_heard_at >= 0 and now - self._cable_heard_at < self.pace.lost_ms // 2
        cable, infrared = self.wires
        if on_cable or infrared.quiet_ms(now) >= _CLEAR_MS:
            frame = self._reply(now)
            cable.send(frame, now)
            if not on_cable:
                infrared.send(frame, now)

    def lost(self, now: int) -> int:
        """A bit for each handheld that has fallen silent."""
        if self._heard_at >= 0 and now - self._heard_at > self.pace.lost_ms:
            return 1
        return self._lost_to_host & ~(1 << self.table.handheld)

    def needed(self, now: int) -> bool:
        """Whether the others still need our answers, or our fleets to check them by."""
        if self.differs or self.unknown or self.rematch_id or self.lost(now) & 1:
            return False
        return not self.match.over or (bool(self.owed()) and now - self.moved_at < LINGER_MS)

    def awaited(self, now: int) -> list[int]:
        """Only the host knows who has answered, so these are the likeliest; seat 0 is its own."""
        lost, seats, owing = self.lost(now), self.table.setup.seats, self.owing()
        if self.offering() or (lost & 1 and owing):
            return [0]
        silent = [seat for seat in owing if lost >> seats[seat].handheld & 1]
        return silent or owing or ([0] if self.owed() else [])

    def offering(self) -> bool:
        """Whether something that a person did here has yet to reach the log."""
        return bool(self.volley or self._resignations) and not self.match.over

    def cut_off(self, now: int) -> bool:
        """Whether we cannot hear the host, or it cannot hear us."""
        return bool(self.lost(now) & 1 or self._lost_to_host >> self.table.handheld & 1)

    def _hear_of_rematch(self, wire: Wire, frame: bytes, now: int) -> bool:
        """One that sits a rematch out follows the ids, so that it can join the one after."""
        latest = self.rematch_id or self.match_id
        for match_id in (latest, frames.rematch_id(latest)):
            kind, body = frames.parse(match_id, frame)
            if kind == frames.LOG and body:
                self.rematch_id, self._heard_at = match_id, now
                if body[0] & 7 == self.table.handheld:  # here, but not yet begun
                    here = bytes((self.table.handheld,)) + frames.place_in(bytearray(), 0)
                    wire.send(frames.build(match_id, frames.REPLY, here, frame[0] >> 4), now)
                return True
        return False

    def _copy(self, position: int, data: bytes) -> None:
        log = self.table.log
        if position > len(log):
            return
        known = min(len(log) - position, len(data))
        if log[position : position + known] != data[:known]:
            self.differs = True
            return
        for event in events.events_in(data, known):
            try:
                self._refuse_forgery(event)
                self.table.append(event)
            except RuleError:
                self._refusals += 1
                self.differs = self._refusals >= _MOST_REFUSALS
                return
            self._refusals = 0
            # Anything else in place of our call is a resignation, after which we call afresh.
            self.volley = self.volley[2:] if events.is_call(event) else b""
            known += len(event)
        if known < len(data) and not events.event_length(data[known]):
            self.unknown = data[known]

    def _refuse_forgery(self, event: bytes) -> None:
        """Only a resignation may be written in our name by the host, when it drops us."""
        match, ours = self.match, self.table.ours
        if events.is_call(event):
            is_true = match.caller not in ours or event == self.volley[:2]
        elif event[0] == events.ANSWERS and match.awaits_answers():
            # Five answers pack into less than 3**5.
            is_true = event[1] < 3**5 and all(
                seat in self.commitments and answer == self.table.answer(seat)
                for seat, answer in match.unpack(event)
                if seat in ours
            )
        else:
            is_true = event[0] < events.SEAL or event[0] & events.SEAT not in ours
            is_true = is_true or event in self.owed()
        if not is_true:
            raise RuleError("we did not write that")

    def _reply(self, now: int, is_brief: bool = False) -> bytes:
        match, log = self.match, self.table.log
        self._resignations = bytes(
            event for event in self._resignations if event & events.SEAT in match.playing
        )
        offer = b"" if match.over else self.volley + self._resignations
        for event in () if is_brief else self.owed():
            if len(offer) + len(event) <= frames.MOST_EVENT_BYTES:
                offer += event
        again = offer and offer[0] & events.KIND in (events.CALL, events.RESIGN, events.SEAL)
        retry_ms = self.pace.retry_ms
        self.speak_at = now + retry_ms + self.chance.below(retry_ms) if again else -1
        body = bytes((self.table.handheld,)) + frames.place_in(log, len(log)) + offer
        return self.frame(frames.REPLY, body)
