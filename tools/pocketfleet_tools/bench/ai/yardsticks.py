"""Two shooters to compare with. They share no reasoning with the handheld's players."""

from __future__ import annotations

import functools
import random

import numpy as np
from numpy.typing import NDArray

from pocketfleet.rules.codec import decode_rules, encode_rules
from pocketfleet.rules.events import MISS, NAMED, NAMED_HIT, SUNK, verdict_of
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import ROW
from pocketfleet.rules.ruleset import Rules
from pocketfleet.rules.waters import Waters

_PER_HIT = 50.0  # how much more a placement counts for each unexplained hit that it covers


def random_calls(fleet: Fleet, rng: random.Random) -> int:
    """The calls that it takes to put a fleet out by trying squares in any order."""
    rules = fleet.rules
    squares = [row * ROW + column for row in range(rules.size) for column in range(rules.size)]
    rng.shuffle(squares)
    vital = sum(fleet.masks[: rules.vital])
    return max(number for number, square in enumerate(squares, 1) if vital >> square & 1)


def textbook_calls(fleet: Fleet, rng: random.Random) -> int:
    """The same by placement density."""
    return len(textbook_search(fleet, rng))


def textbook_search(
    fleet: Fleet, rng: random.Random, order: NDArray[np.float64] | None = None
) -> bytearray:
    """Its calls; a volley is simply the likeliest squares.

    With an `order`, it takes the lowest square that could hold a ship while it has none to finish.
    """
    rules = fleet.rules
    shooter, waters, calls = _Textbook(rules), Waters(rules), bytearray()
    tie_breaks = np.array([rng.random() / 2 for _ in range(rules.size**2)])
    while True:
        density = shooter.density()
        if order is not None and not shooter.has_lead():
            density = np.where(density > 0, 1 + order.max() - order, 0)
        scores = np.where(shooter.called, -1, density + tie_breaks)
        for cell in np.argsort(-scores)[
            : len(rules.ships) if rules.variant == "salvo" else 1
        ].tolist():
            square = cell // rules.size * ROW + cell % rules.size
            answer = fleet.answer(square, waters)
            waters.take(square, answer)
            calls.append(square)
            if not waters.afloat():
                return calls
            shooter.hear(cell, answer)


class _Textbook:
    """Counts, for each square, the placements of the ships afloat that cover it."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._cover, self._ship = _placements(encode_rules(rules, 2))
        self._possible = np.ones(len(self._ship), dtype=bool)
        self._hits = np.zeros(rules.size**2)  # those not known to be in a wreck
        self.called = np.zeros(rules.size**2, dtype=bool)

    def density(self) -> NDArray[np.float64]:
        weights = self._possible * _PER_HIT ** (self._cover @ self._hits)
        return np.asarray(weights @ self._cover)

    def has_lead(self) -> bool:
        return bool(self._hits.any())

    def hear(self, cell: int, answer: int) -> None:
        self.called[cell] = True
        if answer == MISS:
            self._possible &= self._cover[:, cell] == 0
            return
        self._hits[cell] = 1
        if self._rules.named_hits:
            name = self._rules.ships[answer - (NAMED_HIT if answer >= NAMED_HIT else NAMED)]
            named = np.array(self._rules.ships)[self._ship] == name
            self._possible &= named | (self._cover[:, cell] == 0)
        if verdict_of(answer) == SUNK:
            self._sink(cell, answer)

    def _sink(self, cell: int, answer: int) -> None:
        lengths = self._cover.sum(axis=1)
        ways = self._possible & (self._cover[:, cell] > 0) & (self._cover @ self._hits == lengths)
        if answer >= NAMED:
            ways &= self._ship == answer - NAMED
        if len(set(lengths[ways])) == 1:
            self._possible &= self._ship != self._ship[ways][0]
        wreck = self._cover[ways].all(axis=0)
        self._hits[wreck] = 0
        if self._rules.no_touch:
            size = self._rules.size
            padded = np.pad(wreck.reshape(size, size), 1)
            wreck = np.lib.stride_tricks.sliding_window_view(padded, (3, 3)).any((2, 3)).ravel()
        self._possible &= self._cover @ wreck == 0


@functools.cache
def _placements(encoded: bytes) -> tuple[NDArray[np.float64], NDArray[np.int64]]:
    """A row of squares for each way to lay each ship that must be sunk, and whose row it is."""
    rules, _ = decode_rules(encoded)
    size, rows, ships = rules.size, [], []
    directions = [(0, 1), (1, 0), (1, 1), (1, -1)][: len(rules.headings)]
    for ship, length in enumerate(rules.lengths[: rules.vital]):
        for down, across in directions:
            for row, column in np.ndindex(size, size):
                cells = [(row + n * down, column + n * across) for n in range(length)]
                if all(0 <= along < size for along in cells[-1]):
                    rows.append(np.bincount([r * size + c for r, c in cells], minlength=size**2))
                    ships.append(ship)
    return np.array(rows, dtype=np.float64), np.array(ships)
