"""Stored saves of both formats open whole, and no flipped bit passes for good data."""

import contextlib
import itertools
from binascii import crc32
from pathlib import Path

import pytest

from board_sim.flash import SIZE, Flash, PowerCut
from pocketfleet.play.campaign import career_of
from pocketfleet.store import format1, format2
from pocketfleet.store.journal import (
    DAMAGED,
    EVENT,
    FOREIGN,
    HEADER,
    LONGEST_PAYLOAD,
    NEWER,
    RETRACT,
    SOUND,
    UPGRADE,
    VALUES,
    Journal,
)
from pocketfleet.store.lineup import last_lineup
from pocketfleet.store.roster import Roster
from pocketfleet.store.save import HABITS, LAST_SETUP, LED, OWN_HABITS, Save
from pocketfleet.store.scores import read_scores
from pocketfleet.ui.seats import names_on_offer
from pocketfleet_tools.records.from_nvm import record_from_nvm
from support.saved_play import play_on, resume

HERE = Path(__file__).parent
# Never to be made again.
VERSION_1 = (HERE / "version-1.nvm").read_bytes()
VERSION_2 = (HERE / "version-2.nvm").read_bytes()


def test_a_save_of_version_1_opens_whole_and_plays_on():
    flash = Flash(VERSION_1)
    save = Save(flash)
    assert save.journal.health == SOUND
    assert [save.setting(which) for which in range(5)] == [0, 3, 1, 1, 0]
    assert names_on_offer(Roster(save)) == ["Ann", "Mom", "Dad", "Player"]
    rules, seats = last_lineup(save, LAST_SETUP)
    assert rules.words == ["family", "diagonal"]
    assert [(seat.name, seat.level) for seat in seats] == [("Ann", 0), ("Mom", 0), ("Admiral", 3)]
    (score,) = read_scores(save).values()
    assert (score.name, score.level, score.played, score.won) == ("Ann", 2, 2, 0)
    assert save.get(HABITS + 10)[0] == 2
    assert record_from_nvm(VERSION_1) == (HERE / "version-1.txt").read_text()
    assert flash.bytes_written == 0
    play_on(resume(save))
    assert flash.erases == 0


def test_version_1_takes_an_offer_back_with_a_count_of_one_byte():
    image, chain = b"PFJ\1", 0
    for kind, payload in [(0, b"\x11"), (0, b"\x22"), (RETRACT, b"\2"), (0, b"\x33")]:
        record, chain = format1.encode(kind, payload, chain)
        image += record
    assert Save(Flash(image.ljust(SIZE, b"\xff"))).log == b"\0\x11\0\x33"


def test_a_save_of_version_2_opens_whole_and_plays_on():
    flash = Flash(VERSION_2)
    save = Save(flash)
    assert save.journal.health == SOUND
    assert [save.setting(which) for which in range(5)] == [1, 3, 1, 1, 1]
    players = Roster(save).players
    assert [
        (each.name, each.beginner, each.medals, each.streak, each.best_streak, list(each.wins[:3]))
        for each in players
    ] == [
        ("Charlotte", False, 17, 1, 1, [0, 1, 1]),
        ("Zoë", True, 17, 0, 1, [1, 0, 0]),
        ("Dad", False, 0, 0, 0, [0, 0, 0]),
    ]
    scores = read_scores(save).values()
    assert [(s.name, s.title(), s.played, s.won, s.best) for s in scores] == [
        ("Gran", "classic vs Cadet", 0, 0, 0),
        ("Charlotte", "classic vs Admiral", 1, 0, 0),
        ("Dad", "quick vs Cadet", 1, 0, 0),
        ("Charlotte", "russian vs people", 1, 1, 97),
        ("Dad", "russian vs people", 1, 0, 0),
        ("Zoë", "quick vs people", 2, 1, 0),
        ("Charlotte", "quick vs people", 2, 1, 61),
    ]
    assert [career_of(save, each) for each in players] == [0o137, 0, 0]
    assert save.get(OWN_HABITS)[0] == save.get(HABITS + 8)[0] == 1
    rules, seats = last_lineup(save, LAST_SETUP)
    assert rules.words == ["custom", "7x7", "4-3-2-1", "named-hits", "weapons"]
    assert [(seat.name, seat.paper) for seat in seats] == [("Charlotte", False), ("Zoë", True)]
    assert record_from_nvm(VERSION_2) == (HERE / "version-2.txt").read_text("utf-8")
    assert flash.bytes_written == 0
    play_on(resume(save))
    assert flash.erases == 0


