"""The byte budget: a match never erases, however long it runs and however full the journal is."""

import pytest

from board_sim.flash import Flash
from pocketfleet.rules import events
from pocketfleet.rules.match import MOST_CALLS
from pocketfleet.rules.rulesets import RULE_SETS
from pocketfleet.store.save import CLOSED, FLEET, HINTED, LED, SCORED, SCORES, Save
from support.saved_play import LONG_NAMES, begin, fill, move, play_on, resume, setup_of

TICKET = bytes(4 + 1 + 5 * 3)  # the match's id, our number, and a host's tokens for five guests


def tightest(setup, ticket=b""):
    """A full save in which this match has just begun, with the least room that it accepts."""
    base = Flash()
    fill(Save(base))
    image, best = bytes(base), None
    for step in (200, 20, 1):
        while True:
            flash = Flash(image)
            save = Save(flash)
            # A value that is put and forgotten takes room and nothing else.
            save.put({0x0F: bytes(step)})
            save.put({0x0F: b""})
            padded = bytes(flash)
            save.begin_match(setup, b"seed", ticket)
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
    session = resume(Save(flash))
    session.store.flag(HINTED)
    while not session.match.over:
        move(session, stubborn=True)
        session.store.step_setting(LED, 1)
    play_on(session)
    assert (session.match.calls, flash.erases) == (MOST_CALLS, 0)
    assert resume(Save(flash)).log == session.log
    assert not Save(flash).has_match()
    session.store.begin_match(session.setup, b"next")
    assert Save(flash).values == session.store.values, "the postponed settings are saved now"


@pytest.mark.parametrize("linked", [False, True], ids=["local", "linked"])
def test_every_write_that_six_seats_can_make_fits(linked):
    """No real match makes them all, so they are written directly."""
    flash = tightest(setup_of("family", *LONG_NAMES), TICKET * linked)
    save = Save(flash)
    kinds = [events.RESIGN] + [events.SEAL, events.INNER, events.REVEAL] * linked
    log = [bytes((kind,)) + bytes(events.event_length(kind) - 1) for kind in kinds] * 6
    log += [bytes((events.DICE,)) + bytes(events.DICE_BYTES)]
    log += [b"\x00\x11", b"\x10\x00"][: 1 + linked] * MOST_CALLS
    ours = range(6 - linked)
    for seat in ours:
        save.put({FLEET + seat: bytes(10 + 16 * linked)})
    save.flag(HINTED)
    for event in log[1:]:  # five resign, not six
        save.add_event(event)
    save.flag(SCORED, {SCORES + seat: bytes(15) for seat in ours})
    save.flag(CLOSED)
    assert flash.erases == 0
    assert Save(flash).log == b"".join(log[1:])


def test_erases_are_rare_announced_and_only_at_the_start_of_a_match():
    flash, warnings = Flash(), []
    for number in range(30):
        save = Save(flash)
        save.before_erase = lambda: warnings.append(flash.erases)
        save.begin_match(setup_of("classic", "Ann", "Captain"), bytes((number,)))
        erases = flash.erases
        play_on(resume(save))
        assert flash.erases == erases
    assert warnings == list(range(flash.erases))
    assert 1 <= flash.erases <= 5


def test_a_retracted_offer_leaves_the_log():
    flash = Flash()
    save = begin(flash, setup_of("salvo", "Ann", "Ben")).store
    save.add_event(b"\x00\x01")
    save.offer(b"\x00\x02\x00\x03")
    save.add_event(b"\x21")
    assert Save(flash).log == b"\x00\x01\x21"
    save.erase()
    assert Save(flash).log == b"\x00\x01\x21"
