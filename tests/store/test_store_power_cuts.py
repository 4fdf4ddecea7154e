"""The power is cut at every byte of every write of whole matches."""

import pytest

from board_sim.flash import Flash, PowerCut
from pocketfleet.store.journal import NEWER, SOUND
from pocketfleet.store.save import MATCH, Save
from pocketfleet.store.scores import read_scores
from support.saved_play import begin, fill, move, play_on, resume, setup_of

SETUPS = [
    setup_of("classic", "Ann", "Captain"),
    setup_of("salvo", "Ann", "Admiral"),
    setup_of("family", "Ann", "Captain", "Ben"),
]


def state(session):
    fleets = {seat: bytes(fleet.spots) for seat, fleet in session.fleets.items()}
    return bytes(session.log), fleets


class WatchedFlash(Flash):
    """Keeps what a cut at each byte would have left, and the match as it stood at each write."""

    def __init__(self):
        super().__init__()
        self.session, self.cuts = None, []

    def __setitem__(self, index, value):
        finished = state(self.session) if self.session else None
        for count in range(len(value)):
            twin = Flash(bytes(self))
            twin.cut_after(count)
            with pytest.raises(PowerCut):
                twin[index] = value
            self.cuts.append((twin, finished))
        super().__setitem__(index, value)


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.rules.name)
def test_a_match_resumes_with_every_finished_move(setup):
    whole = WatchedFlash()
    whole.session = begin(whole, setup)
    play_on(whole.session)
    log, fleets = state(whole.session)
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
        flash.cut_after(cuts * 7 % 23 + 100 * session.match.over)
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


def test_a_cut_in_the_erase_leaves_old_values_or_none_and_never_wrong_ones():
    flash = Flash()
    save = Save(flash)
    fill(save)
    while save.journal.free() >= 1647:  # until the next match has to erase
        save.begin_match(SETUPS[0], b"old!")
    kept = {key: value for key, value in save.values.items() if key < MATCH}
    for count in [0, 1, 2000, *range(4090, 4110), *range(4110, 4730, 7)]:
        twin = Flash(bytes(flash))
        twin.cut_after(count)
        with pytest.raises(PowerCut):
            Save(twin).begin_match(SETUPS[1], b"new!")
        after = Save(twin)
        assert after.journal.health != NEWER
        assert after.values.items() <= kept.items()
        after.begin_match(SETUPS[1], b"new!")
        assert Save(twin).get(MATCH) == SETUPS[1].encode()
