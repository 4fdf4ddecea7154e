"""The players that the handheld knows, with their medals, streaks and wins over each other.

Line-ups and matches know a player by name. Whoever else sits down to play is a guest.
"""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.setup import (
    CADET,
    LEVELS,
    Seat,
    Setup,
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
    CLOSED,
    LAST_LINK_SETUP,
    LAST_SETUP,
    LINK,
    LINK_HANDHELD,
    MATCH,
    NAMES,
    OWN_HABITS,
    PEOPLE,
    PLAYER,
    PLAYER_NAME,
    Save,
)
from pocketfleet.store.scores import read_scores

MOST_PLAYERS = 8
_LINEUPS = (LAST_SETUP, LAST_LINK_SETUP)


class Player:
    """`data` is a saved value: beginner, medals (2), streak, best streak, wins by slot, name."""

    def __init__(self, slot: int, data: bytes) -> None:
        self.slot, self.name = slot, name_from(data[PLAYER_NAME:])
        self.beginner = bool(data[0] & 1)
        self.medals = data[1] | data[2] << 8
        self.streak, self.best_streak = data[3], data[4]
        self.wins = bytearray(data[5:PLAYER_NAME])

    def encode(self) -> bytes:
        """The value to save."""
        head = (self.beginner, self.medals & 0xFF, self.medals >> 8, self.streak, self.best_streak)
        return bytes(head) + self.wins + name_bytes(self.name)


class Roster:
    """Never empty. Until one is saved, it is made from the names that save format 1 kept."""

    def __init__(self, save: Save) -> None:
        self.save = save
        values = [save.get(PLAYER + slot) for slot in range(MOST_PLAYERS)]
        self.players = [
            Player(slot, data)
            for slot, data in enumerate(values)
            if is_full_name(data[PLAYER_NAME:])
        ]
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
            self.players.append(Player(min(free), bytes(PLAYER_NAME) + name_bytes(name)))
        return self.named(name)

    def values(self) -> dict[int, bytes]:
        """The roster, to be saved along with whatever else has changed."""
        values = {PLAYER + slot: b"" for slot in range(MOST_PLAYERS)}
        values.update({PLAYER + player.slot: player.encode() for player in self.players})
        values[NAMES] = b""
        return values

    def keep(self) -> None:
        """Save the roster, and hand to each player any records that went by their name."""
        values = self.values()
        for key, score in read_scores(self.save).items():
            player = self.named(score.name)
            if player:
                values[key] = score.encode(player.slot)
        self.save.put(values)

    def guests(self) -> list[str]:
        """Those who have a record or a seat, but are not players."""
        names = [score.name for score in read_scores(self.save).values()] + self._seated()
        return sorted({name for name in names if not self.named(name)})

    def in_saved_match(self, player: Player) -> bool:
        """Whether the match that can be continued has a seat for this player."""
        return player.name in [seat.name for seat in self._people_in_match()]

    def rename(self, player: Player, name: str) -> None:
        """Save a player's new name. A saved match still shows the old, but counts for the new."""
        self.keep()
        values = {}
        for key in _LINEUPS:
            rules, seats = last_lineup(self.save, key)
            if (key == LAST_SETUP or self.save.get(key)) and _rename(seats, player.name, name):
                values[key] = encode_lineup(rules, seats)
        people = self._people_in_match()
        if _rename(people, player.name, name):
            values[PEOPLE] = encode_seats(people, 2)
        player.name = name
        values.update(self.values())
        self.save.put(values)

    def remove(self, player: Player) -> None:
        """Forget a player, who must not be the only one, and all that is theirs."""
        self.keep()
        self.players.remove(player)
        for other in self.players:
            other.wins[player.slot] = 0
        gone = [key for key, score in read_scores(self.save).items() if score.name == player.name]
        values = {key: b"" for key in gone + [CAREER + player.slot, OWN_HABITS + player.slot]}
        for key in _LINEUPS:
            if key == LAST_SETUP or self.save.get(key):
                values[key] = self._lineup_without(key, player.name)
        values.update(self.values())
        self.save.flag(CLOSED if self.in_saved_match(player) else 0, values)

    def _lineup_without(self, key: int, name: str) -> bytes:
        """The others move up. A person stays in the first seat, and has somebody to play."""
        rules, seats = last_lineup(self.save, key)
        people = [seat for seat in seats if not seat.level and seat.name != name]
        first = people[0] if people else Seat(self.players[0].name)
        rest = [seat for seat in seats if seat is not first and (seat.level or seat in people)]
        if key == LAST_SETUP and not rest:
            rest = [Seat(LEVELS[CADET], CADET)]
        return encode_lineup(rules, [first] + rest)

    def _people_in_match(self) -> list[Seat]:
        save = self.save
        handheld = sum(save.get(LINK)[LINK_HANDHELD : LINK_HANDHELD + 1])
        try:
            seats = Setup.decode(save.get(MATCH)).seats if save.has_match() else []
            here = [seat for seat in seats if seat.handheld == handheld and not seat.level]
            return here and (decode_seats(save.get(PEOPLE), 2) or here)
        except RuleError:
            return []

    def _seated(self) -> list[str]:
        seats = [seat for key in _LINEUPS for seat in last_lineup(self.save, key)[1]]
        return [seat.name for seat in seats + self._people_in_match() if not seat.level]

    def _earlier_names(self) -> list[str]:
        try:
            spelled = [seat.name for seat in decode_seats(self.save.get(NAMES))]
        except RuleError:
            spelled = []
        played = sorted((-score.played, score.name) for score in read_scores(self.save).values())
        return [current_name(self.save)] + spelled + [name for _, name in played] + self._seated()


def _rename(seats: list[Seat], old: str, new: str) -> bool:
    theirs = [seat for seat in seats if seat.name == old and not seat.level]
    for seat in theirs:
        seat.name = new
    return bool(theirs)
