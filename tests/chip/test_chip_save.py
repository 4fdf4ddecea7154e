"""The save in a heap that is in pieces, as it is after a few matches."""

import pytest

from board_sim.flash import Flash
from pocketfleet.store.reading import open_save
from pocketfleet_tools.chip import firmware
from pocketfleet_tools.chip.bench import ChipBench
from pocketfleet_tools.deploy.files import write_game
from support.saved_play import LONG_NAMES, begin, household, leave_free, move, scores_in, setup_of

pytestmark = pytest.mark.chip

PROGRAM = """
import gc
import microcontroller
from pocketfleet.play.aftermath import Aftermath
from pocketfleet.play.opening import restore
from pocketfleet.play.planning import read_plan
from pocketfleet.play.session import Session
from pocketfleet.store.new_match import begin_rematch
from pocketfleet.store.reading import open_save, reread
from pocketfleet.store.roster import Roster
import pocketfleet.store.rewriting

save = open_save(microcontroller.nvm)
blocks = [None] * 400
gc.collect()
try:
    for at in range(len(blocks)):
        blocks[at] = bytearray(800)
except MemoryError:
    for at in range(0, len(blocks), 2):
        blocks[at] = None
gc.collect()
try:
    bytearray(2000)
except MemoryError:
    print("in pieces")

reread(save)
session = Session(save, read_plan(save))
for _ in restore(session, print):
    pass
aftermath = Aftermath(session, session.match.winner)
for _ in aftermath.award():
    pass
aftermath.keep()
begin_rematch(save, b"next")
roster = Roster(save)
roster.players[0].name = "Charlotte"
roster.keep()
save.erase()
print("all", "saved")
"""


def test_counting_a_match_and_erasing_need_no_large_block(tmp_path):
    session = begin(flash := Flash(household()), setup_of("classic", *LONG_NAMES[:2]))
    while not session.match.over:
        move(session)
    leave_free(session.store, 0)
    (write_game(tmp_path, source=True) / "code.py").write_text(PROGRAM)
    with ChipBench(tmp_path, firmware=firmware.find(10), nvm=[bytes(flash)]) as bench:
        (handheld,) = bench.handhelds
        bench.until(lambda: "Code done running" in handheld.console, 60_000)
        assert "in pieces" in handheld.console and "all saved" in handheld.console, handheld.console
        assert handheld.flash_erases >= 2
        save = open_save(bytearray(handheld.nvm))
    first = next(iter(scores_in(save)))
    assert (first.name, first.played, save.has_match()) == ("Charlotte", 2, True)
