"""Records: matches played and won, and the shots that the wins took.

A record ends in its player's slot. One from format 1 ends in a name, which may be no player's.
"""

from __future__ import annotations

import struct

from pocketfleet.rules.rulesets import RULE_SETS
from pocketfleet.rules.setup import LEVELS, is_full_name, name_bytes, name_from
from pocketfleet.store.save import PLAYER, PLAYER_NAME, SCORES, Save

SLOTS = 24
_LAYOUT = "<BHHBH"  # rule set << 2 | level, played, won, best, average in 1/64; then whose
_AVERAGE_UNIT = 64


class Score:
    """One name's record under one rule set, against one level of computer or against people."""

    def __init__(self, name: str, rule_set: int, level: int) -> None:
        self.name, self.rule_set, self.level = name, rule_set, level
        self.played = self.won = self.best = 0
        self.average = 0.0

    def title(self) -> str:
        """Such as "classic vs Cadet"."""
        return f"{RULE_SETS[self.rule_set][0]} vs {LEVELS[self.level] if self.level else 'people'}"

    def add(self, won: bool, shots: int) -> None:
        """Count a match. `shots` is 0 for a win that sets no best."""
        self.played = min(self.played + 1, 0xFFFF)
        self.won = min(self.won + won, 0xFFFF)
        if won and shots:
            self.average += (shots - self.average) / (self.won if self.best else 1)
            self.best = min(self.best or 255, shots)

    def encode(self, slot: int | None = None) -> bytes:
        """The value that `read_scores` reads, for the player in a slot or else by name."""
        kind, average = self.rule_set << 2 | self.level, round(self.average * _AVERAGE_UNIT)
        numbers = struct.pack(_LAYOUT, kind, self.played, self.won, self.best, average)
        return numbers + (name_bytes(self.name) if slot is None else bytes((slot,)))


def read_scores(save: Save) -> dict[int, Score]:
    """Every record that can be shown, by its key."""
    scores = {}
    size = struct.calcsize(_LAYOUT)
    for key in range(SCORES, SCORES + SLOTS):
        value = save.get(key)
        name = value[size:]
        if len(name) == 1 and name[0] < 8:
            name = save.get(PLAYER + name[0])[PLAYER_NAME:]
        if is_full_name(name) and value[0] >> 2 < len(RULE_SETS):
            score = scores[key] = Score(name_from(name), value[0] >> 2, value[0] & 3)
            _, score.played, score.won, score.best, average = struct.unpack_from(_LAYOUT, value)
            score.average = average / _AVERAGE_UNIT
    return scores


def key_of(scores: dict[int, Score], wanted: Score) -> int | None:
    """Where the record with this name and title is."""
    for key, score in scores.items():
        if score.name == wanted.name and score.title() == wanted.title():
            return key
    return None


def spare_keys(scores: dict[int, Score]) -> list[int]:
    """Where new records go: free keys first, then records without a win, then the least played."""
    ranks = [(scores[key].won > 0, scores[key].played, key) for key in scores]
    free = [key for key in range(SCORES, SCORES + SLOTS) if key not in scores]
    return free + [rank[2] for rank in sorted(ranks)]
