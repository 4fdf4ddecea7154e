"""Stored saves of every format open whole, and no flipped bit passes for good data."""

import contextlib
import itertools
from binascii import crc32
from pathlib import Path

import pytest

from board_sim.flash import SIZE, Flash, PowerCut
from pocketfleet.store.journal import (
    EVENT,
    HEADER,
    LONGEST_PAYLOAD,
    RETRACT,
    UPGRADE,
    VALUES,
    encode,
)
from pocketfleet.store.keys import HABITS, OWN_HABITS, PLAYER
from pocketfleet.store.lineups import Lineup
from pocketfleet.store.old_records import OldScan
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Roster
from pocketfleet.store.save import DAMAGED, FOREIGN, INTACT, MENDED, NEWER
from pocketfleet.store.scanning import Scan
from pocketfleet.store.settings import LED, Settings
from pocketfleet.ui.home.seats import names_on_offer
from pocketfleet.ui.kit.titles import title_of
from pocketfleet_tools.records.from_nvm import record_from_nvm
from support.saved_play import (
    LONG_NAMES,
    begin,
    household,
    move,
    play_on,
    resume,
    scores_in,
    setup_of,
)

HERE = Path(__file__).parent
# Never to be made again.
VERSION_1 = (HERE / "version-1.nvm").read_bytes()
VERSION_2 = (HERE / "version-2.nvm").read_bytes()
VERSION_3 = (HERE / "version-3.nvm").read_bytes()


def test_a_save_of_version_1_opens_whole_and_plays_on():
    flash = Flash(VERSION_1)
    save = open_save(flash)
    assert save.health == INTACT
    assert [Settings(save).get(which) for which in range(5)] == [0, 3, 1, 1, 0]
    assert names_on_offer(Roster(save)) == ["Ann", "Mom", "Dad", "Player"]
    lineup = Lineup(Roster(save))
    rules, seats = lineup.rules, lineup.seats
    assert rules.words == ["family", "diagonal"]
    assert [(seat.name, seat.level) for seat in seats] == [("Ann", 0), ("Mom", 0), ("Admiral", 3)]
    (score,) = scores_in(save)
    assert (score.name, score.level, score.played, score.won) == ("Ann", 2, 2, 0)
    assert save.get(HABITS + 10)[0] == 2
    assert record_from_nvm(VERSION_1) == (HERE / "version-1.txt").read_text()
    assert flash.bytes_written == 0
    play_on(resume(save))
    assert (flash[:4], flash.erases, open_save(flash).values) == (HEADER, 1, save.values)


def test_version_1_takes_an_offer_back_with_a_count_of_one_byte():
    image, scan = b"PFJ\1", OldScan(b"", 1)
    for kind, payload in [(0, b"\x11"), (0, b"\x22"), (RETRACT, b"\2"), (0, b"\x33")]:
        record, scan.chain = scan.encode(kind, payload)
        image += record
    assert open_save(Flash(image.ljust(SIZE, b"\xff"))).log == b"\0\x11\0\x33"


