"""The last choice of rules and seats, and the names that the owner has spelled."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import Rules
from pocketfleet.rules.setup import CADET, LEVELS, PERSON, Seat, decode_seats, encode_seats
from pocketfleet.store.save import LAST_SETUP, NAMES, Save

DEFAULT_NAME = "Player"
_PARENTS = ("Mom", "Dad")
_MOST_NAMES = 6


def last_lineup(save: Save, key: int) -> tuple[Rules, list[Seat]]:
    """What was last chosen for a match on one handheld, or for our part of a linked one."""
    saved, local = save.get(key), key == LAST_SETUP
    try:
        if saved:
            rules, seats = Rules(saved[0]), decode_seats(saved[1:])
            fits = 1 <= len(seats) - local < rules.most_players
            if fits and any(seat.level == PERSON for seat in seats):
                return rules, seats
    except RuleError:
        pass
    if local:
        return Rules(0), [Seat(DEFAULT_NAME), Seat(LEVELS[CADET], CADET)]
    people = [seat for seat in last_lineup(save, LAST_SETUP)[1] if not seat.level]
    return Rules(0), people[:1]


def keep_lineup(save: Save, key: int, rules: Rules, seats: list[Seat]) -> None:
    """Remember a choice."""
    save.put({key: bytes((rules.code,)) + encode_seats(seats)})


def known_names(save: Save) -> list[str]:
    """The names to pick from."""
    return list(_PARENTS) + _spelled(save) + [DEFAULT_NAME]


def keep_name(save: Save, name: str) -> None:
    """Add a name to the list; when it is full, the oldest makes room."""
    if name not in known_names(save):
        names = (_spelled(save) + [name])[-_MOST_NAMES:]
        save.put({NAMES: encode_seats([Seat(each) for each in names])})


def _spelled(save: Save) -> list[str]:
    try:
        return [seat.name for seat in decode_seats(save.get(NAMES))]
    except RuleError:
        return []
