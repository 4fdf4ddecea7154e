"""The last choice of rules and seats: for a match here, and for our part of a linked one."""

from __future__ import annotations

from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import CUSTOM, Rules
from pocketfleet.rules.setup import CADET, GUEST, LEVELS, Seat, decode_lineup, encode_lineup
from pocketfleet.store.keys import LAST_CUSTOM, LAST_LINK_SETUP, LAST_SETUP
from pocketfleet.store.who import identify, who_is_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.store.roster import Player, Roster
    from pocketfleet.store.save import Save


class Lineup:
    """A person always has the first seat, and with it the handheld. Changes are saved by `keep`."""

    def __init__(self, roster: Roster, is_open: bool = False) -> None:
        """An open line-up leaves a seat free for another handheld."""
        self._roster, self.is_open = roster, is_open
        self._key = LAST_LINK_SETUP if is_open else LAST_SETUP
        self.rules, self.seats = self._read() or (Rules(0), self._first_seats())

    def is_saved(self) -> bool:
        """Whether one has ever been chosen."""
        return bool(self._roster.save.get(self._key))

    def keep(self) -> None:
        """Remember it."""
        who = bytes((len(self.seats),)) + who_is_in(self.seats)
        self._roster.save.put({self._key: who + encode_lineup(self.rules, self.seats)})

    def _read(self) -> tuple[Rules, list[Seat]] | None:
        value = self._roster.save.get(self._key) or b"\0"
        try:
            rules, seats = decode_lineup(value[1 + value[0] :])
        except RuleError:
            return None
        identify(seats, value[1 : 1 + value[0]])
        for seat in seats:
            player = self._roster.get(seat.player)
            seat.player, seat.name = (player.slot, player.name) if player else (GUEST, seat.name)
        fits = 2 <= len(seats) + self.is_open <= rules.most_players
        return (rules, seats) if fits and not seats[0].level else None

    def _first_seats(self) -> list[Seat]:
        if self.is_open:
            holder = Lineup(self._roster).seats[0]
            return [Seat(holder.name, player=holder.player)]
        return [seat_for(self._roster.players[0]), Seat(LEVELS[CADET], CADET)]


def seat_for(player: Player) -> Seat:
    """A seat with this player in it."""
    return Seat(player.name, player=player.slot)


def last_custom(save: Save) -> Rules:
    """The grid and the fleet that were last built."""
    value = save.get(LAST_CUSTOM) or b"\0"
    try:
        return Rules(CUSTOM, value[0], value[1:])
    except RuleError:
        return Rules(CUSTOM)


def keep_custom(save: Save, rules: Rules) -> None:
    """Remember a grid and a fleet."""
    save.put({LAST_CUSTOM: bytes((rules.size,)) + rules.lengths})
