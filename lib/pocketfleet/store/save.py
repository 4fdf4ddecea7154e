"""All that the handheld remembers: values by key, and the events of the latest match.

The journal is folded into memory once, at the start. From then on every change goes through this
one object, which writes it to the journal first. Only `erase` can lose anything to a power cut, so
a match begins only with room for its longest course without repeated calls.
"""

from __future__ import annotations

from pocketfleet.rules.events import ANSWERS, events_in
from pocketfleet.store.journal import (
    EVENT,
    HEADER,
    NEWER,
    RETRACT,
    SHORT_KINDS,
    SIZE,
    VALUES,
    Journal,
    event_record,
    record_size,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from pocketfleet.rules.setup import Setup
    from pocketfleet.store.memory import Memory

# Keys that outlive a match. Those from HABITS on are the first of sixteen or more.
SETTINGS, NAMES, LAST_SETUP, LAST_LINK_SETUP, LAST_CUSTOM = range(5)
REWRITING = 0x0F  # there only during an erase: the last key in each sixteen that is to follow
HABITS = 0x10  # plus the grid's size
SCORES = 0x20  # plus a slot
PLAYER = 0x40  # plus a player's slot, as are the next two
PLAYER_NAME = 13  # where the name is in that value
CAREER = 0x48
OWN_HABITS = 0x50
# Keys of the latest match. Setting MATCH forgets the others, and all events.
MATCH = 0x80
FLAGS = 0x81
SEED = 0x82
LINK = 0x83  # the match's id, our handheld's number, and on a host the guests' tokens
LINK_HANDHELD = 4  # where that number is
PEOPLE = 0x84  # the full names of those at this handheld, which a link may have shortened
SERIES = 0x85  # each seat's wins in this run of rematches
MISSION = 0x86  # its number, and how thick the fog is
FLEET = 0x90  # plus a seat

# The bits of FLAGS.
HINTED = 1
SCORED = 2
CLOSED = 4
HEARD = 8  # some answers come from paper
DISPUTED = 16  # and the winner's do not agree with its fleet
# SETTINGS has a byte for each, so that a later version can add more at the end.
SOUND, LED, SCREEN, LEARNING, PACE = range(5)
CHOICES = b"\x02\x04\x03\x02\x02"
_DEFAULTS = b"\x01\x02\x01\x01\x00"
_FIRST_ROSTER = 178  # bytes: the names of format 1 become players when a match is first counted


class Save:
    """Over a newer version's data it works in memory alone."""

    def __init__(self, memory: Memory) -> None:
        self.journal = Journal(memory)
        self.before_erase: Callable[[], None] | None = None
        # Emptied, a bytearray keeps its room. This is the one large block that the game needs,
        # for the log and for erasing, so it is taken before the heap is in pieces.
        self.log = bytearray(SIZE)
        self.offered = b""  # a guest's calls that are saved, but not yet in the host's log
        self._outgrown = False  # whether the match has become too long for the journal
        self.reload()

    def reload(self) -> None:
        """Go by what the journal holds."""
        self.values: dict[int, bytes] = {}
        self._forget_match()
        for kind, payload in self.journal.records():
            if kind < SHORT_KINDS:
                self.log.append(kind << 4)
            if kind < SHORT_KINDS or kind == EVENT:
                self.log.extend(payload)
            elif kind == VALUES:
                self._take(payload)
            elif kind == RETRACT:
                self._cut(payload)

    def get(self, key: int) -> bytes:
        """A value, which is empty if it was never put."""
        return self.values.get(key, b"")

    def setting(self, which: int) -> int:
        """A preference, from 0 up."""
        saved = self.get(SETTINGS)
        return (saved if which < len(saved) else _DEFAULTS)[which] % CHOICES[which]

    def flagged(self, flag: int) -> int:
        """Whichever of these flags the match has."""
        return sum(self.get(FLAGS)) & flag

    def has_match(self) -> bool:
        """Whether there is a match to continue."""
        return MATCH in self.values and not self.flagged(CLOSED)

    def keeps_match(self) -> bool:
        """Whether the match would still be there after switching off."""
        return not (self._outgrown or self.journal.health == NEWER)

    def put(self, values: dict[int, bytes]) -> None:
        """Save values, all or none of them; an empty one is forgotten."""
        keys = [key for key in sorted(values) if values[key] != self.get(key) or MATCH in values]
        if keys:
            payload = b"".join(_item(key, values[key]) for key in keys)
            self._append(VALUES, payload)
            self._take(payload)

    def flag(self, flags: int, values: dict[int, bytes] | None = None, on: bool = True) -> None:
        """Set or clear flags on the match, together with any values that must go with them."""
        values = values or {}
        values[FLAGS] = bytes((self.flagged(0xFF ^ flags) | (flags if on else 0),))
        self.put(values)

    def step_setting(self, which: int, step: int = 1) -> None:
        """Save the next or the previous choice for a preference."""
        values = bytearray(self.setting(n) for n in range(len(CHOICES)))
        values[which] = (values[which] + step) % CHOICES[which]
        self.put({SETTINGS: bytes(values)})

    def begin_match(
        self, setup: Setup, seed: bytes, extras: dict[int, bytes] | None = None
    ) -> None:
        """Replace the match. The seed decides the dice and the computer's fleet."""
        values = {key: value for key, value in (extras or {}).items() if value}
        values.update({MATCH: setup.encode(), SEED: seed})
        if any(seat.paper for seat in setup.seats):
            values[FLAGS] = bytes((HEARD,))
        listed = any(PLAYER <= key < CAREER for key in self.values)
        if self.journal.free() < room_for(setup, values) + (0 if listed else _FIRST_ROSTER):
            self._forget_match()
            self.erase()
        self.put(values)

    def add_event(self, event: bytes) -> None:
        """Save an event, and add it to the log. Any but the one offered takes the offer back."""
        if self.offered.startswith(event):
            self.offered = self.offered[len(event) :]
        else:
            if self.offered:
                self._append(RETRACT, len(self.offered).to_bytes(2, "little"))
                self.offered = b""
            if self._is_kept(event):
                self._append(*event_record(event))
        self.log.extend(event)

    def offer(self, calls: bytes) -> None:
        """Save a guest's calls before they are sent, so that a power cut cannot unsay them."""
        for call in events_in(calls):
            self._append(*event_record(call))
            self.offered += call

    def take_as_offered(self, start: int) -> None:
        """The journal cannot tell an offer from the log. Move the log's end to where it belongs."""
        self.offered = bytes(self.log[start:]) + self.offered
        self.log[start:] = b""

    def fill_in(self, at: int, answers: bytes) -> None:
        """Put into the log an ANSWERS event that the journal left out."""
        self.log[at:at] = answers

    def take_back(self, start: int, at: int = 0, answers: bytes = b"") -> None:
        """Drop the log from an offset on, and with that perhaps put other answers at another."""
        payload = (len(self.log) - start).to_bytes(2, "little")
        if answers:
            payload += (at + 1).to_bytes(2, "little") + answers[1:]
        self._append(RETRACT, payload)
        self._cut(payload)

    def erase(self, overwrite_newer: bool = False, spare: int = 0) -> None:
        """Erase the journal, and write back what still matters, leaving `spare` bytes free."""
        if self.journal.health == NEWER and not overwrite_newer:
            return
        if self.before_erase:
            self.before_erase()
        self.values.pop(REWRITING, None)
        needed = len(HEADER) + spare + sum(record_size(*each) for each in self._snapshot())
        self._outgrown = self._outgrown or needed > self.journal.size
        self.journal.rewrite(self._snapshot(), self.log)

    def _snapshot(self) -> Iterator[tuple[int, bytes]]:
        """The records that hold the values and the events, between two that mark an erase."""
        keys = [key for key in self.values if key < MATCH or not self._outgrown]
        keys.sort(key=lambda key: key ^ PLAYER)  # players first, since records refer to them
        lasts = {key >> 4: key for key in keys}
        yield VALUES, _item(REWRITING, bytes(sorted(lasts.values())))
        payload = b""
        for key in keys:
            if len(payload) > 200:  # in pieces, which a small heap has room for
                yield VALUES, payload
                payload = b""
            payload += _item(key, self.values[key])
        yield VALUES, payload
        for part in () if self._outgrown else (self.log, self.offered):
            for event in events_in(part):
                if self._is_kept(event):
                    yield event_record(event)
        yield VALUES, _item(REWRITING, b"")

    def _is_kept(self, event: bytes) -> bool:
        """Where every fleet is saved here, those give the answers again."""
        return event[0] != ANSWERS or LINK in self.values or bool(self.flagged(HEARD))

    def _append(self, kind: int, payload: bytes) -> None:
        size = record_size(kind, payload)
        if self.journal.free() < size:
            if not self.has_match():
                self._forget_match()
            self.erase(spare=size)
        if self.journal.free() >= size and (kind == VALUES or not self._outgrown):
            self.journal.append(kind, payload)

    def _take(self, payload: bytes) -> None:
        """Hold the values of a VALUES record in memory."""
        at = 0
        while at + 1 < len(payload):
            key, end = payload[at], at + 2 + payload[at + 1]
            if key == MATCH:
                self._forget_match()
            self.values[key] = payload[at + 2 : end]
            if not self.values[key]:
                del self.values[key]
            at = end

    def _cut(self, payload: bytes) -> None:
        """Do what a RETRACT record says."""
        log, at = self.log, int.from_bytes(payload[2:4], "little")
        log[max(0, len(log) - int.from_bytes(payload[:2], "little")) :] = b""
        if len(payload) == 5 and at < len(log):
            log[at] = payload[4]

    def _forget_match(self) -> None:
        for key in list(self.values):
            if key >= MATCH:
                del self.values[key]
        self.log[:] = self.offered = b""
        self._outgrown = False


def room_for(setup: Setup, values: dict[int, bytes]) -> int:
    """The most that a match without repeated calls writes; docs/save-format.md adds it up."""
    rules, seats, link = setup.rules, setup.seats, values.get(LINK)
    ours = [seat for seat in seats if not link or seat.handheld == link[LINK_HANDHELD]]
    calls, ships = 2 * rules.size**2, len(rules.ships)
    room = 2 * calls + sum(2 + len(value) for value in values.values()) + 42
    if link or FLAGS in values:  # the answers, of which only plain misses and hits take one byte
        longer = 2 * (sum(rules.lengths) if rules.named_hits else ships)
        room += calls + (calls if len(seats) > 2 else longer)
    if rules.weapons:
        room += 2 * 8 * (2 + ships)
    room += len(ours) * (41 + 2 * ships) + 6 * len(seats)  # fleets, records, resignations
    return room + (16 * len(ours) + 77 * len(seats) + 24 if link else 93)  # seals, or habits


def _item(key: int, value: bytes) -> bytes:
    return bytes((key, len(value))) + value
