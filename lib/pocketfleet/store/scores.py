"""Records: matches played and won, and the shots that the wins took.

A record belongs to a player. Only release 0.1 could start one for a guest, who is just a name.
"""

from __future__ import annotations

import struct

from pocketfleet.rules.names import is_full_name, name_bytes, name_from
from pocketfleet.rules.setup import GUEST
from pocketfleet.store.keys import SCORES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.roster import Roster

MOST_SCORES = 24
SHOT_PARTS = 64  # older formats kept an average in sixty-fourths of a shot
# Rule set and level, played, won, best, timed wins and their shots; then a slot or a name.
_LAYOUT = "<BHHBHI"
_OWNER_AT = 12
_LEVEL_BITS = 4


class Score:
    """One person's record under one rule set, against one computer player or against people."""

    def __init__(self, player: int, name: str, rule_set: int, level: int) -> None:
        self.player, self.name, self.rule_set, self.level = player, name, rule_set, level
        self.played = self.won = self.best = 0
        self.timed = self.shot_parts = 0  # how many wins the average is of, and their sum

    def add(self, won: bool, shots: int) -> None:
        """Count a match. `shots` is 0 for a win that sets no best and no average."""
        if self.played < 0xFFFF:
            self.played, self.won = self.played + 1, self.won + won
            if won and shots:
                self.timed, self.shot_parts = self.timed + 1, self.shot_parts + shots * SHOT_PARTS
                self.best = min(self.best or 0xFF, shots)

    def average(self) -> float:
        """The shots in an average win."""
        return self.shot_parts / SHOT_PARTS / max(1, self.timed)


class Scores:
    """All the records, by their numbers. Changes are saved by `keep`."""

    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self.numbered: dict[int, Score] = {}
        for number in range(MOST_SCORES):
            self._read(number, roster.save.get(SCORES + number))

    def of(self, player: int, name: str = "") -> list[Score]:
        """A player's records, or those of the guest who has this name."""
        theirs = [self.numbered[number] for number in sorted(self.numbered)]
        theirs = [each for each in theirs if each.player == player]
        return [each for each in theirs if player != GUEST or each.name == name]

    def guests(self) -> list[str]:
        """The names of the guests who have a record."""
        return sorted({each.name for each in self.numbered.values() if each.player == GUEST})

    def free_number(self) -> int | None:
        """Where a new record can go, if there is room."""
        free = [number for number in range(MOST_SCORES) if number not in self.numbered]
        return free[0] if free else None

    def least_missed(self) -> list[int]:
        """The records' numbers: first those without a win, and the least played before the rest."""
        ranks = [(each.won > 0, each.played, number) for number, each in self.numbered.items()]
        return [number for _, _, number in sorted(ranks)]

    def keep(self) -> None:
        """Save every record, and forget any that have gone."""
        values = {SCORES + number: b"" for number in range(MOST_SCORES)}
        for number, score in self.numbered.items():
            kind = score.rule_set << _LEVEL_BITS | score.level
            wins = (score.won, score.best, score.timed, score.shot_parts)
            owner = name_bytes(score.name) if score.player == GUEST else bytes((score.player,))
            values[SCORES + number] = struct.pack(_LAYOUT, kind, score.played, *wins) + owner
        self._roster.save.put(values)

    def _read(self, number: int, value: bytes) -> None:
        owner = value[_OWNER_AT:]
        player = self._roster.get(owner[0]) if len(owner) == 1 else None
        if player or is_full_name(owner):
            slot, name = (player.slot, player.name) if player else (GUEST, name_from(owner))
            kind, played, won, best, timed, shot_parts = struct.unpack_from(_LAYOUT, value)
            score = Score(slot, name, *divmod(kind, 1 << _LEVEL_BITS))
            score.played, score.won, score.best = played, won, best
            score.timed, score.shot_parts = timed, shot_parts
            self.numbered[number] = score
