"""The power is cut at every byte: of whole matches, of corrections, of upgrading and of erasing."""

import itertools
from pathlib import Path

import pytest

from board_sim.flash import SIZE, Flash, PowerCut
from pocketfleet.store.household import remove_player, reset_records, reset_settings
from pocketfleet.store.keys import MATCH, PLAYER, REWRITING, SCORES
from pocketfleet.store.new_match import begin_match
from pocketfleet.store.reading import open_save
from pocketfleet.store.retracting import take_back
from pocketfleet.store.roster import Roster
from pocketfleet.store.save import CUT_SHORT, INTACT
from pocketfleet.store.seating import hand_to
from pocketfleet.ui.home.mending import what_was_lost
from support.saved_play import (
    LONG_NAMES,
    begin,
    household,
    leave_free,
    move,
    play_on,
    resume,
    scores_in,
    seat_players,
    setup_of,
)

FULL_VERSION_1 = (Path(__file__).parents[1] / "release/saves/full.nvm").read_bytes()
SETUPS = [
    setup_of("quick", "Ann", "Captain"),
    setup_of("salvo", "Ann", "Ben"),
    setup_of("family", "Ann", "Captain", "Ben"),
]


def state(session):
    fleets = {seat: bytes(fleet.spots) for seat, fleet in session.fleets.items()}
    return bytes(session.log), fleets


class WatchedFlash(Flash):
    """Keeps what a cut at each byte would have left, with what `look` saw before that write."""

    def __init__(self, image=None):
        super().__init__(image)
        self.look, self.cuts = lambda: None, []

    def __setitem__(self, index, value):
        seen, before = self.look(), bytes(self)
        erases = before[index] != b"\xff" * len(value)
        for count in range(0, SIZE, 97) if erases else range(len(value)):
            twin = Flash(before)
            twin.cut_after(count)
            with pytest.raises(PowerCut):
                twin[index] = value
            self.cuts.append((twin, seen))
        super().__setitem__(index, value)


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.rules.name)
def test_a_match_resumes_with_every_finished_move(setup):
    seat_players(open_save(flash := Flash()), setup.seats)
    whole = WatchedFlash(bytes(flash))
    first = begin(whole, setup)
    whole.look = lambda: state(first)
    play_on(first)
    log, fleets = state(first)
    assert whole.erases == 0
    assert len(whole.cuts) == whole.bytes_written > 150
    for number, (flash, finished) in enumerate(whole.cuts):
        save = open_save(flash)
        if finished is None:
            session = resume(save) if save.has_match() else begin(flash, setup)
        else:
            assert save.has_match()
            assert save.health == INTACT
            session = resume(save)
            assert state(session) == finished
        erases = flash.erases
        while not session.log:
            move(session)
        assert session.log[:9] == log[:9], "the dice"
        assert state(session)[1] == fleets
        # What is written after a torn record must be read back too.
        if session.match.over or number % 100 == 0:
            play_on(session)
            played = [score.played for score in scores_in(open_save(flash))]
            assert played == [1] * len(session.people) * (session.match.winner >= 0)
        else:
            move(session)
        assert state(resume(open_save(flash))) == state(session)
        assert flash.erases == erases


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.rules.name)
def test_a_match_survives_one_cut_after_another(setup):
    flash, cuts = Flash(), 0
    session = begin(flash, setup)
    while session.store.has_match():
        flash.cut_after(cuts * 7 % 23 + 300 * session.match.over)
        with_power = True
        try:
            play_on(session)
        except PowerCut:
            with_power, cuts = False, cuts + 1
        before, session = state(session), resume(open_save(flash))
        assert state(session) == before
        assert with_power != session.store.has_match()
    assert cuts > 10
    assert flash.erases == 0


