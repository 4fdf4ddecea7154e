"""What is kept, and what becomes of blank, foreign and newer data."""

import random

import pytest

from board_sim.flash import SIZE, Flash
from pocketfleet.rules.commentary import closing_line
from pocketfleet.rules.events import RuleError
from pocketfleet.store.journal import FOREIGN, NEWER, SOUND
from pocketfleet.store.lineup import last_lineup
from pocketfleet.store.roster import Roster
from pocketfleet.store.save import (
    FLEET,
    HINTED,
    LAST_SETUP,
    LEARNING,
    LED,
    OWN_HABITS,
    SCORES,
    Save,
)
from pocketfleet.store.scores import SLOTS, Score, read_scores
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.replay import replay
from support.every_rules import for_rules
from support.saved_play import (
    LONG_NAMES,
    begin,
    household,
    move,
    play_on,
    resume,
    settle,
    setup_of,
    with_players,
)

SOLO = setup_of("classic", "Ann", "Captain")


def test_blank_memory_gives_the_defaults_and_is_left_blank():
    flash = Flash()
    save = Save(flash)
    assert (save.journal.health, save.has_match(), read_scores(save)) == (SOUND, False, {})
    assert [seat.name for seat in last_lineup(save, LAST_SETUP)[1]] == ["Player", "Cadet"]
    assert (flash.bytes_written, record_from_nvm(bytes(flash))) == (0, None)


@pytest.mark.parametrize(
    ("start", "health"),
    [(bytes(SIZE), SOUND), (random.Random(1).randbytes(SIZE), FOREIGN), (b"Hi", FOREIGN)],
    ids=["zeros", "noise", "text"],
)
def test_zeros_and_foreign_data_give_a_fresh_start(start, health):
    flash = Flash(start.ljust(SIZE, b"\xff"))
    save = Save(flash)
    assert (save.journal.health, save.values, flash.bytes_written) == (health, {}, 0)
    play_on(begin(flash, SOLO))
    assert (Save(flash).journal.health, flash.erases) == (SOUND, 1)
    assert read_scores(Save(flash))


def test_newer_data_is_overwritten_only_when_asked():
    image = b"PFJ\x03" + household()[4:]
    flash = Flash(image)
    session = begin(flash, SOLO)
    play_on(session)
    session.store.step_setting(LED, 1)
    session.store.erase()
    assert (session.store.journal.health, bytes(flash)) == (NEWER, image)
    session.store.erase(overwrite_newer=True)
    assert Save(flash).journal.health == SOUND
    assert read_scores(Save(flash))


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
    if rules.family or rules.code % 5 == 1:
        session.resign(session.match.caller)
    play_on(session)
    assert replay(record_from_nvm(bytes(flash))) == console


def test_a_match_is_scored_once_and_not_at_all_with_hints():
    flash = Flash()
    play_on(begin(flash, SOLO))
    settle(resume(Save(flash)))
    hinted = begin(flash, SOLO)
    hinted.store.flag(HINTED)
    play_on(hinted)
    assert [score.played for score in read_scores(Save(flash)).values()] == [1]


@pytest.mark.parametrize("learning", [0, 1])
def test_learning_can_be_switched_off(learning):
    flash = Flash()
    with_players(Save(flash), "Ann")
    Save(flash).step_setting(LEARNING, 1 - learning)
    play_on(begin(flash, SOLO))
    assert bool(Save(flash).get(OWN_HABITS)) == learning


def test_notes_on_a_fifth_player_push_out_nobodys():
    flash = Flash()
    with_players(Save(flash), *LONG_NAMES)
    for name in [*LONG_NAMES[:5], LONG_NAMES[0]]:
        play_on(begin(flash, setup_of("classic", name, "Cadet")))
    fleets = [sum(Save(flash).get(OWN_HABITS + slot)[:1]) for slot in range(5)]
    assert fleets == [2, 1, 1, 1, 0]


def test_best_and_average_count_wins_that_sank_the_fleet():
    save, score = Save(Flash()), Score("Ann", 3, 2)
    for won, shots in [(True, 0), (True, 60), (False, 30), (True, 0), (True, 41)]:
        score.add(won, shots)
        save.put({SCORES: score.encode()})
        (score,) = read_scores(save).values()
    assert (score.rule_set, score.level, score.played, score.won, score.best) == (3, 2, 5, 4, 41)
    assert 41 < score.average < 60


@pytest.mark.parametrize("how", ["resignation", "forfeit", "forfeit found afterwards"])
def test_a_win_by_forfeit_or_resignation_sets_no_best(how):
    flash = Flash()
    session = begin(flash, setup_of("quick", "Ann", "Ben*"))
    while session.match.calls < 4 or session.asked() != 1:
        move(session)
    if how == "resignation":
        session.resign(1)
    elif how == "forfeit":
        session.heard[1] = 9  # the sinking of a ship that the fleet does not have
        session.submit(b"")
    while not session.match.over:
        move(session)
    winner = 1 - session.match.winner if "afterwards" in how else 0
    assert not settle(session, winner).new_best
    scores = read_scores(Save(flash)).values()
    assert [(each.won, each.best) for each in scores] == [(winner == 0, 0), (winner == 1, 0)]


def test_when_the_records_are_full_none_goes_unasked_and_a_first_win_is_asked_for_last():
    save = Save(flash := Flash(household()))
    lost = Score(LONG_NAMES[7], 0, 2)
    for _ in range(9):
        lost.add(False, 0)
    save.put({SCORES + SLOTS - 1: lost.encode(7)})
    before = {key: score.encode() for key, score in read_scores(save).items()}
    aftermath = play_on(begin(flash, setup_of("quick", *LONG_NAMES[:2])))
    assert {key: score.encode() for key, score in read_scores(Save(flash)).items()} == before
    assert [old.won for _, old, _ in aftermath.crowded] == [0, 1]


def test_a_record_that_this_match_adds_to_is_not_offered_for_dropping():
    save = Save(flash := Flash(household()))
    save.put({SCORES + 5: Score(LONG_NAMES[1], 2, 0).encode(1)})
    aftermath = play_on(begin(flash, setup_of("quick", *LONG_NAMES[:2])))
    assert [key for key, _, _ in aftermath.crowded] == [SCORES]
    assert read_scores(Save(flash))[SCORES + 5].played == 1


def test_a_guest_adds_to_a_record_but_starts_none():
    save = Save(flash := Flash(household(records=0)))
    save.put({SCORES: Score("Gran", 2, 0).encode()})
    play_on(begin(flash, setup_of("quick", "Gran", "Visitor")))
    assert [(s.name, s.played) for s in read_scores(Save(flash)).values()] == [("Gran", 1)]
    assert [player.name for player in Roster(Save(flash)).players] == LONG_NAMES


def test_a_saved_fleet_that_is_illegal_is_refused_with_its_cause():
    save = begin(Flash(), SOLO).store
    save.put({FLEET: bytes(10)})
    with pytest.raises(RuleError, match="in a saved fleet, the battleship overlaps the carrier"):
        resume(save)
