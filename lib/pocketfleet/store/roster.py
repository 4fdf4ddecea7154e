"""The players that the handheld knows, with their medals, streaks and wins over each other.

Everything else in the save knows a player by name.
"""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.setup import (
    decode_seats,
    encode_lineup,
    encode_seats,
    is_full_name,
    name_bytes,
    name_from,
)
from pocketfleet.store.lineup import current_name, last_lineup
from pocketfleet.store.save import (
    CAREER,
    LAST_LINK_SETUP,
    LAST_SETUP,
    NAMES,
    OWN_HABITS,
    PEOPLE,
    PLAYER,
    Save,
)
from pocketfleet.store.scores import read_scores

MOST_PLAYERS = 8
_NAME_AT = 5 + MOST_PLAYERS


class Player:
    """`data` is a saved value: beginner, medals (2), streak, best streak, wins by slot, name."""

    def __init__(self, slot: int, data: bytes) -> None:
        self.slot, self.name = slot, name_from(data[_NAME_AT:])
        self.beginner = bool(data[0] & 1)
        self.medals = data[1] | data[2] << 8
        self.streak, self.best_streak = data[3], data[4]
        self.wins = bytearray(data[5:_NAME_AT])

    def encode(self) -> bytes:
        """The value to save."""
        head = (self.beginner, self.medals & 0xFF, self.medals >> 8, self.streak, self.best_streak)
        return bytes(head) + self.wins + name_bytes(self.name)


class Roster:
    """Never empty. Until one is saved, it is made from the names that save format 1 kept."""

    def __init__(self, save: Save) -> None:
        self.save = save
        values = [save.get(PLAYER + slot) for slot in range(MOST_PLAYERS)]
        self.players = [Player(n, v) for n, v in enumerate(values) if is_full_name(v[_NAME_AT:])]
        if not self.players:
            for name in self._earlier_names():
                self.enrol(name)

    def named(self, name: str) -> Player | None:
        """The player of that name."""
        for player in self.players:
            if player.name == name:
                return player
        return None

    def enrol(self, name: str) -> Player | None:
        """The player of that name, who is added if need be; None if there is no room."""
        free = set(range(MOST_PLAYERS)) - {player.slot for player in self.players}
        if free and not self.named(name):
            self.players.append(Player(min(free), bytes(_NAME_AT) + name_bytes(name)))
        return self.named(name)

    def values(self) -> dict[int, bytes]:
        """The roster, to be saved along with whatever else has changed."""
        values = {PLAYER + slot: b"" for slot in range(MOST_PLAYERS)}
        values.update({PLAYER + player.slot: player.encode() for player in self.players})
        values[NAMES] = b""
        return values

    def rename(self, player: Player, name: str) -> None:
        """Save a player's new name, in the records and the line-ups too."""
        values = self._seats_renamed(player.name, name)
        for key, score in read_scores(self.save).items():
            if score.name == player.name:
                score.name = name
                self.save.put({key: score.encode()})
        player.name = name
        values.update(self.values())
        self.save.put(values)

    def remove(self, player: Player) -> None:
        """Forget a player, who must not be the only one, and all that is theirs."""
        self.players.remove(player)
        for other in self.players:
            other.wins[player.slot] = 0
        values = self._seats_renamed(player.name, self.players[0].name)
        gone = [key for key, score in read_scores(self.save).items() if score.name == player.name]
        values.update({key: b"" for key in gone + [CAREER + player.slot, OWN_HABITS + player.slot]})
        values.update(self.values())
        self.save.put(values)

    def _seats_renamed(self, old: str, new: str) -> dict[int, bytes]:
        values, people = {}, decode_seats(self.save.get(PEOPLE), 2)
        for key in (LAST_SETUP, LAST_LINK_SETUP, PEOPLE):
            rules, seats = (None, people) if key == PEOPLE else last_lineup(self.save, key)
            for seat in seats:
                if seat.name == old and not seat.level:
                    seat.name = new
                    values[key] = encode_lineup(rules, seats) if rules else encode_seats(seats, 2)
        return values

    def _earlier_names(self) -> list[str]:
        try:
            spelled = [seat.name for seat in decode_seats(self.save.get(NAMES))]
        except RuleError:
            spelled = []
        played = sorted((-score.played, score.name) for score in read_scores(self.save).values())
        return [current_name(self.save)] + spelled + [name for _, name in played]
