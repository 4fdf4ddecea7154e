"""A handheld with no screen: the real lobby, session, port and save, and people to work them."""

from __future__ import annotations

import random
from collections.abc import Callable

from board_sim.flash import Flash, PowerCut
from board_sim.usb import UsbConsole
from pocketfleet.link.finder import Finder
from pocketfleet.link.frames import ID_BYTES, TOKEN_BYTES
from pocketfleet.link.guest import Guest
from pocketfleet.link.host import Host
from pocketfleet.link.lobby import Lobby
from pocketfleet.link.port import Port
from pocketfleet.play.computers import seat_computers
from pocketfleet.play.opening import open_match, place, unplaced
from pocketfleet.play.planning import read_plan
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.events import calls_for
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.match import Match
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.ruleset import Rules
from pocketfleet.rules.setup import Seat, Setup
from pocketfleet.seats.remote.linked import LinkedSession
from pocketfleet.store.new_match import begin_match, begin_rematch
from pocketfleet.store.reading import open_save
from pocketfleet.store.save import Save
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.ticket import Ticket
from pocketfleet.variants.weapons.reach import DIRECTIONS, SONAR, STRIKE, TORPEDO, reach
from pocketfleet.variants.weapons.referee import ArmedMatch
from pocketfleet_tools.bench.link.uart import FaultyUart

_REBOOT_MS = 1500
_WEAPON_SHARE = 0.3  # of the turns in which a person has one


class Device:
    """With `rules` it hosts, and starts once `seat_count` are seated; without, it joins."""

    port: Port
    save: Save

    def __init__(
        self,
        seats: list[Seat],
        uarts: tuple[FaultyUart, FaultyUart],
        chance: random.Random,
        aim: Callable[[Match], bytes],
        rules: Rules | None = None,
        seat_count: int = 0,
    ) -> None:
        self.seats, self.uarts, self.flash = seats, uarts, Flash()
        self.aim, self.console = aim, UsbConsole()
        self.hide: Callable[[Rules], Fleet] = lambda rules: random_fleet(rules, self._new_chance())
        self.opened: Callable[[LinkedSession], None] = lambda session: None
        self.think_ms: float = 300  # the longest that a person takes over a fleet or a call
        self.lines: list[str] = []
        self.session: LinkedSession | None = None
        self.powered, self.on_at = False, 0.0
        self.cuts = self.torn_writes = 0
        self._chance, self._rules, self._seat_count = chance, rules, seat_count
        self._booted_at = 0
        self._pondered_at = -1

    def step(self, now: int) -> None:
        """One pass of the loop."""
        if not self.powered and now < self.on_at:
            return
        try:
            if not self.powered:
                self._boot(now)
            self.port.pump(self.clock(now))
            if not self.session:
                self._gather(self.clock(now))
            elif self.session.party.rematch_id:
                self.rematch()
            elif self._play(self.session, now):
                self.port.pump(self.clock(now))
        except PowerCut:
            self.torn_writes += 1
            self.switch_off(now, _REBOOT_MS)

    def clock(self, now: int) -> int:
        """The time as this handheld has it, which starts again at power-on."""
        return now - self._booted_at

    def switch_off(self, now: int, for_ms: float) -> None:
        """Lose all but the flash."""
        self.powered, self.session, self.on_at = False, None, now + for_ms
        self.cuts += 1
        for uart in self.uarts:
            uart.medium.drop(uart.index, now)

    def rematch(self) -> None:
        """Go on to the next match between the same seats."""
        assert self.session
        self.flash.cut_after(None)
        begin_rematch(self.save, self._chance.randbytes(4), self.session.next_match_id())
        self._open()

    def _boot(self, now: int) -> None:
        self.powered, self._booted_at = True, now
        for uart in self.uarts:
            uart.medium.drop(uart.index, now)
        self.console.clear()
        self.port = Port(*self.uarts, self.console, self._chance.randbytes)
        self.save = open_save(self.flash)
        wires, chance = self.port.wires, self._new_chance()
        if self.save.has_match():
            self._open()
        elif self._rules:
            self.port.talker = Lobby(chance.draw(ID_BYTES), self._rules, self.seats, wires, chance)
        else:
            self.port.talker = Finder(chance.draw(TOKEN_BYTES), wires, chance)

    def _gather(self, now: int) -> None:
        talker = self.port.talker
        if isinstance(talker, Lobby):
            setup = talker.setup()
            if setup and len(setup.seats) == self._seat_count:
                self._begin(setup, Ticket(talker.match_id, 0, b"".join(talker.tokens())))
        elif isinstance(talker, Finder) and talker.chosen and talker.setup:
            self._begin(talker.setup, Ticket(talker.chosen.match_id, talker.handheld))
        elif isinstance(talker, Finder) and talker.listings and not talker.chosen:
            talker.join(talker.listings[0], self.seats, now)

    def _begin(self, setup: Setup, ticket: Ticket) -> None:
        # A cut in this write leaves no match to continue, and so nothing to check.
        self.flash.cut_after(None)
        begin_match(self.save, setup, self._chance.randbytes(4), ticket)
        self._open()

    def _open(self) -> None:
        end = Guest if SavedMatch(self.save).handheld() else Host
        self.session = session = LinkedSession(
            self.save, read_plan(self.save), self.port, end, self._chance.randbytes
        )
        self.opened(session)
        list(open_match(session, self.lines.append))
        seat_computers(session)

    def _play(self, session: LinkedSession, now: int) -> bool:
        """Let the computer and the people act, and say whether any did."""
        acted = False
        while session.step():
            acted = True
        match = session.match
        placing = [] if match.calls else [n for n in unplaced(session) if n in session.people]
        if not (placing or (session.may_call() and match.caller in session.people)):
            self._pondered_at = -1
        elif self._pondered_at < 0:
            self._pondered_at = now
        elif now - self._pondered_at >= self.think_ms * (0.2 + 0.8 * self._chance.random()):
            self._pondered_at, acted = -1, True
            if placing:
                place(session, placing[0], self.hide(match.rules))
            else:
                session.submit(self._turn(match))
        return acted

    def _turn(self, match: Match) -> bytes:
        squares = self.aim(match)
        armed = match.armed(match.caller) if isinstance(match, ArmedMatch) else 0
        if armed and self._chance.random() < _WEAPON_SHARE:
            weapon = self._chance.choice([n for n in (SONAR, STRIKE, TORPEDO) if armed & n])
            weapon += self._chance.randrange(len(DIRECTIONS)) if weapon == TORPEDO else 0
            call = bytes((weapon, squares[0]))
            if reach(call, match.waters[match.opponents()[0]]):
                return call
        return calls_for(squares)

    def _new_chance(self) -> Chance:
        return Chance(self._chance.randbytes(8))
