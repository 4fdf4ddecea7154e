"""Squares, rules and fleets as people type them."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import ROW, STEPS, square_name
from pocketfleet.rules.placing import fault
from pocketfleet.rules.ruleset import Rules
from pocketfleet.rules.rulesets import HOUSE_RULES
from pocketfleet.rules.wording import rules_named
from pocketfleet_tools.records import directions

# These patterns are for text that `folded` has been over.
SQUARE = r"(?<![^\W_])(?:[a-z] ?-? ?[0-9]{1,3}|[0-9]{1,3} ?-? ?[a-z])(?![^\W_])"
_SQUARES = re.compile(rf"{SQUARE}(?:(?:\W|to\b|through\b)+{SQUARE})*")
_RUN_ON = re.compile(r"\b([a-z][0-9]{1,2})([hv])\b")  # as in a1v
_LENGTH = re.compile(
    r"\w.*?\((\d)\)|(?:length|size|len)\W*(\d)\b|\b(\d)\W*(?:long|square|hole|peg)|^\W*(\d)[^\w.)]*$"
)
_PATROL_BOAT = 2  # In the boxes that have one, the destroyer is 3 long.


class Ship(NamedTuple):
    """A ship as it was typed: any words, then its ends, all its squares, or one and a way."""

    label: str
    squares: list[int]
    way: directions.Way | None = None
    stated_length: int = 0

    def length(self) -> int:
        """From end to end."""
        first, last = min(self.squares), max(self.squares)
        return max(abs(last % ROW - first % ROW), last // ROW - first // ROW) + 1

    def heading(self) -> int:
        """Its index into `STEPS`. Raises RuleError."""
        first, last = min(self.squares), max(self.squares)
        for heading, step in enumerate(STEPS):
            run = [first + step * along for along in range(self.length())]
            if run[-1] == last and (len(self.squares) <= 2 or sorted(self.squares) == run):
                return heading
        shape = "straight" if len(self.squares) == 2 else "one straight run of squares"
        raise RuleError(f"{self.title()} is not {shape}")

    def title(self) -> str:
        """For a message."""
        return f"the {self.label[:40] or 'ship at ' + square_name(self.squares[0])}"


def quoted(text: str) -> str:
    """Somebody's input, short enough for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "...")


def folded(text: str) -> str:
    """The same for any letter case and spacing, and whether or not accents are composed."""
    return " ".join(unicodedata.normalize("NFC", text.casefold()).split())


def parse_square(text: str, rules: Rules) -> int:
    """Read `D5`, `d5`, `D-5`, `D 5`, `5D` or `5-d`."""
    if not re.fullmatch(SQUARE, folded(text)):
        raise RuleError(f"{quoted(text)} is not a square, such as D5")
    letter, number = re.sub("[^a-z]", "", folded(text)).upper(), int(re.sub(r"\D", "", text))
    column, row = ord(letter) - ord("A"), number - 1
    if not (column < rules.size and 0 <= row < rules.size):
        last = square_name((rules.size - 1) * (ROW + 1))
        raise RuleError(f"{letter}{number} is off the grid, which runs from A1 to {last}")
    return row * ROW + column


def parse_rules(text: str) -> Rules:
    """Read a rule set's name and any house rules, such as `grand salvo no touch`."""
    text = folded(re.sub("[,;+]", " ", text)).rstrip(".")
    for switch, _ in HOUSE_RULES:
        text = re.sub(switch.replace("-", "[ _-]*"), switch, text)
    text = re.sub(r"(?<=[0-9]) ?(?:x|\xd7|by) ?(?=[0-9])", "x", text)
    # Any list of numbers after a grid is the fleet.
    before, *lengths = re.split(r"(?<=[0-9])[ -]+(?=[0-9])", text)
    return rules_named(f"{before} {'-'.join(lengths)}".split())


def parse_fleet(text: str, rules: Rules) -> Fleet:
    """Read a legal fleet, such as `carrier A1:E1, battleship A2:D2, ...`, in any order."""
    fleet = fleet_of(identify(parse_ships(text, rules), rules), rules)
    if why := fault(fleet):
        raise RuleError(why)
    return fleet


def parse_ships(text: str, rules: Rules) -> list[Ship]:
    """Read any number of ships. A comma or another name starts the next one."""
    parts: list[str] = []
    for part in filter(None, map(str.strip, re.split("[,;]", _RUN_ON.sub(r"\1 \2", folded(text))))):
        if parts and not _SQUARES.search(part) and directions.after_square(part)[0]:
            parts[-1] += f" {part}"  # as in "carrier A1, down"
        else:
            parts.append(part)
    return [ship for part in parts for ship in _ships_between_commas(part, rules)]


def _ships_between_commas(part: str, rules: Rules) -> list[Ship]:
    runs, labels = _SQUARES.findall(part), _SQUARES.split(part)
    ways = []
    for at in range(len(runs)):
        way, labels[at] = directions.before_square(labels[at])
        if not way:
            way, labels[at + 1] = directions.after_square(labels[at + 1])
        ways.append(way)
    if not runs or (len(runs) > 1 and _words(labels[-1])):
        raise RuleError(f"{quoted(part)} is not a ship and its ends, such as cruiser A1:C1")
    ships = []
    for label, run, way in zip(labels, runs, ways, strict=False):
        squares = [parse_square(each, rules) for each in re.findall(SQUARE, run)]
        said = f"{label} {labels[-1]}"
        stated = _LENGTH.search(said)
        length = int("".join(stated.groups(""))) if stated else 0
        ships.append(Ship(_words(said), squares, way if len(squares) == 1 else None, length))
    return ships


