"""What is kept, and what becomes of blank, foreign and newer data."""

import random

import pytest

from board_sim.flash import SIZE, Flash
from pocketfleet.rules.events import RuleError
from pocketfleet.rules.setup import GUEST
from pocketfleet.seats.paper.seat import hear
from pocketfleet.store import recovery
from pocketfleet.store.household import add_player, remove_player
from pocketfleet.store.keys import FLEET, OWN_HABITS
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet.store.save import DAMAGED, FOREIGN, INTACT, NEWER
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.scores import MOST_SCORES, Score
from pocketfleet.store.settings import LEARNING, LED, Settings
from pocketfleet_tools.records.from_nvm import closing_line, record_from_nvm
from pocketfleet_tools.records.replay import replay
from support.every_rules import for_rules
from support.saved_play import (
    LONG_NAMES,
    asked,
    begin,
    household,
    move,
    play_on,
    put_scores,
    resume,
    scores_in,
    settle,
    setup_of,
    with_players,
)

SOLO = setup_of("classic", "Ann", "Captain")


def test_blank_memory_gives_the_defaults_and_is_left_blank():
    flash = Flash()
    save = open_save(flash)
    assert (save.health, save.has_match(), scores_in(save)) == (INTACT, False, [])
    assert [seat.name for seat in Lineup(Roster(save)).seats] == ["Player", "Cadet"]
    assert (flash.bytes_written, record_from_nvm(bytes(flash))) == (0, None)


def test_zeros_give_a_fresh_start():
    flash = Flash(bytes(SIZE))
    save = open_save(flash)
    assert (save.health, save.values, flash.bytes_written) == (INTACT, {}, 0)
    play_on(begin(flash, SOLO))
    assert (open_save(flash).health, flash.erases) == (INTACT, 1)
    assert scores_in(open_save(flash))


@pytest.mark.parametrize(
    ("image", "health"),
    [
        (random.Random(1).randbytes(SIZE), FOREIGN),
        (b"Hi".ljust(SIZE, b"\xff"), FOREIGN),
        (b"PFJ\x04" + household()[4:], NEWER),
        (household()[:300] + bytes(40) + household()[340:], DAMAGED),
    ],
    ids=["noise", "text", "newer", "damaged"],
)
def test_what_cannot_be_read_is_overwritten_only_when_asked(image, health):
    session = begin(flash := Flash(image), SOLO)
    play_on(session)
    Settings(session.store).step(LED)
    session.store.erase()
    assert (session.store.health, bytes(flash)) == (health, image)
    recovery.rewrite(session.store, keep_spare=True)
    assert (open_save(flash).health, open_save(flash).values) == (INTACT, session.store.values)
    assert "Ann" in [score.name for score in scores_in(open_save(flash))] or health == DAMAGED


@for_rules(lambda rules: rules.code & 15 in (0, 1, 8, 15))
def test_the_record_of_a_saved_match_replays_as_the_console_printed(rules):
    flash, console = Flash(), []
    names = ["Ann", "Captain", "Ben", "Cadet"][: rules.most_players]
    session = begin(flash, setup_of(" ".join(rules.words), *names), report=console.append)
    assert record_from_nvm(bytes(flash)) is None
    while session.match.calls < 12 and not session.match.over:
        move(session)
    unfinished = [closing_line(session.match, names)] * (not session.match.over)
    assert replay(record_from_nvm(bytes(flash))) == console + unfinished
    if rules.variant == "family" or rules.code % 5 == 1:
        session.resign(session.match.caller)
    play_on(session)
    assert replay(record_from_nvm(bytes(flash))) == console


def test_a_match_is_scored_once_and_not_at_all_with_hints():
    flash = Flash()
    play_on(begin(flash, SOLO))
    settle(resume(open_save(flash)))
    hinted = begin(flash, SOLO)
    SavedMatch(hinted.store).mark_hinted()
    play_on(hinted)
    assert [score.played for score in scores_in(open_save(flash))] == [1]


