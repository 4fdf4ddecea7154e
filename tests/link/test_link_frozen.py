"""Version 1, byte for byte. If one of these has to change, so does `frames.VERSION`."""

import re
from pathlib import Path

from pocketfleet.link import frames
from pocketfleet.link.finder import Finder
from pocketfleet.link.guest import Guest
from pocketfleet.link.host import Host
from pocketfleet.link.lobby import Lobby
from pocketfleet.link.seals import SealedMatch, commitments
from pocketfleet.link.wire import Wire, encode
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.rulesets import Rules
from pocketfleet.rules.setup import Seat, Setup
from pocketfleet.rules.table import Table

PAGE = (Path(__file__).parents[2] / "docs" / "link-protocol.md").read_text(encoding="utf-8")
MATCH_ID, TOKEN = bytes.fromhex("01020304"), bytes.fromhex("0a0b0c")
SPOTS = bytes.fromhex("0000 1000 2000 3000")
RULES = Rules(0x20)


class Recorder(Wire):
    def __init__(self, sent):
        super().__init__(infrared=False)
        self.send = lambda frame, now: sent.append(frame)


def conversation():
    """The frames of the page's example, from the real lobby, finder, host and guest."""
    sent, chance = [], Chance(b"")
    wires = (Recorder(sent), Recorder([]))

    def pass_to(talker):
        talker.hear(wires[0], sent[-1], 0)

    lobby = Lobby(MATCH_ID, RULES, [Seat("Mom")], wires, chance)
    finder = Finder(TOKEN, wires, chance)
    lobby.speak(0)
    pass_to(finder)
    finder.join(finder.listings[0], [Seat("Dad")], 0)
    pass_to(lobby)
    setup = Setup(RULES, lobby.all_seats())
    table = Table(setup, SealedMatch(RULES, 2), 0)
    host = Host(table, MATCH_ID, wires, chance)
    host.tokens = TOKEN
    guest = Guest(Table(setup, SealedMatch(RULES, 2), 1), MATCH_ID, wires, chance)
    pass_to(host)
    for seat, party in enumerate((host, guest)):
        party.table.fleets[seat] = Fleet(RULES, SPOTS)
        party.commitments[seat] = commitments(MATCH_ID, seat, bytes(16) + SPOTS)

    def exchange():
        host.speak(0)
        pass_to(guest)
        pass_to(host)

    while guest.match.caller < 0:
        exchange()
    if guest.match.caller:
        guest.submit(b"\x00\x77")
        guest.speak(0)
        pass_to(host)
        exchange()
    host.submit(b"\x00\x01")
    exchange()
    exchange()
    return sent


def test_the_frames_are_those_of_the_documented_example():
    rows = re.findall(r"^(?:host |guest) [A-Z]+ +([0-9a-f ]+)$", PAGE, re.MULTILINE)
    assert [bytes.fromhex(row) for row in rows] == conversation()


def test_the_line_code_is_the_documented_table():
    rows = re.findall(r"^ ?\d+: ((?:[0-9a-f]{2} ?)+)$", PAGE, re.MULTILINE)
    symbols = b"".join(encode(bytes((symbol << 2,)))[1:2] for symbol in range(64))
    marks = encode(b"")[1:] + b"".join(encode(b"", hops)[:1] for hops in range(5))
    assert bytes.fromhex(" ".join(rows)) == symbols + marks
    assert encode(conversation()[1]).hex(" ") in PAGE


def test_the_rematch_id_is_the_documented_one():
    assert f"`{frames.rematch_id(MATCH_ID).hex(' ')}`" in PAGE
