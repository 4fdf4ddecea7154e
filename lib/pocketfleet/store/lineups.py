"""The last choice of rules and seats: for a match here, and for our share of an open one."""

from __future__ import annotations

from pocketfleet.part import OWN_LEVEL
from pocketfleet.parts import PARTS, computer_at, part_named
from pocketfleet.rules.codec import decode_lineup, encode_lineup
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.rulesets import CUSTOM, make_rules
from pocketfleet.rules.setup import GUEST, MOST_SEATS, Seat
from pocketfleet.store.keys import LAST_CUSTOM, LAST_OPEN_SETUP, LAST_SETUP
from pocketfleet.store.who import identify, who_is_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.rules.ruleset import Rules
    from pocketfleet.store.roster import Player, Roster
    from pocketfleet.store.save import Save


class Lineup:
    """A person always has the first seat, and with it the handheld. Changes are saved by `keep`."""

    def __init__(self, roster: Roster, is_open: bool = False) -> None:
        """An open line-up leaves a seat free for another handheld."""
        self._roster, self.is_open = roster, is_open
        self._key = LAST_OPEN_SETUP if is_open else LAST_SETUP
        self.rules, seats = self._read() or (make_rules(), self._first_seats())
        self.seats: list[Seat] = []
        self.waiting: list[Seat] = []  # for rules that have room for them
        self.seat(seats)

    def seat(self, seats: list[Seat]) -> None:
        """Take as many of these as the rules have room for."""
        most = self.rules.most_players - self.is_open
        self.seats, self.waiting = seats[:most], seats[most:]

    def is_saved(self) -> bool:
        """Whether one has ever been chosen."""
        return bool(self._roster.save.get(self._key))

    def keep(self) -> None:
        """Save the rules and the seats, with any that are waiting for room."""
        seats, names = self.seats[:], [seat.name for seat in self.seats if not seat.level]
        if len(seats) + self.is_open == self.rules.most_players:
            seats += [seat for seat in self.waiting if seat.level or seat.name not in names]
        seats = seats[: MOST_SEATS - self.is_open]
        who = bytes((len(seats),)) + who_is_in(seats)
        self._roster.save.put({self._key: who + encode_lineup(self.rules, seats)})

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
            own = computer_at(seat.level) if seat.level == OWN_LEVEL else None
            seat.name = own.title if own else seat.name  # another may have taken its place
        if not all(_can_be_filled(seat) for seat in seats):
            return None
        fits = 2 <= len(seats) + self.is_open <= MOST_SEATS
        return (rules, seats) if fits and not seats[0].level else None

    def _first_seats(self) -> list[Seat]:
        if self.is_open:
            holder = Lineup(self._roster).seats[0]
            return [Seat(holder.name, player=holder.player)]
        return [seat_for(self._roster.players[0]), first_computer()]


def _can_be_filled(seat: Seat) -> bool:
    """Whether the part that a seat needs is still on the handheld."""
    return bool(computer_at(seat.level) if seat.level else not seat.paper or part_named("paper"))


def seat_for(player: Player) -> Seat:
    """A seat with this player in it."""
    return Seat(player.name, player=player.slot)


def first_computer() -> Seat:
    """A seat with the easiest computer player in it."""
    part = [each for each in PARTS if each.level][0]  # noqa: RUF015
    return Seat(part.title, part.level)


def last_custom(save: Save) -> Rules:
    """The grid and the fleet that were last built."""
    value = save.get(LAST_CUSTOM) or b"\0"
    try:
        return make_rules(CUSTOM, value[0], value[1:])
    except RuleError:
        return make_rules(CUSTOM)


def keep_custom(save: Save, rules: Rules) -> None:
    """Remember a grid and a fleet."""
    save.put({LAST_CUSTOM: bytes((rules.size,)) + rules.lengths})
