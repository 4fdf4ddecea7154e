"""Whole matches on a Flash, with no screens. People's moves depend only on the match so far."""

import random

from pocketfleet.ai.players import player
from pocketfleet.play.aftermath import settle
from pocketfleet.play.opening import open_match
from pocketfleet.play.session import Session
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.layout import random_fleet
from pocketfleet.rules.match import NOBODY
from pocketfleet.rules.setup import LEVELS, Seat, Setup
from pocketfleet.store.lineup import keep_lineup, keep_name
from pocketfleet.store.save import CLOSED, HABITS, LAST_LINK_SETUP, LAST_SETUP, LED, Save
from pocketfleet.store.scores import SLOTS, Score, read_scores, slot_for
from pocketfleet_tools.records.notation import parse_rules

LONG_NAMES = [letter * 7 for letter in "ABCDEF"]


def setup_of(words, *names):
    """A seat that is named after a level is that computer player."""
    seats = [Seat(name, LEVELS.index(name) if name in LEVELS else 0) for name in names]
    return Setup(parse_rules(words), seats)


def resume(save, report=lambda line: None):
    session = Session(save)
    list(open_match(session, report))
    session.seat_computers(player)
    return session


def begin(flash, setup, seed=b"seed", report=lambda line: None):
    save = Save(flash)
    save.begin_match(setup, seed)
    return resume(save, report)


def move(session, stubborn=False):
    """One fleet placed, or one volley. A stubborn person calls the same squares for ever."""
    match = session.match
    waiting = session.unplaced()
    if waiting:
        session.place(waiting[0], random_fleet(match.rules, Chance(bytes(waiting))))
    elif match.caller == NOBODY:
        session.throw_dice()
    elif session.may_call() and match.caller in session.people:
        order = list(squares_in(match.rules.grid))
        random.Random(match.caller).shuffle(order)
        called = 0 if stubborn else match.waters[match.caller].called
        fresh = [at for at in order if not (called >> at & 1 or at in match.volley)]
        session.call(bytes(fresh[: match.calls_due]))
    else:
        before = len(session.log), len(session.fleets)
        while before == (len(session.log), len(session.fleets)):
            assert session.step() or before[0] != len(session.log), "the match is stuck"


def play_on(session, stubborn=False):
    while not session.match.over:
        move(session, stubborn)
    settle(session, session.match.winner)
    session.store.flag(CLOSED)


def fill(save):
    """As much as can ever outlive a match."""
    save.step_setting(LED, 1)
    for name in LONG_NAMES:
        keep_name(save, name)
    for key in (LAST_SETUP, LAST_LINK_SETUP):
        keep_lineup(save, key, parse_rules("family"), [Seat(name) for name in LONG_NAMES])
    for size in (8, 10, 12):
        save.put({HABITS + size: b"\x01" * (5 + size * size // 2)})
    for number in range(SLOTS):
        score = Score(f"Old{number:04}", 0, 0)
        score.add(True, 50)
        save.put({slot_for(read_scores(save), score, []): score.encode()})