@pytest.mark.parametrize("learning", [0, 1])
def test_learning_can_be_switched_off(learning):
    flash = Flash()
    with_players(open_save(flash), "Ann")
    Settings(open_save(flash)).step(LEARNING, 1 - learning)
    play_on(begin(flash, SOLO))
    assert bool(open_save(flash).get(OWN_HABITS)) == learning


def test_notes_on_a_fifth_player_push_out_nobodys():
    flash = Flash()
    with_players(open_save(flash), *LONG_NAMES)
    for name in [*LONG_NAMES[:5], LONG_NAMES[0]]:
        play_on(begin(flash, setup_of("classic", name, "Cadet")))
    fleets = [sum(open_save(flash).get(OWN_HABITS + slot)[:1]) for slot in range(5)]
    assert fleets == [2, 1, 1, 1, 0]


@pytest.mark.parametrize("wins", [(21, 0, 27), (0, 21, 27), (0, 0, 27, 0, 21)])
def test_best_and_average_count_only_wins_that_sank_the_fleet(wins):
    save, score = open_save(Flash()), Score(0, "Player", 3, 2)
    for won, shots in [(False, 30)] + [(True, shots) for shots in wins]:
        score.add(won, shots)
        put_scores(save, {0: score})
        (score,) = scores_in(save)
    assert (score.rule_set, score.level, score.won, score.best) == (3, 2, len(wins), 21)
    assert (score.played, score.average()) == (len(wins) + 1, 24.0)


@pytest.mark.parametrize("how", ["resignation", "forfeit", "forfeit found afterwards"])
def test_a_win_by_forfeit_or_resignation_sets_no_best(how):
    flash = Flash()
    session = begin(flash, setup_of("quick", "Ann", "Ben*"))
    while session.match.calls < 4 or asked(session) != 1:
        move(session)
    if how == "resignation":
        session.resign(1)
    elif how == "forfeit":
        hear(session, 1, 9)  # the sinking of a ship that the fleet does not have
    while not session.match.over:
        move(session)
    winner = 1 - session.match.winner if "afterwards" in how else 0
    assert not settle(session, winner).new_best
    scores = scores_in(open_save(flash))
    assert [(each.won, each.best) for each in scores] == [(winner == 0, 0), (winner == 1, 0)]


def test_when_the_records_are_full_none_goes_unasked_and_a_first_win_is_asked_for_last():
    save = open_save(flash := Flash(household()))
    lost = Score(7, LONG_NAMES[7], 0, 2)
    for _ in range(9):
        lost.add(False, 0)
    put_scores(save, {MOST_SCORES - 1: lost})
    before = list(map(vars, scores_in(save)))
    aftermath = play_on(begin(flash, setup_of("quick", *LONG_NAMES[:2])))
    assert list(map(vars, scores_in(open_save(flash)))) == before
    assert [before[number]["won"] for number, _ in aftermath.crowded] == [0, 1]


def test_a_record_that_this_match_adds_to_is_not_offered_for_dropping():
    put_scores(open_save(flash := Flash(household())), {5: Score(1, LONG_NAMES[1], 2, 0)})
    aftermath = play_on(begin(flash, setup_of("quick", *LONG_NAMES[:2])))
    assert [number for number, _ in aftermath.crowded] == [0]
    assert scores_in(open_save(flash))[5].played == 1


def test_a_guest_adds_to_a_record_but_starts_none_and_brings_it_along_as_a_player():
    put_scores(open_save(flash := Flash(household(records=0))), {0: Score(GUEST, "Gran", 2, 0)})
    play_on(begin(flash, setup_of("quick", "Gran", "Visitor")))
    roster = Roster(open_save(flash))
    assert [(s.name, s.played) for s in scores_in(roster.save)] == [("Gran", 1)]
    assert [player.name for player in roster.players] == LONG_NAMES
    remove_player(roster, roster.players[3])
    assert add_player(roster, "Gran").played == 1
    assert [score.player for score in scores_in(open_save(flash))] == [3]


def test_a_saved_fleet_that_is_illegal_is_refused_with_its_cause():
    save = begin(Flash(), SOLO).store
    save.put({FLEET: bytes(10)})
    with pytest.raises(RuleError, match="in a saved fleet, the battleship overlaps the carrier"):
        resume(save)