def read_by_the_manual(image):
    """A reader of format 2 that takes nothing from the game but docs/save-format.md."""
    at, chain = 4, 0
    while image[at] != 0xFF:
        head, low = image[at] & 127, image[at + 1] & 127
        length = 1 if 96 <= head < 112 else 2
        if head >= 112 and image[at + 1] != 0xFF:
            length = head % 4 * 127 + low + 4
        record, at = image[at : at + length], at + length
        if record[-1] == 0xFF:
            continue
        assert all(byte.bit_count() % 2 == 0 for byte in record[:2])
        if head >= 112:
            chain = crc32(record[:-2], chain) % 16384
            assert int.from_bytes(record[-2:], "little") == chain
            yield (head - 112) // 4 + 2, record[2:-2]
            continue
        value = 256 + (head - 96) // 8 if head >= 96 else head // 3 * 16 + low // 7
        chain = (chain * 613 + value * 37 + 1) % 32749
        assert (
            head % 8 == chain % 8 if head >= 96 else (head % 3, low % 7) == (chain % 3, chain % 7)
        )
        yield value // 256, bytes((value % 256,))


def test_the_manual_is_enough_to_read_a_save():
    records = list(read_by_the_manual(VERSION_2))
    assert records == list(Journal(VERSION_2).records())
    assert {kind for kind, _ in records} == {0, 1, VALUES, EVENT, RETRACT}


def every_form(start):
    """A short journal with each form of record, whole and torn."""
    flash = Flash(start.ljust(SIZE, b"\xff"))
    records = [(VALUES, b"\0\2\xff\1"), (0, b"\x45"), (1, b"\0"), (1, b"\1"), (1, b"\xf2")]
    records += [(EVENT, b"\x21"), (RETRACT, b"\2\0"), (0, b"\xbb"), (VALUES, b"")]
    for record, cut in [(each, None) for each in records] + list(
        zip(records * 2, [4, 1, None, None, 1, 1, 5, None, 3, None, None, None], strict=False)
    ):
        journal = Journal(flash)
        list(journal.records())
        flash.cut_after(cut)
        with contextlib.suppress(PowerCut):
            journal.append(*record)
    return bytes(flash)


@pytest.mark.parametrize("start", [b"", b"PFJ\1"], ids=["new", "upgraded"])
def test_every_flipped_bit_is_caught_or_harmless(start):
    image = every_form(start)
    whole = list((journal := Journal(image)).records())
    assert journal.health == SOUND and len(whole) == 15
    for at in [*range(9 if start else 0, journal.end + 3), SIZE - 1]:
        for bit in range(8):
            flipped = bytearray(image)
            flipped[at] ^= 1 << bit
            read = list((spoilt := Journal(flipped)).records())
            assert read == whole[: len(read)], (at, bit)
            assert spoilt.health != SOUND or read == whole, (at, bit)


def test_a_long_records_check_catches_a_flip_at_every_distance_from_its_end():
    """A CRC is linear, so what a flip does to it depends on nothing but that distance."""
    record, _ = format2.encode(VALUES, bytes(LONGEST_PAYLOAD), 0)
    for bit in range(8 * LONGEST_PAYLOAD):
        flipped, _ = format2.encode(VALUES, (1 << bit).to_bytes(LONGEST_PAYLOAD, "little"), 0)
        assert flipped[-2:] != record[-2:], bit


def test_every_short_record_reads_back_under_any_check():
    for kind, value, chain in itertools.product((0, 1), range(256), range(56)):
        record, _ = format2.encode(kind, bytes((value,)), chain)
        assert format2.split(record, 0, record[-1]) == (kind, bytes((value,)), len(record))
        assert 0xFF not in record


@pytest.mark.parametrize("image", [VERSION_1, VERSION_2], ids=["1", "2"])
def test_damage_leaves_what_came_before_and_an_erase_mends_it(image):
    records = list((journal := Journal(image)).records())
    for at in range(len(HEADER), journal.end, 29):
        flipped = bytearray(image)
        flipped[at] ^= 1 << at % 8
        save = Save(flash := Flash(bytes(flipped)))
        read = list(save.journal.records())
        assert read == records[: len(read)]
        # In format 1, a damaged length near the end looks just like a torn record.
        assert save.journal.health == DAMAGED or (image[3] == 1 and at > journal.end - 258)
        save.erase()
        after = Save(flash)
        assert (after.journal.health, after.values) == (SOUND, save.values)


@pytest.mark.parametrize(
    ("start", "health"), [(b"PFJ\1", SOUND), (b"PFJ\3", NEWER), (b"PFJ\0", FOREIGN)]
)
def test_a_header_by_itself(start, health):
    assert Save(Flash(start.ljust(SIZE, b"\xff"))).journal.health == health


def test_a_journal_that_a_later_format_has_added_to_is_left_alone():
    flash = Flash(VERSION_2)
    Save(flash).journal.append(UPGRADE, b"\3")
    flash[SIZE - 4 :] = b"more"
    image, save = bytes(flash), Save(flash)
    save.step_setting(LED)
    assert (save.journal.health, bytes(flash)) == (NEWER, image)
