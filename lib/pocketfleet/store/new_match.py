"""Saving a new match in place of the last.

It begins only with room for its longest course without repeated calls, so that an erase seldom
comes in the middle of one. docs/save-format.md adds the bytes up.
"""

from __future__ import annotations

from pocketfleet.rules.codec import encode_setup
from pocketfleet.store.keys import FLAGS, HEARD, MATCH, MISSION, SEED, SERIES, TICKET, WHO
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.who import who_is_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.setup import Setup
    from pocketfleet.store.save import Save
    from pocketfleet.store.ticket import Ticket

# Bytes that a match may write.
_EVERY_MATCH = 48  # the frames of its first and last records, the dice and the flags
_EACH_SEAT = 7  # a resignation, and a place in the running score
_EACH_SEAT_HERE = 51  # a record, a player and the frame of a fleet, which has 2 more for each ship
_OWN_EVENT = 7  # an event that is neither a call nor an answer
_NOTES_AND_CAREER = 171
_SALT, _SEALS, _WINNER_ELSEWHERE = 16, 80, 28


def begin_match(
    save: Save,
    setup: Setup,
    seed: bytes,
    ticket: Ticket | None = None,
    mission: tuple[int, int] | None = None,
    series: list[int] | None = None,
) -> None:
    """Replace the saved match. `SavedMatch` says what the values are."""
    values = {MATCH: encode_setup(setup), WHO: who_is_in(setup.seats), SEED: seed}
    if ticket:
        values[TICKET] = ticket.match_id + bytes((ticket.handheld,)) + ticket.tokens
    if ticket or not setup.has_every_fleet():
        values[FLAGS] = bytes((HEARD,))
    if mission:
        values[MISSION] = bytes(mission)
    if series:
        values[SERIES] = bytes(series)
    if save.journal.free() < room_for(setup, values, ticket):
        save.forget_match()
        save.erase()
    save.put(values)


def begin_rematch(save: Save, seed: bytes, match_id: bytes = b"") -> None:
    """The same seats again. On several handhelds, the next match has an id of its own."""
    last = SavedMatch(save)
    ticket = last.ticket()
    if ticket:
        ticket.match_id = match_id
    begin_match(save, read_setup(save), seed, ticket, last.mission(), last.series())


def room_for(setup: Setup, values: dict[int, bytes], ticket: Ticket | None) -> int:
    """The most that a match without repeated calls writes, if these values start it."""
    rules, seats = setup.rules, setup.seats
    here = len([seat for seat in seats if not ticket or seat.handheld == ticket.handheld])
    calls, ships = 2 * rules.size**2, len(rules.ships)
    room = _EVERY_MATCH + sum(2 + len(value) for value in values.values()) + 2 * calls
    if FLAGS in values:  # the answers, of which only plain misses and hits take one byte
        longer = 2 * (sum(rules.lengths) if rules.named_hits else ships)
        room += calls + (calls if len(seats) > 2 else longer)
    if rules.variant == "weapons":  # three each, and one more for each ship lost but the last
        room += 2 * (_OWN_EVENT + 2) * (2 + ships)
    room += here * (_EACH_SEAT_HERE + 2 * ships) + _EACH_SEAT * len(seats)
    if ticket:
        return room + _SALT * here + _SEALS * len(seats) + _WINNER_ELSEWHERE
    return room + _NOTES_AND_CAREER
