"""Whole matches on a Flash, with no screens. People's moves depend only on the match so far."""

import random
from functools import cache

from board_sim.flash import Flash
from pocketfleet.play.aftermath import Aftermath
from pocketfleet.play.computers import seat_computers
from pocketfleet.play.opening import open_match, place, unplaced
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.grid import squares_in
from pocketfleet.rules.match import NOBODY
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.setup import GUEST, Seat, Setup
from pocketfleet.seats.paper.seat import hear
from pocketfleet.store.household import add_player
from pocketfleet.store.journal import VALUES, record_size
from pocketfleet.store.keys import LAST_CUSTOM, PLAYER
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.new_match import begin_match
from pocketfleet.store.notes import keep_notes, keep_searches
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import MOST_PLAYERS, Player, Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.scores import MOST_SCORES, Score, Scores
from pocketfleet.store.settings import LED, Settings
from pocketfleet.variants.missions import mission as campaign
from pocketfleet_tools.opponents import LEVELS
from pocketfleet_tools.records.notation import parse_rules
from pocketfleet_tools.sessions import session_of

LONG_NAMES = [letter + "w" * 8 for letter in "WMHKNQDO"]  # as long and as wide as they come
UNUSED_KEY = 0x0E


def setup_of(words, *names):
    """A seat that is named after a level is that computer player; "Dad*" plays on paper."""
    seats = [
        Seat(name.strip("*"), LEVELS.index(name) if name in LEVELS else 0, paper="*" in name)
        for name in names
    ]
    return Setup(parse_rules(words), seats)


def seat_players(save, seats):
    """As the menus do: each person becomes a player, while there is room."""
    if not any(save.get(PLAYER + slot) for slot in range(MOST_PLAYERS)):
        with_players(save, next(seat.name for seat in seats if not seat.level))
    roster = Roster(save)
    for seat in seats:
        player = None if seat.level else roster.named(seat.name) or add_player(roster, seat.name)
        seat.player = player.slot if player else GUEST
    return seats


def save_match(save, setup, seed=b"seed", **others):
    seat_players(save, [seat for seat in setup.seats if not seat.handheld])
    begin_match(save, setup, seed, **others)


def keep_lineup(save, rules, seats, is_open=False):
    seat_players(save, seats)
    lineup = Lineup(Roster(save), is_open)
    lineup.rules, lineup.seats = rules, seats
    lineup.keep()


def scores_in(save):
    return [score for _, score in sorted(Scores(Roster(save)).numbered.items())]


def put_scores(save, numbered):
    scores = Scores(Roster(save))
    scores.numbered.update(numbered)
    scores.keep()


def resume(save, report=lambda line: None):
    session = session_of(save)
    list(open_match(session, report))
    seat_computers(session)
    return session


def begin(flash, setup, seed=b"seed", report=lambda line: None):
    save = open_save(flash)
    save_match(save, setup, seed)
    return resume(save, report)


def asked(session):
    """The seat on paper that owes an answer, or NOBODY."""
    return session.wanted(0) if session.match.awaits_answers() else NOBODY


def fleet_of(rules, seat):
    return random_fleet(rules, Chance(bytes((seat,))))


def move(session, stubborn=False):
    """One fleet placed, answer heard, or volley. A stubborn person repeats a call for ever."""
    match = session.match
    waiting, seat = unplaced(session), asked(session)
    if waiting:
        place(session, waiting[0], fleet_of(match.rules, waiting[0]))
    elif match.caller == NOBODY:
        session.throw_dice()
    elif seat != NOBODY:
        hear(session, seat, match.true_answer(seat, fleet_of(match.rules, seat)))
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
    list(aftermath.award())
    aftermath.keep()
    SavedMatch(session.store).close()
    return aftermath


def play_on(session, stubborn=False):
    while not session.match.over:
        move(session, stubborn)
    return settle(session)


def with_players(save, *names):
    """These are the only players, and the first has the handheld."""
    roster = Roster(save)
    roster.players = [Player(slot, name) for slot, name in enumerate(names)]
    roster.players[0].is_unnamed = names[0] == "Player"
    roster.keep()
    return roster


@cache
def household(names=tuple(LONG_NAMES), records=MOST_SCORES, everything=True):
    """A freshly erased image; by default, with as much as can ever outlive a match.

    The first records are those of the first two players at classic against people.
    """
    save = open_save(Flash())
    roster = with_players(save, *names)
    Settings(save).step(LED)
    for number in range(records):
        kind, slot = divmod(number, len(names))
        score = Score(slot, names[slot], kind // 4, kind % 4)
        score.add(True, 50)
        put_scores(save, {number: score})
        roster.players[slot].played = roster.players[slot].won = kind + 1
    for each in roster.players[: 8 if everything else 2]:
        each.career = 8 ** len(campaign.mission_rows()) - 1
        for size in (8, 10, 12) if everything else (10,):
            keep_notes(save, each.slot, size, b"\1" * (5 + size * size // 2))
            keep_searches(save, each.slot, size, b"\1" * (1 + size * size // 2))
    roster.keep()
    if everything:
        save.put({LAST_CUSTOM: b"\x0c" + b"\1" * 10})
        for is_open in (False, True):
            seats = [Seat(name) for name in names[: 6 - is_open]]
            keep_lineup(save, parse_rules("family"), seats, is_open)
    save.erase()
    return bytes(save.journal.memory)


def leave_free(save, count):
    """Use up the journal until just so much is left, with records that change nothing."""
    while spare := save.journal.free() - count:
        length = spare - record_size(VALUES, b"") if spare < 300 else 250
        save.journal.append(VALUES, bytes((UNUSED_KEY, 0)) * (length // 2) + bytes(length % 2))