@pytest.mark.parametrize("image", [VERSION_2, VERSION_3], ids=["2", "3"])
def test_a_later_save_opens_whole_and_plays_on(image):
    """The two hold the same."""
    flash = Flash(image)
    save = open_save(flash)
    assert save.health == INTACT
    assert [Settings(save).get(which) for which in range(5)] == [1, 3, 1, 1, 1]
    players = Roster(save).players
    assert [
        (
            each.name,
            each.is_beginner,
            each.medals,
            each.streak,
            each.best_streak,
            list(each.wins[:3]),
        )
        for each in players
    ] == [
        ("Charlotte", False, 17, 1, 1, [0, 1, 1]),
        ("Zoë", True, 17, 0, 1, [1, 0, 0]),
        ("Dad", False, 0, 0, 0, [0, 0, 0]),
    ]
    scores = scores_in(save)
    assert [(s.name, title_of(s), s.played, s.won, s.best) for s in scores] == [
        ("Gran", "classic vs Cadet", 0, 0, 0),
        ("Charlotte", "classic vs Admiral", 1, 0, 0),
        ("Dad", "quick vs Cadet", 1, 0, 0),
        ("Charlotte", "russian vs people", 1, 1, 97),
        ("Dad", "russian vs people", 1, 0, 0),
        ("Zoë", "quick vs people", 2, 1, 0),
        ("Charlotte", "quick vs people", 2, 1, 61),
    ]
    assert [each.career for each in players] == [0o137, 0, 0]
    assert [(each.won, each.played) for each in players] == [(2, 4), (1, 2), (0, 2)]
    assert [round(score.average()) for score in scores] == [0, 0, 0, 97, 0, 0, 61]
    assert save.get(OWN_HABITS)[0] == save.get(HABITS + 8)[0] == 1
    lineup = Lineup(Roster(save))
    rules, seats = lineup.rules, lineup.seats
    assert rules.words == ["custom", "7x7", "4-3-2-1", "named-hits", "weapons"]
    assert [(seat.name, seat.paper) for seat in seats] == [("Charlotte", False), ("Zoë", True)]
    assert record_from_nvm(image) == (HERE / "version-2.txt").read_text("utf-8")
    assert flash.bytes_written == 0
    play_on(resume(save))
    assert (flash[:4], flash.erases, open_save(flash).values) == (HEADER, image[3] < 3, save.values)


def read_by_the_manual(image):
    """A reader of format 3 that takes nothing from the game but docs/save-format.md."""
    at, chain = 4, 0
    while image[at] != 0xFF:
        head, low = image[at] & 127, image[at + 1] & 127
        length = 1 if 96 <= head < 112 else 2
        if head >= 112 and image[at + 1] != 0xFF:
            length = head % 4 * 127 + low + 5
        record, at = image[at : at + length], at + length
        if record[-1] == 0xFF:
            continue
        assert all(byte.bit_count() % 2 == 0 for byte in record[:2])
        if head >= 112:
            check = crc32(record[:-3]) % 2**22
            assert int.from_bytes(record[-3:], "little") == check
            chain = check % 32749
            yield (head - 112) // 4 + 2, record[2:-3]
            continue
        value = 256 + (head - 96) // 8 if head >= 96 else head // 3 * 16 + low // 7
        chain = (chain * 613 + value * 37 + 1) % 32749
        assert (
            head % 8 == chain % 8 if head >= 96 else (head % 3, low % 7) == (chain % 3, chain % 7)
        )
        yield value // 256, bytes((value % 256,))


def every_form():
    """A short journal with each form of record, whole and torn."""
    flash = Flash()
    records = [(VALUES, b"\0\2\xff\1"), (0, b"\x45"), (1, b"\0"), (1, b"\1"), (1, b"\xf2")]
    records += [(EVENT, b"\x21"), (RETRACT, b"\2\0"), (0, b"\xbb"), (VALUES, b"")]
    for record, cut in [(each, None) for each in records] + list(
        zip(records * 2, [4, 1, None, None, 1, 1, 5, None, 3, None, None, None], strict=False)
    ):
        journal = open_save(flash).journal
        flash.cut_after(cut)
        with contextlib.suppress(PowerCut):
            journal.append(*record)
    return bytes(flash)


@pytest.mark.parametrize("image", [VERSION_3, every_form()], ids=["stored", "every form"])
def test_the_manual_is_enough_to_read_a_save(image):
    records = list(read_by_the_manual(image))
    assert records == list(Scan(image).records())
    assert {kind for kind, _ in records} >= {0, 1, VALUES, EVENT}


def flipped(image, at, bit):
    return image[:at] + bytes((image[at] ^ 1 << bit,)) + image[at + 1 :]


