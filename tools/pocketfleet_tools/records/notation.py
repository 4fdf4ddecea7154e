"""Squares, rules and fleets as people type them."""

from __future__ import annotations

import re

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import ROW, STEPS, square_name
from pocketfleet.rules.layout import fault
from pocketfleet.rules.rulesets import Rules
from pocketfleet.rules.wording import rules_named

_SQUARE = re.compile(r"([a-z])-?([0-9]{1,3})|([0-9]{1,3})-?([a-z])", re.IGNORECASE | re.ASCII)
_SHIP = re.compile(r"([a-z]+)(?:\s+boat)?\s+([^\s:]+)\s*:\s*([^\s:]+)", re.IGNORECASE)


def quoted(text: str) -> str:
    """Somebody's input, short enough for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def parse_square(text: str, rules: Rules) -> int:
    """Read `D5`, `d5`, `D-5`, `5D` or `5-d`."""
    found = _SQUARE.fullmatch(text)
    if not found:
        raise RuleError(f"{quoted(text)} is not a square, such as D5")
    letter, number = (found[1] or found[4]).upper(), int(found[2] or found[3])
    column, row = ord(letter) - ord("A"), number - 1
    if not (column < rules.size and 0 <= row < rules.size):
        last = square_name((rules.size - 1) * (ROW + 1))
        raise RuleError(f"{letter}{number} is off the grid, which runs from A1 to {last}")
    return row * ROW + column


def parse_rules(text: str) -> Rules:
    """Read a rule set's name and any house rules, such as `grand salvo diagonal`."""
    return rules_named(text.lower().replace(",", " ").split())


def parse_fleet(text: str, rules: Rules) -> Fleet:
    """Read a legal fleet, such as `carrier A1:E1, battleship A2:D2, ...`, in any order."""
    fleet = Fleet(rules)
    unplaced = list(range(len(rules.ships)))
    for part in filter(None, map(str.strip, text.split(","))):
        found = _SHIP.fullmatch(part)
        if not found:
            raise RuleError(f"{quoted(part)} is not a ship and its ends, such as cruiser A1:C1")
        name = found[1].lower()
        if name not in rules.ships:
            raise RuleError(f"{rules.name} has no ship called {quoted(name)}")
        ship = next((n for n in unplaced if rules.ships[n] == name), None)
        if ship is None:
            raise RuleError(f"there is one {name} too many")
        unplaced.remove(ship)
        first, last = sorted(parse_square(end, rules) for end in (found[2], found[3]))
        across, down = abs(last % ROW - first % ROW), last // ROW - first // ROW
        if across and down and across != down:
            raise RuleError(f"the {name} is not straight")
        length = max(across, down) + 1
        if length != rules.lengths[ship]:
            raise RuleError(f"the {name} must be {rules.lengths[ship]} squares long, not {length}")
        fleet.put(ship, first, STEPS.index((last - first) // (length - 1)) if length > 1 else 0)
    if unplaced:
        raise RuleError(f"the fleet lacks its {', '.join(rules.ships[n] for n in unplaced)}")
    if why := fault(fleet):
        raise RuleError(why)
    return fleet


def format_fleet(fleet: Fleet) -> str:
    """What `parse_fleet` reads."""
    ships = []
    for ship, name in enumerate(fleet.rules.ships):
        first = fleet.spots[2 * ship]
        last = first + (fleet.rules.lengths[ship] - 1) * STEPS[fleet.heading(ship)]
        ships.append(f"{name} {square_name(first)}:{square_name(last)}")
    return ", ".join(ships)
