"""Whole matches on a Flash, with no screens. People's moves depend only on the match so far."""

import random
from itertools import islice

from pocketfleet.play.aftermath import settle
from pocketfleet.play.opening import hide_computers, place, restore, throw_dice, unplaced
from pocketfleet.play.session import Session
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.layout import random_fleet
from pocketfleet.rules.match import NOBODY
from pocketfleet.rules.seating import decode_setup, encode_setup, setup_for
from pocketfleet.rules.setup import LEVELS, Seat
from pocketfleet.store.archive import CLOSED, HABITS, LAST_LINK_SETUP, LAST_SETUP, LED
from pocketfleet.store.journal import MATCH
from pocketfleet.store.lineup import keep_lineup, keep_name
from pocketfleet.store.saving import flag, put, step_setting
from pocketfleet.store.scores import SLOTS, Score, read_scores, slot_for
from pocketfleet.store.starting import begin_match, open_archive
from pocketfleet_tools.records.notation import parse_rules

LONG_NAMES = [letter * 7 for letter in "ABCDEF"]


def setup_of(words, *names):
    """A seat that is named after a level is that computer player."""
    seats = [Seat(name, LEVELS.index(name) if name in LEVELS else 0) for name in names]
    return setup_for(parse_rules(words), seats)


def resume(archive, report=lambda line: None):
    session = Session(archive, decode_setup(archive.get(MATCH)))
    list(restore(session, report))
    session.seat_computers()
    return session


def begin(flash, setup, seed=b"seed", report=lambda line: None):
    archive = open_archive(flash)
    begin_match(archive, encode_setup(setup), seed)
    return resume(archive, report)


def move(session, stubborn=False):
    """One fleet placed, or one volley. A stubborn person calls the same squares for ever."""
    match = session.match
    waiting = unplaced(session)
    if set(waiting) - set(session.people):
        list(islice(hide_computers(session), 2))  # one slice hides a fleet, and one saves it
    elif waiting:
        place(session, waiting[0], random_fleet(match.rules, Chance(bytes(waiting))))
    elif match.caller == NOBODY:
        throw_dice(session)
    elif session.may_call() and match.caller in session.people:
        order = list(squares_in(match.rules.grid))
        random.Random(match.caller).shuffle(order)
        called = 0 if stubborn else match.waters[match.caller].called
        fresh = [at for at in order if not (called >> at & 1 or at in match.volley)]
        session.call(bytes(fresh[: match.calls_due]))
    else:
        before = len(session.table.log), len(session.table.fleets)
        while before == (len(session.table.log), len(session.table.fleets)):
            assert session.step() or before[0] != len(session.table.log), "the match is stuck"


def play_on(session, stubborn=False):
    while not session.match.over:
        move(session, stubborn)
    settle(session, session.match.winner)
    flag(session.archive, CLOSED)


def fill(archive):
    """As much as can ever outlive a match."""
    step_setting(archive, LED, 1)
    for name in LONG_NAMES:
        keep_name(archive, name)
    for key in (LAST_SETUP, LAST_LINK_SETUP):
        keep_lineup(archive, key, parse_rules("family"), [Seat(name) for name in LONG_NAMES])
    for size in (8, 10, 12):
        put(archive, {HABITS + size: b"\x01" * (5 + size * size // 2)})
    for number in range(SLOTS):
        score = Score(f"Old{number:04}", 0, 0)
        score.add(True, 50)
        put(archive, {slot_for(read_scores(archive), score, []): score.encode()})
