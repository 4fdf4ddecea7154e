"""Records: matches played and won, and the shots that the wins took."""

from __future__ import annotations

import struct

from pocketfleet.rules.rulesets import RULE_SETS
from pocketfleet.rules.setup import LEVELS, is_full_name, name_bytes, name_from
from pocketfleet.store.save import SCORES, Save

SLOTS = 24
_LAYOUT = "<BHHBH"  # rule set << 2 | level, played, won, best, average in 1/64; then the name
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

    def encode(self) -> bytes:
        """The value that `read_scores` reads."""
        kind, average = self.rule_set << 2 | self.level, round(self.average * _AVERAGE_UNIT)
        numbers = struct.pack(_LAYOUT, kind, self.played, self.won, self.best, average)
        return numbers + name_bytes(self.name)


def read_scores(save: Save) -> dict[int, Score]:
    """Every record that can be shown, by its key."""
    scores = {}
    size = struct.calcsize(_LAYOUT)
    for key in range(SCORES, SCORES + SLOTS):
        value = save.get(key)
        if is_full_name(value[size:]) and value[0] >> 2 < len(RULE_SETS):
            score = scores[key] = Score(name_from(value[size:]), value[0] >> 2, value[0] & 3)
            _, score.played, score.won, score.best, average = struct.unpack_from(_LAYOUT, value)
            score.average = average / _AVERAGE_UNIT
    return scores


def slot_for(scores: dict[int, Score], wanted: Score, keep: list[int]) -> int:
    """The key of a record; or for a new one a free key, or else that of the least played."""
    for key, score in scores.items():
        if score.name == wanted.name and score.title() == wanted.title():
            return key
    keys = [key for key in range(SCORES, SCORES + SLOTS) if key not in keep]
    return min((scores[key].played if key in scores else -1, key) for key in keys)[1]
