"""The byte budget: a match never erases, however long it runs and however full the journal is."""

import pytest

from board_sim.flash import Flash
from pocketfleet.rules import events
from pocketfleet.rules.match import MOST_CALLS
from pocketfleet.rules.rulesets import RULE_SETS
from pocketfleet.rules.seating import encode_setup
from pocketfleet.store.archive import CLOSED, FLEET, HINTED, LED, SCORED, SCORES
from pocketfleet.store.erasing import compact
from pocketfleet.store.journal import RETRACT
from pocketfleet.store.reading import saved_log
from pocketfleet.store.saving import flag, put, step_setting
from pocketfleet.store.starting import begin_match, open_archive
from support.saved_play import LONG_NAMES, begin, fill, move, play_on, resume, setup_of

TICKET = bytes(4 + 1 + 5 * 3)  # the match's id, our number, and a host's tokens for five guests


def tightest(setup, ticket=b""):
    """A full archive in which this match has just begun, with the least room that it accepts."""
    base = Flash()
    fill(open_archive(base))
    image, best = bytes(base), None
    for step in (200, 20, 1):
        while True:
            flash = Flash(image)
            archive = open_archive(flash)
            # A value that is put and forgotten takes room and nothing else.
            put(archive, {0x0F: bytes(step)})
            put(archive, {0x0F: b""})
            padded = bytes(flash)
            begin_match(archive, encode_setup(setup), b"seed", ticket)
            if flash.erases:
                break
            image, best = padded, flash
    if best is None:
        best = flash
        best.erases = 0
    return best


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=lambda rule_set: rule_set[0])
def test_the_longest_match_fits_with_settings_changed_all_through_it(rule_set):
    flash = tightest(setup_of(rule_set[0], *LONG_NAMES[: rule_set[2]]))
    session = resume(open_archive(flash))
    flag(session.archive, HINTED)
    while not session.match.over:
        move(session, stubborn=True)
        step_setting(session.archive, LED, 1)
    play_on(session)
    assert (session.match.calls, flash.erases) == (MOST_CALLS, 0)
    assert resume(open_archive(flash)).table.log == session.table.log
    assert not open_archive(flash).has_match()
    begin_match(session.archive, encode_setup(session.setup), b"next")
    assert open_archive(flash).values == session.archive.values, (
        "the postponed settings are saved now"
    )


@pytest.mark.parametrize("linked", [False, True], ids=["local", "linked"])
def test_every_write_that_six_seats_can_make_fits(linked):
    """No real match makes them all, so they are written directly."""
    flash = tightest(setup_of("family", *LONG_NAMES), TICKET * linked)
    archive = open_archive(flash)
    kinds = [events.RESIGN] + [events.SEAL, events.INNER, events.REVEAL] * linked
    log = [bytes((kind,)) + bytes(events.event_length(kind) - 1) for kind in kinds] * 6
    log += [bytes((events.DICE,)) + bytes(events.DICE_BYTES)]
    log += [b"\x00\x11", b"\x10\x00"][: 1 + linked] * MOST_CALLS
    ours = range(6 - linked)
    for seat in ours:
        put(archive, {FLEET + seat: bytes(10 + 16 * linked)})
    flag(archive, HINTED)
    for event in log[1:]:  # five resign, not six
        archive.add_event(event)
    flag(archive, SCORED, {SCORES + seat: bytes(15) for seat in ours})
    flag(archive, CLOSED)
    assert flash.erases == 0
    assert saved_log(open_archive(flash).journal) == b"".join(log[1:])


def test_erases_are_rare_announced_and_only_at_the_start_of_a_match():
    flash, warnings = Flash(), []
    for number in range(30):
        archive = open_archive(flash)
        archive.before_erase = lambda: warnings.append(flash.erases)
        begin_match(archive, encode_setup(setup_of("classic", "Ann", "Captain")), bytes((number,)))
        erases = flash.erases
        play_on(resume(archive))
        assert flash.erases == erases
    assert warnings == list(range(flash.erases))
    assert 1 <= flash.erases <= 5


def test_a_retracted_offer_leaves_the_log():
    flash = Flash()
    archive = begin(flash, setup_of("salvo", "Ann", "Ben")).archive
    for event in (b"\x00\x01", b"\x00\x02", b"\x00\x03"):
        archive.add_event(event)
    archive.append(RETRACT, b"\x04")
    archive.add_event(b"\x21")
    assert saved_log(open_archive(flash).journal) == b"\x00\x01\x21"
    compact(archive)
    assert saved_log(open_archive(flash).journal) == b"\x00\x01\x21"
