"""The admiral hiding from one shooter, match after match, and noting where it looks."""

from __future__ import annotations

import random
from statistics import fmean

import numpy as np

from pocketfleet.ai.admiral.notebook import note, note_search
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.placing import random_fleet
from pocketfleet_tools.bench.ai.seeds import generator
from pocketfleet_tools.bench.ai.yardsticks import textbook_search
from pocketfleet_tools.opponents import ADMIRAL, Range, hide, make_player
from pocketfleet_tools.records.notation import parse_rules

MATCHES, _HALF, _SAMPLES = 20, 10, 5
CENTRE, PARITY, RIM = "centre first", "parity from a corner", "rim first"
FICKLE, LEARNER = "centre, then rim after ten", "admiral, learning too"
SEEKERS = ("textbook", CENTRE, PARITY, RIM, FICKLE, LEARNER)


def series(seed: int, case: tuple[str, str], number: int) -> tuple[float, float, float]:
    """Under some rules, a shooter's mean calls: at random fleets, at first, and in the end."""
    rules, seeker, rng = parse_rules(case[0]), case[1], generator(seed, number)
    chance, searches, notes, costs = Chance(rng.randbytes(4)), b"", b"", []
    for match in range(MATCHES):
        fleet = hide(ADMIRAL, rules, chance, searches)
        calls = search(RIM if seeker == FICKLE and match >= _HALF else seeker, fleet, rng, notes)
        searches, notes = note_search(searches, fleet, calls), note(notes, fleet)
        costs.append(len(calls))
    plain = [len(search(seeker, random_fleet(rules, chance), rng)) for _ in range(_SAMPLES)]
    first = [len(search(seeker, hide(ADMIRAL, rules, chance), rng)) for _ in range(_SAMPLES)]
    return fmean(plain), fmean(costs[:1] + first), fmean(costs[_HALF:])


def search(seeker: str, fleet: Fleet, rng: random.Random, notes: bytes = b"") -> bytearray:
    """One of `SEEKERS`' calls. The people-like ones keep loosely to a chequerboard and a habit."""
    rules = fleet.rules
    if seeker == "textbook":
        return textbook_search(fleet, rng)
    if seeker == LEARNER:
        shooting = Range(make_player("admiral", rules, Chance(rng.randbytes(4)), notes, True))
        shooting.sink(fleet)
        return shooting.calls
    row, column = np.divmod(np.arange(rules.size**2), rules.size)
    middle = (rules.size - 1) / 2
    ring = np.maximum(abs(row - middle), abs(column - middle))
    habit = (row + column) / 2 if seeker == PARITY else -ring if seeker == RIM else ring
    colour = 0 if seeker == PARITY else rng.randrange(2)
    whims = np.array([rng.gauss(0, 1) for _ in row])
    return textbook_search(fleet, rng, habit + whims + 100 * ((row + column + colour) % 2))