def test_every_flipped_bit_is_caught_or_harmless():
    image = every_form()
    whole = list((scan := Scan(image)).records())
    assert scan.at_end() and len(whole) == 15
    for at, bit in itertools.product([*range(len(HEADER), scan.at + 3), SIZE - 1], range(8)):
        read = list((spoilt := Scan(flipped(image, at, bit))).records())
        assert read == whole[: len(read)], (at, bit)
        assert not spoilt.at_end() or read == whole, (at, bit)


def test_a_long_records_check_tells_every_flipped_bit_from_every_other():
    """A CRC is linear, so what a flip does to it depends on nothing but its place."""
    payloads = [1 << bit for bit in range(8 * LONGEST_PAYLOAD)] + [0]
    checks = {encode(VALUES, n.to_bytes(LONGEST_PAYLOAD, "little"), 0)[0][-3:] for n in payloads}
    assert len(checks) == len(payloads)


def test_every_short_record_reads_back_under_any_check():
    for kind, value, chain in itertools.product((0, 1), range(256), range(56)):
        record, _ = encode(kind, bytes((value,)), chain)
        assert Scan(record).split(0) == (kind, bytes((value,)), len(record))
        assert 0xFF not in record


@pytest.mark.parametrize(
    ("image", "least_mended"), [(VERSION_1, 0.8), (VERSION_2, 0.9), (VERSION_3, 1)], ids="123"
)
def test_a_flipped_bit_is_mended_or_else_nothing_is_erased(image, least_mended):
    whole, end = open_save(Flash(image)), len(image.rstrip(b"\xff"))
    flips = [(at, bit) for at in range(len(HEADER)) for bit in range(8)]
    flips += [(at, at % 8) for at in [*range(len(HEADER), end, 13), end, SIZE - 1]]
    mended = 0
    for at, bit in flips:
        save = open_save(Flash(flipped(image, at, bit)))
        if (save.values, save.log) == (whole.values, whole.log):
            mended += save.health == MENDED
        else:  # in format 1, a damaged length near the end looks just like a torn record
            assert save.is_locked() or (image[3] == 1 and at > end - 258), (at, bit)
    assert mended >= least_mended * len(flips)


@pytest.mark.parametrize("start", [0, 30, 300, 600, 900])
def test_past_worse_damage_the_rest_is_read_and_none_of_it_is_wrong(start):
    session = begin(flash := Flash(household()), setup_of("quick", *LONG_NAMES[:2]))
    for _ in range(9):
        move(session)
    save = open_save(Flash(flash[:start] + b"Q" * 9 + flash[start + 9 :]))
    assert save.health == DAMAGED and save.log == open_save(flash).log
    assert save.values.items() <= session.store.values.items()
    assert len(save.values) >= len(session.store.values) - 15


def test_a_match_that_goes_on_past_damage_is_not_offered_to_be_counted_again():
    play_on(session := begin(flash := Flash(household()), setup_of("quick", *LONG_NAMES[:2])))
    at = len(household().rstrip(b"\xff")) + 150
    save = open_save(Flash(flash[:at] + b"Q" * 9 + flash[at + 9 :]))
    assert (save.health, save.has_match()) == (DAMAGED, False)
    assert (
        save.get(PLAYER) == session.store.get(PLAYER) != open_save(Flash(household())).get(PLAYER)
    )


@pytest.mark.parametrize(
    ("start", "health"), [(b"PFJ\1", INTACT), (b"PFJ\4", NEWER), (b"PFJ\0", FOREIGN)]
)
def test_a_header_by_itself(start, health):
    assert open_save(Flash(start.ljust(SIZE, b"\xff"))).health == health


def test_a_journal_that_a_later_format_has_added_to_is_left_alone():
    flash = Flash(VERSION_3)
    open_save(flash).journal.append(UPGRADE, b"\4")
    flash[SIZE - 4 :] = b"more"
    image, save = bytes(flash), open_save(flash)
    Settings(save).step(LED)
    assert (save.health, bytes(flash)) == (NEWER, image)
