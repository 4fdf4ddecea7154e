"""The last choice of rules and seats, and the names that the owner has spelled."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import Rules, rules_for
from pocketfleet.rules.seating import decode_seats, encode_seats
from pocketfleet.rules.setup import CADET, LEVELS, PERSON, Seat
from pocketfleet.store.archive import LAST_SETUP, NAMES, Archive
from pocketfleet.store.saving import put

DEFAULT_NAME = "Player"
_PARENTS = ("Mom", "Dad")
_MOST_NAMES = 6


def last_lineup(archive: Archive, key: int) -> tuple[Rules, list[Seat]]:
    """What was last chosen for a match on one handheld, or for our part of a linked one."""
    saved, local = archive.get(key), key == LAST_SETUP
    try:
        if saved:
            rules, seats = rules_for(saved[0]), decode_seats(saved[1:])
            fits = 1 <= len(seats) - local < rules.most_players
            if fits and any(seat.level == PERSON for seat in seats):
                return rules, seats
    except RuleError:
        pass
    if local:
        return rules_for(0), [Seat(DEFAULT_NAME), Seat(LEVELS[CADET], CADET)]
    people = [seat for seat in last_lineup(archive, LAST_SETUP)[1] if not seat.level]
    return rules_for(0), people[:1]


def keep_lineup(archive: Archive, key: int, rules: Rules, seats: list[Seat]) -> None:
    """Remember a choice."""
    put(archive, {key: bytes((rules.code,)) + encode_seats(seats)})


def known_names(archive: Archive) -> list[str]:
    """The names to pick from."""
    return list(_PARENTS) + _spelled(archive) + [DEFAULT_NAME]


def keep_name(archive: Archive, name: str) -> None:
    """Add a name to the list; when it is full, the oldest makes room."""
    if name not in known_names(archive):
        names = (_spelled(archive) + [name])[-_MOST_NAMES:]
        put(archive, {NAMES: encode_seats([Seat(each) for each in names])})


def _spelled(archive: Archive) -> list[str]:
    try:
        return [seat.name for seat in decode_seats(archive.get(NAMES))]
    except RuleError:
        return []