def identify(ships: list[Ship], rules: Rules) -> list[Ship]:
    """The ships in the rule set's order. Length says which is which, and then the label does."""
    if any(ship.way for ship in ships):
        ships = _stretched(_joined(ships, rules), rules)
    elif Counter(map(Ship.length, ships)) != Counter(rules.lengths):
        ships = _joined(ships, rules)
    for ship in ships:
        ship.heading()
    places: dict[int, Ship] = {}
    for by_label in (True, False):
        waiting, ships = ships, []
        for ship in waiting:
            for place, name in enumerate(rules.ships):
                fits = place not in places and rules.lengths[place] == ship.length()
                if fits and (not by_label or is_called(name, ship.label)):
                    places[place] = ship
                    break
            else:
                ships.append(ship)
    lacking = [place for place in range(len(rules.ships)) if place not in places]
    if ships or lacking:
        raise RuleError(_misfit(ships, lacking, rules))
    return [places[place] for place in sorted(places)]


def fleet_of(ships: list[Ship], rules: Rules) -> Fleet:
    """The fleet, legal or not, of ships that `identify` has put in order."""
    fleet = Fleet(rules)
    for place, ship in enumerate(ships):
        fleet.put(place, min(ship.squares), ship.heading())
    return fleet


def is_called(name: str, label: str) -> bool:
    """Whether a label holds a ship's name, or the start of it, as "yellow sub" does."""
    return any(
        word.removesuffix("s") == name or (len(word) > 2 and name.startswith(word))
        for word in label.split()
    )


def format_fleet(fleet: Fleet) -> str:
    """What `parse_fleet` reads."""
    ships = []
    for ship, name in enumerate(fleet.rules.ships):
        first = fleet.spots[2 * ship]
        last = first + (fleet.rules.lengths[ship] - 1) * STEPS[fleet.heading(ship)]
        ships.append(f"{name} {':'.join(map(square_name, sorted({first, last})))}")
    return ", ".join(ships)


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", text))


def _joined(ships: list[Ship], rules: Rules) -> list[Ship]:
    """The other way to read commas: as coming between the squares of one ship."""
    joined: list[Ship] = []
    listing, boats = False, 1 in rules.lengths
    for ship in ships:
        lone = len(ship.squares) == 1
        if listing and lone and not (ship.label or ship.way):
            beside = Ship("", joined[-1].squares[-1:] + ship.squares).length() == 2
            if beside or not boats:
                joined[-1] = Ship(joined[-1].label, joined[-1].squares + ship.squares)
                continue
        joined.append(ship)
        is_boat = boats and ship.label.removesuffix("s") == rules.ships[-1]
        listing = lone and not (is_boat or (boats and ship.way))
    return joined


def _stretched(ships: list[Ship], rules: Rules) -> list[Ship]:
    """The same ships with both ends. Where a length is not given, the name has to tell it."""
    lengths = [ship.stated_length if ship.way else ship.length() for ship in ships]
    named = [_lengths_called(ship.label, rules) for ship in ships]
    for at, ship in enumerate(ships):
        if not (lengths[at] or named[at]) and "patrol" in ship.label:
            lengths[at] = _PATROL_BOAT
    left = Counter(rules.lengths) - Counter(lengths)
    for at in range(len(ships)):
        if not lengths[at]:
            lengths[at] = next((length for length in named[at] if left[length]), 0)
            left -= Counter([lengths[at]])
    for at, ship in enumerate(ships):
        if not lengths[at] and len(left) > 1:
            raise RuleError(
                f"{ship.title()} could be {' or '.join(map(str, left))} squares long: give both "
                f"its ends, or call it one of {', '.join(dict.fromkeys(rules.ships))}"
            )
        if not (lengths[at] or left):
            raise RuleError(_misfit([ship], [], rules))
        lengths[at] = lengths[at] or next(iter(left))
    return [_with_ends(ship, n, rules) for ship, n in zip(ships, lengths, strict=True)]


def _lengths_called(label: str, rules: Rules) -> list[int]:
    return [rules.lengths[at] for at, name in enumerate(rules.ships) if is_called(name, label)]


def _with_ends(ship: Ship, length: int, rules: Rules) -> Ship:
    if not ship.way:
        return ship
    first = ship.squares[0]
    column, row = (
        first % ROW + (length - 1) * ship.way[0],
        first // ROW + (length - 1) * ship.way[1],
    )
    if not (0 <= column < rules.size and 0 <= row < rules.size):
        raise RuleError(
            f"{ship.title()} is {length} squares long, and runs off the grid from "
            + square_name(first)
        )
    return Ship(ship.label, [first, row * ROW + column])


def _misfit(extra: list[Ship], lacking: list[int], rules: Rules) -> str:
    if not extra:
        return f"the fleet lacks its {', '.join(rules.ships[place] for place in lacking)}"
    ship = extra[0]
    if lacking:
        meant = [n for n in lacking if is_called(rules.ships[n], ship.label)] or lacking
        wanted = rules.lengths[meant[0]]
        squares = "1 square" if wanted == 1 else f"{wanted} squares"
        return f"{ship.title()} must be {squares} long, not {ship.length()}"
    return f"{ship.title()} is one ship too many: {rules.name} has {len(rules.ships)}"
