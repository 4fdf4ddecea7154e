"""Commitments to fleets, made before the first call and opened after the last.

Each seat publishes a seal; once all are in, the inner hash under it, from which the dice come;
and when the match is over, the fleet and salt under that.
"""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.match import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.match import Match
    from pocketfleet.rules.ruleset import Rules

SALT_BYTES = 16
_HASH_BYTES = 16  # that are kept of a digest
_SECRET_BYTES = 30  # the salt, then two bytes a ship, padded with zeros


def sha256(data: bytes) -> bytes:
    """A digest, by the firmware if it can. Ours is imported late, since a battle never hashes."""
    try:
        import hashlib

        return hashlib.new("sha256", data).digest()
    except (ImportError, AttributeError, ValueError):
        from pocketfleet.link import sha256 as ours

        return ours.sha256(data)


def commitments(match_id: bytes, seat: int, secret: bytes) -> dict[int, bytes]:
    """A seat's SEAL, INNER and REVEAL events, by kind, from its salt followed by its fleet."""
    if len(secret) > _SECRET_BYTES:  # over seven ships: their squares, then two bits a heading
        spots = range(SALT_BYTES, len(secret), 2)
        headings = sum(secret[at + 1] << at - SALT_BYTES for at in spots).to_bytes(3, "little")
        secret = secret[:SALT_BYTES] + bytes(secret[at] for at in spots) + headings
    secret += bytes(_SECRET_BYTES - len(secret))
    inner = sha256(match_id + bytes((seat,)) + secret)[:_HASH_BYTES]
    seal = sha256(inner)[:_HASH_BYTES]
    bodies = ((events.SEAL, seal), (events.INNER, inner), (events.REVEAL, secret))
    return {kind: bytes((kind | seat,)) + body for kind, body in bodies}


def fleet_in(rules: Rules, secret: bytes) -> Fleet:
    """The fleet in the secret of a REVEAL, legal or not."""
    ships, spots = len(rules.ships), secret[SALT_BYTES:]
    if 2 * ships > len(spots):
        headings = int.from_bytes(spots[ships : ships + 3], "little")
        spots = b"".join(bytes((spots[n], headings >> 2 * n & 3)) for n in range(ships))
    return Fleet(rules, spots)


class Seals:
    """A referee that also holds each seat to making its commitments once, and in order."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.published: dict[int, bytes] = {}  # each commitment, by its first byte
        self._dice = b""

    def owed(self, seat: int) -> int | None:
        """The kind of event that the match now needs from a seat, apart from a call."""
        match = self.match
        if match.over:
            sealed = events.SEAL | seat in self.published
            return events.REVEAL if sealed and events.REVEAL | seat not in self.published else None
        if seat not in match.playing:
            return None
        if match.caller != NOBODY:
            return events.ANSWERS if seat != match.caller and match.awaits_answers() else None
        kind = events.INNER if self._all_published(events.SEAL) else events.SEAL
        return None if kind | seat in self.published else kind

    def dice(self) -> bytes | None:
        """The DICE event, once it is due. No seat could choose it, since all had sealed."""
        match = self.match
        if match.over or match.caller != NOBODY or not self._all_published(events.INNER):
            return None
        if not self._dice:
            inners = b"".join(self.published[events.INNER | seat][1:] for seat in match.playing)
            self._dice = bytes((events.DICE,)) + sha256(inners)[: events.DICE_BYTES]
        return self._dice

    def apply(self, event: bytes) -> None:
        """Fold in one event, or raise RuleError and change nothing."""
        kind = event[0] & events.KIND
        if kind >= events.SEAL:
            if self.owed(event[0] & events.SEAT) != kind:
                raise RuleError("that commitment is not due")
            # Left to the audit, a false inner would let the last seat choose the dice.
            seal = self.published.get(events.SEAL | event[0] & events.SEAT, b"")
            if kind == events.INNER and sha256(event[1:])[:_HASH_BYTES] != seal[1:]:
                raise RuleError("that is not what was sealed")
            self.published[event[0]] = event
        elif kind == events.DICE and event != self.dice():
            raise RuleError("those are not the sealed dice")
        else:
            self.match.apply(event)

    def _all_published(self, kind: int) -> bool:
        return all(kind | seat in self.published for seat in self.match.playing)