@pytest.mark.parametrize("free", [3000, 3], ids=["with room", "erasing"])
@pytest.mark.parametrize("amend", [False, True], ids=["take back", "amend"])
def test_a_correction_is_made_whole_or_not_at_all(amend, free):
    session = begin(flash := Flash(), setup_of("quick", "Ann", "Ben*"))
    while session.match.calls < 10:
        move(session)
    leave_free(session.store, free)
    before = bytes(session.log)
    at = before.index(b"\x10\0", 9)
    after = before[:at] + b"\x10\1" + before[at + 2 : -4] if amend else before[:-4]
    save = open_save(flash := WatchedFlash(bytes(flash)))
    take_back(save, len(after), *[at, b"\x10\1"] * amend)
    assert save.log == open_save(flash).log == after
    for twin, _ in flash.cuts[-(10 if amend else 7) :]:  # of its own record
        save = open_save(twin)
        assert (save.health, save.log) == (INTACT, before)
        take_back(save, len(after), *[at, b"\x10\1"] * amend)
        assert open_save(twin).log == after
    save.erase()
    assert open_save(twin).log == after


def test_a_full_save_of_version_1_is_upgraded_whole_with_a_spare_copy_first():
    save, spares = open_save(flash := Flash(FULL_VERSION_1)), []
    save.before_erase = lambda pages: spares.append((b"".join(pages), bytes(flash)))
    session, before = resume(save), dict(save.values)
    assert flash.bytes_written == 0
    move(session)
    ((spare, then),) = spares
    assert then == FULL_VERSION_1 and open_save(spare.ljust(SIZE, b"\xff")).values == before
    assert (open_save(flash).values, state(resume(open_save(flash)))) == (before, state(session))


@pytest.mark.parametrize(
    "change",
    [
        lambda roster: remove_player(roster, roster.players[0]),
        lambda roster: hand_to(roster, roster.players[7]),
        reset_records,
        reset_settings,
    ],
)
def test_a_change_to_the_household_is_made_whole_or_not_at_all(change):
    before = begin(flash := Flash(household()), setup_of("quick", *LONG_NAMES[:2])).store.values
    change(Roster(open_save(whole := WatchedFlash(bytes(flash)))))
    assert all(open_save(flash).values == before for flash, _ in whole.cuts)
    assert open_save(whole).values != before


PARTS = {"settings": range(16), "records": range(SCORES, PLAYER), "players": range(PLAYER, 0x50)}


@pytest.mark.parametrize("in_match", [False, True], ids=["at a start", "in a match"])
def test_after_a_cut_in_an_erase_nothing_is_wrong_and_what_is_missing_is_named(in_match):
    image = household(("Ann", "Zoë"), 4, False)
    session = begin(flash := Flash(image), SETUPS[1])
    while session.match.calls < 10:
        move(session)
    leave_free(session.store, 0)
    save = open_save(whole := WatchedFlash(bytes(flash)))
    kept, log = dict(save.values), bytes(save.log)
    save.erase() if in_match else begin_match(save, SETUPS[0], b"new!")
    told = set()
    for flash, _ in whole.cuts:
        after = open_save(flash)
        missing = [key for key in kept if key not in after.values and (in_match or key < MATCH)]
        assert all(kept[key] == after.get(key) for key in after.values if key != REWRITING)
        assert log.startswith(after.log)
        if after.health == CUT_SHORT:
            told.add(words := what_was_lost(after))
            if after.values:
                for part, keys in PARTS.items():
                    assert (part in words) == any(key in keys for key in missing), words
                assert ("match" in words) == in_match
            after.erase()
            assert not open_save(flash).get(REWRITING)
        else:  # nothing is missing, or nothing is left to tell by
            assert not missing or bytes(flash) == b"\xff" * SIZE
        begin_match(after, SETUPS[0], b"new!")
        assert open_save(flash).values == after.values
    assert len(told) >= 3


@pytest.mark.parametrize("write", range(6))
def test_ctrl_c_in_an_erase_lets_it_finish(write):
    class Interrupted(Flash):
        def __setitem__(self, index, value):
            super().__setitem__(index, value)
            if next(writes) == write:
                raise KeyboardInterrupt

    session, writes = begin(flash := Flash(household()), SETUPS[1]), itertools.count()
    while session.match.calls < 10:
        move(session)
    save = open_save(flash := Interrupted(bytes(flash)))
    with pytest.raises(KeyboardInterrupt):
        save.erase()
    assert (open_save(flash).health, open_save(flash).values) == (INTACT, save.values)
    assert resume(open_save(flash)).log == session.log
