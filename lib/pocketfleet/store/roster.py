"""The players that the handheld knows.

A player is a slot, from 0 to 7. Seats, records, careers and notes refer to that, and never to a
name, which can change. Whoever else sits down to play is a guest.
"""

from __future__ import annotations

import struct

from pocketfleet.rules.names import is_full_name, name_bytes, name_from
from pocketfleet.store.keys import CAREER, PLAYER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.save import Save

MOST_PLAYERS = 8
DEFAULT_NAME = "Player"
_LAYOUT = "<BHBBHH"  # flags, medals, streak, best streak, played, won; then wins by slot, and name
_WINS_AT = 9
_NAME_AT = _WINS_AT + MOST_PLAYERS
_BEGINNER, _UNNAMED = 1, 2
_CAREER_BYTES = 12


class Player:
    """Somebody with a place in the league."""

    def __init__(self, slot: int, name: str) -> None:
        self.slot, self.name = slot, name
        self.is_beginner = False
        self.is_unnamed = False  # true of the one that a new handheld comes with
        self.medals = 0  # a bit for each
        self.streak = self.best_streak = 0
        self.played = self.won = 0  # in all, whichever records there is room for
        self.wins = bytearray(MOST_PLAYERS)  # over each other slot
        self.career = 0  # the stars that have been earned


class Roster:
    """It is never empty. Changes to it or to its players are saved by `keep`."""

    def __init__(self, save: Save) -> None:
        self.save = save
        self.players = [player for player in map(self._read, range(MOST_PLAYERS)) if player]
        if not self.players:
            self.players.append(Player(0, DEFAULT_NAME))
            self.players[0].is_unnamed = True

    def get(self, slot: int) -> Player | None:
        """The player in a slot. A guest has none."""
        for player in self.players:
            if player.slot == slot:
                return player
        return None

    def named(self, name: str) -> Player | None:
        """The player who has a name, for when that is all there is: it was typed, or heard."""
        for player in self.players:
            if player.name == name:
                return player
        return None

    def keep(self) -> None:
        """Save every player, and forget any that have gone."""
        values = {first + slot: b"" for first in (PLAYER, CAREER) for slot in range(MOST_PLAYERS)}
        for player in self.players:
            flags = _BEGINNER * player.is_beginner | _UNNAMED * player.is_unnamed
            streaks, totals = (player.streak, player.best_streak), (player.played, player.won)
            numbers = struct.pack(_LAYOUT, flags, player.medals, *(streaks + totals))
            values[PLAYER + player.slot] = numbers + player.wins + name_bytes(player.name)
            career = player.career.to_bytes(_CAREER_BYTES, "little")
            values[CAREER + player.slot] = career.rstrip(b"\0")
        self.save.put(values)

    def _read(self, slot: int) -> Player | None:
        value = self.save.get(PLAYER + slot)
        if not is_full_name(value[_NAME_AT:]):
            return None
        player = Player(slot, name_from(value[_NAME_AT:]))
        numbers = struct.unpack_from(_LAYOUT, value)
        flags, player.medals, player.streak, player.best_streak, player.played, player.won = numbers
        player.is_beginner, player.is_unnamed = bool(flags & _BEGINNER), bool(flags & _UNNAMED)
        player.wins = bytearray(value[_WINS_AT:_NAME_AT])
        player.career = int.from_bytes(self.save.get(CAREER + slot)[:_CAREER_BYTES], "little")
        return player
