"""The record of a saved match replays as the console printed, whatever happened in it."""

import random
from types import SimpleNamespace

import pytest

from pocketfleet.play.referee import new_match
from pocketfleet.rules import events
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.codec import encode_setup
from pocketfleet.rules.commentary import forfeit_line, winner_line
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.setup import Seat, Setup
from pocketfleet.rules.table import Table
from pocketfleet.store.keys import FLEET, MATCH
from pocketfleet.variants.weapons.referee import ArmedMatch
from pocketfleet_tools.records import from_nvm
from pocketfleet_tools.records.from_nvm import closing_line
from pocketfleet_tools.records.notation import parse_rules
from pocketfleet_tools.records.replay import review
from support.link import LONG_MS, audit, begun, finish, new_room

RULES = [
    "quick",
    "quick salvo unnamed",
    "family",
    "custom 6x6 3-2-2-1 weapons named-hits shoot-again",
    "custom 7x7 3-3-1-1 weapons no-touch",
]


def play(table, fleets, rng, slips):
    """Random events, one at a time. The last seat gives that share of its hits as misses."""
    match, paper = table.match, table.setup.seats[-1].paper
    table.append(bytes((events.DICE,)) + rng.randbytes(events.DICE_BYTES))
    while not match.over:
        if rng.random() < 0.005 and (paper or not match.volley):
            table.append(bytes((events.RESIGN | rng.choice(match.playing),)))
        elif match.awaits_answers():
            answers = [match.true_answer(seat, fleets[seat]) for seat in match.opponents()]
            if match.opponents()[-1] == len(fleets) - 1 and rng.random() < slips:
                answers[-1] = events.MISS
            table.append(match.pack(answers))
        else:
            free = match.rules.grid ^ match.waters[match.caller].called
            square = rng.choice([at for at in squares_in(free) if at not in match.volley])
            arms = match.armed(match.caller) if isinstance(match, ArmedMatch) else 0
            armed = [n for n in range(1, 8) if arms & min(n, 4) and n != 3]
            table.append(bytes((rng.choice([events.CALL] * 9 + armed), square)))
        yield


@pytest.mark.parametrize("words", RULES)
@pytest.mark.parametrize("last", ["here", "paper", "paper, entered", "paper, entered, slipping"])
def test_a_match_on_one_handheld_replays_from_any_moment(words, last, monkeypatch):
    rules, paper, disputed = parse_rules(words), "paper" in last, False
    seats = [*map(Seat, ["Ann", "Ben"][: rules.most_players - 1]), Seat("Zo\xeb", paper=paper)]
    setup = Setup(rules, seats)
    for seed in range(3):
        rng = random.Random(f"{words}{seed}")
        fleets = [random_fleet(rules, Chance(rng.randbytes(4))) for _ in seats]
        values = {FLEET + n: bytes(f.spots) for n, f in enumerate(fleets)} | {
            MATCH: encode_setup(setup)
        }
        if last == "paper":
            del values[FLEET + len(seats) - 1]
        table, console = Table(setup, new_match(rules, len(seats))), []
        table.report = console.append
        save = SimpleNamespace(get=lambda key, values=values: values.get(key, b""))
        monkeypatch.setattr(from_nvm, "open_save", lambda memory, save=save: save)
        for _ in play(table, fleets, rng, slips=0.4 * ("slipping" in last)):
            match = table.match
            if not match.over and (rng.random() < 0.95 or (match.volley and not paper)):
                continue
            kept = [e for e in events.events_in(table.log) if paper or e[0] != events.ANSWERS]
            save.log = b"".join(kept)
            output, disputes, _ = review(from_nvm.record_from_nvm(b""))
            assert output == console + [closing_line(match, setup.names)] * (not match.over)
            disputed |= bool(disputes)
    assert disputed == ("slipping" in last)


def lie(room, change):
    table = room.devices[-1].session
    truth = table.answer
    table.answer = lambda seat: change(truth(seat))
    return room


def replayed(device):
    return review(from_nvm.record_from_nvm(bytes(device.flash)))


@pytest.mark.parametrize("people", [(1, 1), (1, 1, 1)], ids=["two", "three"])
@pytest.mark.parametrize("cheat", ["denies hits", "illegal fleet", "sinks too soon"])
def test_a_cheat_on_a_link_forfeits_in_the_record(people, cheat):
    room = new_room(people=people)
    if cheat == "illegal fleet":
        room.devices[-1].hide = lambda rules: Fleet(rules, b"\xff" * 2 * len(rules.ships))
    else:
        lie(begun(room), lambda true: events.MISS if cheat == "denies hits" else events.SUNK)
    for device in finish(room).devices:
        findings, names = audit(device), device.session.setup.names
        (liar,) = findings.charges
        printed = list(device.lines)
        if forfeit_line(names[liar]) not in printed:
            printed += [forfeit_line(names[liar]), winner_line(findings.winner(), names)]
        assert replayed(device).output == printed
        assert printed[-1] != f"winner {names[liar]}"


def test_a_fleet_that_was_never_revealed_is_on_paper():
    room = begun(new_room())
    host, party = room.host, room.devices[1].session.party
    owed = party.owed
    party.owed = lambda: [event for event in owed() if event[0] < events.REVEAL]
    assert from_nvm.record_from_nvm(bytes(host.flash)) is None
    assert room.run(LONG_MS, lambda: host.session.match.over)
    assert ": paper\n" in from_nvm.record_from_nvm(bytes(host.flash))
    assert replayed(host) == (host.lines, [], [])
