"""The last choice of rules and seats."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import Rules
from pocketfleet.rules.setup import CADET, LEVELS, PERSON, Seat, decode_lineup, encode_lineup
from pocketfleet.store.save import LAST_LINK_SETUP, LAST_SETUP, Save

DEFAULT_NAME = "Player"


def last_lineup(save: Save, key: int) -> tuple[Rules, list[Seat]]:
    """What was last chosen for a match on one handheld, or for our part of a linked one."""
    local = key == LAST_SETUP
    try:
        rules, seats = decode_lineup(save.get(key))
        fits = 1 <= len(seats) - local < rules.most_players
        if fits and seats[0].level == PERSON:
            return rules, seats
    except RuleError:
        pass
    if local:
        return Rules(0), [Seat(DEFAULT_NAME), Seat(LEVELS[CADET], CADET)]
    return Rules(0), [Seat(current_name(save))]


def keep_lineup(save: Save, key: int, rules: Rules, seats: list[Seat]) -> None:
    """Remember a choice."""
    save.put({key: encode_lineup(rules, seats)})


def current_name(save: Save) -> str:
    """Who has the handheld: the person in the first seat."""
    return last_lineup(save, LAST_SETUP)[1][0].name


def hand_to(save: Save, name: str) -> None:
    """Put somebody in the first seat. If they had another, the two change places."""
    for key in (LAST_SETUP, LAST_LINK_SETUP):
        rules, seats = last_lineup(save, key)
        if seats[0].name != name:
            for seat in seats[1:]:
                if seat.name == name and not seat.level:
                    seat.name = seats[0].name
            seats[0].name = name
            keep_lineup(save, key, rules, seats)
