"""Whole matches on a Flash, with no screens. People's moves depend only on the match so far."""

import random
from functools import cache

from board_sim.flash import Flash
from pocketfleet.ai.arms import player
from pocketfleet.play import campaign
from pocketfleet.play.aftermath import Aftermath
from pocketfleet.play.opening import open_match
from pocketfleet.play.session import Session
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.layout import random_fleet
from pocketfleet.rules.match import NOBODY
from pocketfleet.rules.setup import LEVELS, Seat, Setup
from pocketfleet.store import habits
from pocketfleet.store.journal import VALUES
from pocketfleet.store.lineup import keep_lineup
from pocketfleet.store.roster import Roster
from pocketfleet.store.save import (
    CLOSED,
    LAST_CUSTOM,
    LAST_LINK_SETUP,
    LAST_SETUP,
    LED,
    SCORES,
    Save,
)
from pocketfleet.store.scores import SLOTS, Score
from pocketfleet_tools.records.notation import parse_rules

LONG_NAMES = [letter + "w" * 8 for letter in "WMHKNQDO"]  # as long and as wide as they come
UNUSED_KEY = 0x0E


def setup_of(words, *names):
    """A seat that is named after a level is that computer player; "Dad*" plays on paper."""
    seats = [
        Seat(name.strip("*"), LEVELS.index(name) if name in LEVELS else 0, paper="*" in name)
        for name in names
    ]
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


def fleet_of(rules, seat):
    return random_fleet(rules, Chance(bytes((seat,))))


def move(session, stubborn=False):
    """One fleet placed, answer heard, or volley. A stubborn person repeats a call for ever."""
    match = session.match
    waiting, asked = session.unplaced(), session.asked()
    if waiting:
        session.place(waiting[0], fleet_of(match.rules, waiting[0]))
    elif match.caller == NOBODY:
        session.throw_dice()
    elif asked != NOBODY:
        session.heard[asked] = match.true_answer(asked, fleet_of(match.rules, asked))
        session.submit(b"")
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


def settle(session, winner=None):
    """Count a finished match, and close it."""
    aftermath = Aftermath(session, session.match.winner if winner is None else winner)
    list(aftermath.reckon())
    aftermath.keep()
    session.store.flag(CLOSED)
    return aftermath


def play_on(session, stubborn=False):
    while not session.match.over:
        move(session, stubborn)
    return settle(session)


def with_players(save, *names):
    """These are the only players, and the first has the handheld."""
    keep_lineup(
        save, LAST_SETUP, parse_rules("classic"), setup_of("quick", names[0], "Cadet").seats
    )
    roster = Roster(save)
    for name in names:
        roster.enrol(name)
    roster.keep()
    return roster


@cache
def household(names=tuple(LONG_NAMES), records=SLOTS, everything=True):
    """A freshly erased image; by default, with as much as can ever outlive a match.

    The first records are those of the first two players at classic against people.
    """
    save = Save(Flash())
    roster = with_players(save, *names)
    save.step_setting(LED)
    for number in range(records):
        kind, slot = divmod(number, len(names))
        score = Score(names[slot], kind // 4, kind % 4)
        score.add(True, 50)
        save.put({SCORES + number: score.encode(slot)})
    for each in roster.players[: 8 if everything else 2]:
        save.put(campaign.career_value(each, 8 ** len(campaign.mission_rows()) - 1))
        for size in (8, 10, 12) if everything else (10,):
            save.put(habits.values_for(roster, each.name, size, b"\1" * (5 + size * size // 2)))
    if everything:
        save.put({LAST_CUSTOM: b"\x0c" + b"\1" * 10})
        for key, count in ((LAST_SETUP, 6), (LAST_LINK_SETUP, 5)):
            keep_lineup(save, key, parse_rules("family"), [Seat(name) for name in names[:count]])
    save.erase()
    return bytes(save.journal.memory)


def leave_free(save, count):
    """Use up the journal until just so much is left, with records that change nothing."""
    while spare := save.journal.free() - count:
        length = spare - 4 if spare < 300 else 250
        save.journal.append(VALUES, bytes((UNUSED_KEY, 0)) * (length // 2) + bytes(length % 2))
