"""A host and a guest that take strict turns, so that their frames are the same in every run."""

import importlib
from types import SimpleNamespace

from pocketfleet.link.media import CABLE
from pocketfleet.link.seals import commitments
from pocketfleet.rules.codec import encode_setup
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.rulesets import make_rules
from pocketfleet_tools.bench.link import released

MATCH_ID, TOKEN = bytes.fromhex("01020304"), bytes.fromhex("0a0b0c")
_SHARED = "link.guest link.host link.lobby link.seals link.wire rules.chance rules.fleet "
_SHARED += "rules.rulesets rules.setup rules.table "


def _names_in(package, modules):
    names = {}
    for module in modules.split():
        names |= vars(importlib.import_module(f"{package}.{module}"))
    return SimpleNamespace(**names)


class Script:
    """Mom hosts, Dad joins, and both seal the same fleet. `sent` has every frame on the cable."""

    def __init__(self, code, spots, names=("Mom", "Dad")):
        self.sent, game = [], self._game()
        self.wires = wires = game.cable(), game.cable()
        wires[0].send, wires[1].send = lambda frame, _: self.sent.append(frame), lambda *_: None
        rules, chance = game.rules_for(code), game.Chance(b"")
        lobby = game.Lobby(MATCH_ID, rules, [game.Seat(names[0])], wires, chance)
        finder = game.Finder(TOKEN, wires, chance)
        lobby.speak(0)
        self._pass_to(finder)
        finder.join(finder.listings[0], [game.Seat(names[1])], 0)
        self._pass_to(lobby)
        setup = self._setup(game, lobby)
        tables = [game.Table(setup, game.new_match(rules, 2), seat) for seat in (0, 1)]
        self.host = self._host(game, tables[0], chance)
        self.guest = game.Guest(tables[1], MATCH_ID, wires, chance)
        self._pass_to(self.host)
        for seat, party in enumerate((self.host, self.guest)):
            party.table.fleets[seat] = game.Fleet(rules, spots)
            self._seal(game, party, seat, bytes(16) + spots)
        while self.guest.match.caller < 0:
            self.exchange()

    def exchange(self):
        """One LOG, and its REPLY."""
        self.host.speak(0)
        self._pass_to(self.guest)
        self._pass_to(self.host)

    def call(self, offer):
        """Whoever is to call offers these events, and both learn the answers."""
        if self.host.match.caller:
            self.guest.submit(offer)
            self.guest.speak(0)
            self._pass_to(self.host)
        else:
            self.host.submit(offer)
        self.catch_up()

    def catch_up(self):
        while self._seals().owed(1) is not None or self.guest.table.log != self.host.table.log:
            self.exchange()

    def play_out(self, chance):
        """Call squares in a shuffled order, to the end and the last REVEAL."""
        match = self.host.match
        squares = list(squares_in(make_rules(match.rules.code).grid))
        left = [chance.sample(squares, len(squares)) for _ in range(2)]
        while not match.over:
            self.call(
                b"".join(bytes((0, left[match.caller].pop())) for _ in range(match.calls_due))
            )
        return self.sent

    def _pass_to(self, talker):
        talker.hear(self.wires[0], self.sent[-1], 0)

    def _game(self):
        game = _names_in("pocketfleet", _SHARED + "link.finder play.referee")
        game.cable, game.rules_for = lambda: game.Wire(CABLE), make_rules
        return game

    def _seals(self):
        return self.host.seals

    def _setup(self, game, lobby):
        return lobby.setup()

    def _host(self, game, table, chance):
        host = game.Host(table, MATCH_ID, self.wires, chance)
        host.tokens, host.start = TOKEN, encode_setup(table.setup)
        return host

    def _seal(self, game, party, seat, secret):
        party.commitments[seat] = commitments(MATCH_ID, seat, secret)


class ReleasedScript(Script):
    """The same, by the code of the release."""

    def _game(self):
        game = _names_in(released.package(released.unpack()), _SHARED + "rules.seating")
        game.cable, game.new_match = lambda: game.Wire(False), game.SealedMatch
        return game

    def _seals(self):
        return self.host.match

    def _setup(self, game, lobby):
        return game.setup_for(lobby.rules, lobby.all_seats())

    def _host(self, game, table, chance):
        return game.Host(table, MATCH_ID, self.wires, chance, TOKEN, game.encode_setup(table.setup))

    def _seal(self, game, party, seat, secret):
        party.promises[seat] = game.promises(MATCH_ID, seat, secret)
