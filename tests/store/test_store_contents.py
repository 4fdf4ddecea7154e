"""What is kept, and what becomes of blank, foreign, damaged and newer data."""

import random
from pathlib import Path

import pytest

from board_sim.flash import SIZE, Flash
from pocketfleet.play.aftermath import settle
from pocketfleet.rules.commentary import closing_line
from pocketfleet.rules.events import RuleError
from pocketfleet.store.journal import DAMAGED, FOREIGN, HEADER, LONGEST_PAYLOAD, NEWER, SOUND
from pocketfleet.store.lineup import keep_name, known_names, last_lineup
from pocketfleet.store.save import (
    FLEET,
    HABITS,
    HINTED,
    LAST_SETUP,
    LEARNING,
    LED,
    Save,
)
from pocketfleet.store.scores import SLOTS, Score, read_scores, slot_for
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.replay import replay
from support.every_rules import for_rules
from support.saved_play import begin, fill, move, play_on, resume, setup_of

HERE = Path(__file__).parent
VERSION_1 = (HERE / "version-1.nvm").read_bytes()  # never to be made again
SOLO = setup_of("classic", "Ann", "Captain")


def test_a_save_of_version_1_opens_whole_and_plays_on():
    flash = Flash(VERSION_1)
    save = Save(flash)
    assert save.journal.health == SOUND
    assert [save.setting(which) for which in range(4)] == [0, 3, 1, 1]
    assert known_names(save) == ["Mom", "Dad", "Ann", "Player"]
    rules, seats = last_lineup(save, LAST_SETUP)
    assert rules.words == ["family", "diagonal"]
    assert [(seat.name, seat.level) for seat in seats] == [("Ann", 0), ("Mom", 0), ("Admiral", 3)]
    (score,) = read_scores(save).values()
    assert (score.name, score.level, score.played, score.won) == ("Ann", 2, 2, 0)
    assert save.get(HABITS + 10)[0] == 2
    assert record_from_nvm(VERSION_1) == (HERE / "version-1.txt").read_text()
    play_on(resume(save))
    assert flash.erases == 0


def test_blank_memory_gives_the_defaults_and_is_left_blank():
    flash = Flash()
    save = Save(flash)
    assert (save.journal.health, save.has_match(), read_scores(save)) == (SOUND, False, {})
    assert [seat.name for seat in last_lineup(save, LAST_SETUP)[1]] == ["Player", "Cadet"]
    assert (flash.bytes_written, record_from_nvm(bytes(flash))) == (0, None)


@pytest.mark.parametrize("start", [bytes(SIZE), random.Random(1).randbytes(SIZE), b"PF", b"PFJ\0"])
def test_foreign_data_gives_a_fresh_start(start):
    flash = Flash(start.ljust(SIZE, b"\xff"))
    save = Save(flash)
    assert (save.journal.health, save.values) == (FOREIGN, {})
    play_on(begin(flash, SOLO))
    assert (Save(flash).journal.health, flash.erases) == (SOUND, 1)


def test_newer_data_is_overwritten_only_when_asked():
    image = b"PFJ\x02" + VERSION_1[4:]
    flash = Flash(image)
    session = begin(flash, SOLO)
    play_on(session)
    session.store.step_setting(LED, 1)
    session.store.erase()
    assert (session.store.journal.health, bytes(flash)) == (NEWER, image)
    session.store.erase(overwrite_newer=True)
    assert Save(flash).journal.health == SOUND
    assert read_scores(Save(flash))


def test_a_flipped_bit_gives_an_earlier_good_state():
    records = list(Save(Flash(VERSION_1)).journal.records())
    end = Save(Flash(VERSION_1)).journal.end
    for at in range(len(HEADER), end, 3):
        image = bytearray(VERSION_1)
        image[at] ^= 1 << at % 8
        flash = Flash(bytes(image))
        save = Save(flash)
        read = list(save.journal.records())
        assert read == records[: len(read)]
        # Near the end, a damaged length looks just like a torn record.
        assert save.journal.health == DAMAGED or at > end - LONGEST_PAYLOAD
        save.erase()
        after = Save(flash)
        assert (after.journal.health, after.values) == (SOUND, save.values)


@for_rules(lambda rules: rules.name != "grand" or rules.code & 15 in (0, 15))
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
    session = begin(flash, SOLO)
    play_on(session)
    settle(resume(Save(flash)), session.match.winner)
    hinted = begin(flash, SOLO)
    hinted.store.flag(HINTED)
    play_on(hinted)
    assert [score.played for score in read_scores(Save(flash)).values()] == [1]


def test_learning_can_be_switched_off():
    flash = Flash()
    Save(flash).step_setting(LEARNING, 1)
    play_on(begin(flash, SOLO))
    assert not Save(flash).get(HABITS + 10)


def test_best_and_average_count_wins_that_sank_the_fleet():
    save, score = Save(Flash()), Score("Ann", 3, 2)
    for won, shots in [(True, 0), (True, 60), (False, 30), (True, 0), (True, 41)]:
        score.add(won, shots)
        save.put({slot_for(read_scores(save), score, []): score.encode()})
        (score,) = read_scores(save).values()
    assert (score.rule_set, score.level, score.played, score.won, score.best) == (3, 2, 5, 4, 41)
    assert 41 < score.average < 60


def test_when_the_slots_are_full_the_least_played_record_gives_way():
    flash = Flash()
    fill(Save(flash))
    for _ in range(2):
        play_on(begin(flash, setup_of("quick", "Ann", "Ben")))
    play_on(begin(flash, setup_of("quick", "Cy", "Di")))
    played = {score.name: score.played for score in read_scores(Save(flash)).values()}
    assert len(played) == SLOTS
    assert [played[name] for name in ("Ann", "Ben", "Cy", "Di")] == [2, 2, 1, 1]


def test_the_oldest_name_makes_room():
    flash = Flash()
    for name in ["A", "B", "Mom", "C", "D", "B", "E", "F", "G"]:
        keep_name(Save(flash), name)
    assert known_names(Save(flash)) == ["Mom", "Dad", *"BCDEFG", "Player"]


def test_a_saved_fleet_that_is_illegal_is_refused_with_its_cause():
    save = begin(Flash(), SOLO).store
    save.put({FLEET: bytes(10)})
    with pytest.raises(RuleError, match="in a saved fleet, the battleship overlaps the carrier"):
        resume(save)
