"""The power is cut at every byte: of whole matches, of corrections, of upgrading and of erasing."""

from pathlib import Path

import pytest

from board_sim.flash import SIZE, Flash, PowerCut
from pocketfleet.store.habits import notes_on
from pocketfleet.store.journal import SOUND, WIPED
from pocketfleet.store.lineup import current_name
from pocketfleet.store.roster import Roster
from pocketfleet.store.save import MATCH, PLAYER, REWRITING, SCORES, SETTINGS, Save
from pocketfleet.store.scores import read_scores
from pocketfleet.ui.home.title import what_was_lost
from pocketfleet.ui.seats import names_on_offer
from support.saved_play import begin, household, leave_free, move, play_on, resume, setup_of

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
    whole = WatchedFlash()
    first = begin(whole, setup)
    whole.look = lambda: state(first)
    play_on(first)
    log, fleets = state(first)
    assert whole.erases == 0
    assert len(whole.cuts) == whole.bytes_written > 150
    for number, (flash, finished) in enumerate(whole.cuts):
        save = Save(flash)
        if finished is None:
            session = resume(save) if save.has_match() else begin(flash, setup)
        else:
            assert save.has_match()
            assert save.journal.health == SOUND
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
            played = [score.played for score in read_scores(Save(flash)).values()]
            assert played == [1] * len(session.people) * (session.match.winner >= 0)
        else:
            move(session)
        assert state(resume(Save(flash))) == state(session)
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
        before, session = state(session), resume(Save(flash))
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
    save = Save(flash := WatchedFlash(bytes(flash)))
    save.take_back(len(after), *[at, b"\x10\1"] * amend)
    assert save.log == Save(flash).log == after
    for twin, _ in flash.cuts[-(9 if amend else 6) :]:  # of its own record
        save = Save(twin)
        assert (save.journal.health, save.log) == (SOUND, before)
        save.take_back(len(after), *[at, b"\x10\1"] * amend)
        assert Save(twin).log == after
    save.erase()
    assert Save(twin).log == after


def lasting(save):
    """What a player would miss, however it is stored."""
    roster = Roster(save)
    return (
        save.get(SETTINGS),
        sorted(names_on_offer(roster)),
        [(each.name, each.slot) for each in roster.players],
        [score.encode() for score in read_scores(save).values()],
        [notes_on(roster, current_name(save), size) for size in (8, 10, 12)],
    )


def test_a_full_save_of_version_1_is_upgraded_through_a_cut_at_every_byte():
    whole = WatchedFlash(FULL_VERSION_1)
    session = resume(save := Save(whole))
    assert whole.bytes_written == 0
    whole.look = lambda: (lasting(save), state(session))
    before = lasting(save)
    move(session)
    Roster(save).keep()
    assert lasting(Save(whole)) == before
    session.resign(1)
    play_on(session)
    assert whole.erases == 0 and bytes(whole).startswith(FULL_VERSION_1.rstrip(b"\xff"))
    assert len(whole.cuts) == whole.bytes_written > 400
    for flash, seen in whole.cuts:
        cut = Save(flash)
        assert (cut.journal.health, lasting(cut), state(resume(cut))) == (SOUND, *seen)
        cut.step_setting(0)
        assert Save(flash).values == cut.values


def test_a_rename_is_made_whole_or_not_at_all():
    save = Save(whole := WatchedFlash(FULL_VERSION_1))
    roster, before = Roster(save), lasting(save)
    roster.rename(roster.named("Mom"), "Charlotte")
    assert all(lasting(Save(flash)) == before for flash, _ in whole.cuts[::5] + whole.cuts[-40:])
    assert "Mom" not in [score.name for score in read_scores(Save(whole)).values()]


PARTS = {"settings": range(16), "records": range(SCORES, PLAYER), "players": range(PLAYER, 0x50)}


@pytest.mark.parametrize("in_match", [False, True], ids=["at a start", "in a match"])
def test_after_a_cut_in_an_erase_nothing_is_wrong_and_what_is_missing_is_named(in_match):
    image = household(("Ann", "Zoë"), 4, False)
    session = begin(flash := Flash(image), SETUPS[1])
    while session.match.calls < 10:
        move(session)
    leave_free(session.store, 0)
    save = Save(whole := WatchedFlash(bytes(flash)))
    kept, log = dict(save.values), bytes(save.log)
    save.erase() if in_match else save.begin_match(SETUPS[0], b"new!")
    told = set()
    for flash, _ in whole.cuts:
        after = Save(flash)
        missing = [key for key in kept if key not in after.values and (in_match or key < MATCH)]
        assert all(kept[key] == after.get(key) for key in after.values if key != REWRITING)
        assert log.startswith(after.log)
        if after.journal.health == WIPED or after.get(REWRITING):
            told.add(words := what_was_lost(after))
            if after.values:
                for part, keys in PARTS.items():
                    assert (part in words) == any(key in keys for key in missing), words
                assert ("match" in words) == in_match
            after.erase()
            assert not Save(flash).get(REWRITING)
        else:  # nothing is missing, or nothing is left to tell by
            assert not missing or bytes(flash) == b"\xff" * SIZE
        after.begin_match(SETUPS[0], b"new!")
        assert Save(flash).values == after.values
    assert len(told) >= 3
