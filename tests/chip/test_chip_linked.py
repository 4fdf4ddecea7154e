"""The real game on several emulated Picos, of which one runs CircuitPython 9."""

import pytest

from pocketfleet.store.reading import open_save
from pocketfleet.store.settings import Settings
from pocketfleet_tools.bench.chip import rematches
from pocketfleet_tools.bench.chip.heap import LINKED_DUEL
from pocketfleet_tools.bench.chip.picos import ChipPilot, chips
from pocketfleet_tools.chip import firmware
from pocketfleet_tools.chip.bench import ChipBench
from pocketfleet_tools.deploy.files import write_game
from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.pilot.scenarios import begin_linked, power_cycle_and_continue, reach_aim
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.replay import replay
from support.game import link_lineup, link_up, peek_and_play_out, play_lines, resign
from support.russian import RussianPilot

pytestmark = pytest.mark.chip
HEAP_KB = rematches.PICO_KB - rematches.SPARE_KB


def assert_all_agree(pilots):
    def verified():
        return all(pilot.sees("verified") and not pilot.sees("not verified") for pilot in pilots)

    def records():
        return {record_from_nvm(pilot.handheld.nvm) for pilot in pilots}

    # A fleet is a long frame, and most of those are lost. One that is late is still celebrated.
    pilots[0].bench.until(lambda: len(records()) == 1, 90_000, 500)
    pilots[0].bench.wait(1000)
    play_out(pilots, 30_000)
    pilots[0].bench.until(verified, 5000, 100)
    assert replay(records().pop())[-1] == pilots[0].handheld.console.splitlines()[-1]


def test_two_play_through_loss_and_a_power_cut_each():
    saves = [link_lineup("custom 6x6 3-2-2 salvo", name) for name in ("Mom", "Dad")]
    with chips((9, 10), link="ir", byte_loss=0.02, heap_kb=HEAP_KB, nvm=saves) as pilots:
        for pilot in pilots:
            pilot.size = 6
        link_up(pilots)
        for pilot, lines in zip(pilots, (3, 6), strict=True):
            play_lines(pilots, lines)
            power_cycle_and_continue(pilot)
        peek_and_play_out(pilots)
        assert_all_agree(pilots)


def test_an_english_pico_w_plays_a_russian_one_on_their_own_firmware(tmp_path):
    for version in firmware.VERSIONS:
        if reason := firmware.why_unavailable(version, firmware.PICO_W):
            pytest.skip(reason)
    uf2s = [firmware.find(version, firmware.PICO_W) for version in (9, 10)]
    saves = [bytearray(link_lineup("quick", name)) for name in ("Mom", "Dad")]
    Settings(open_save(saves[1])).keep_language("ru")
    for path in write_game(tmp_path).rglob("words/*.bin"):
        if path.stem != "ru":  # As `deploy` does. This is the largest of them.
            path.unlink()
    with ChipBench(tmp_path, 2, firmware=uf2s, nvm=list(map(bytes, saves))) as bench:
        assert [handheld.layout.drive_size for handheld in bench.handhelds] == [508 * 1024] * 2
        bench.connect("cable")
        pilots = [ChipPilot(bench.handhelds[0]), RussianPilot(bench.handhelds[1])]
        for pilot in pilots:
            pilot.size = 8
        link_up(pilots)
        peek_and_play_out(pilots)
        assert_all_agree(pilots)


def test_a_duel_plays_in_its_heap():
    with chips((10, 10), link="cable", heap_kb=120 + 4) as pilots:  # 4 KB for fragmentation
        for pilot in pilots:
            pilot.start()
        begin_linked(pilots, LINKED_DUEL.rules, LINKED_DUEL.seats)
        play_lines(pilots, 1)
        peek_and_play_out(pilots)
        assert_all_agree(pilots)


def test_three_play_a_family_match_until_two_resign():
    saves = [link_lineup("family", name) for name in ("Mom", "Dad", "Ann")]
    with chips((10, 9, 10), link="ir", heap_kb=HEAP_KB, nvm=saves) as pilots:
        link_up(pilots)
        play_lines(pilots, 4)
        for guest in pilots[1:]:
            reach_aim(pilots, guest)
            resign(guest)
        play_out(pilots)
        assert_all_agree(pilots)


def test_a_full_house_plays_a_match_and_opens_a_rematch_with_heap_to_spare():
    with rematches.full_house((9, 10)) as pilots:
        rematches.sink_the_battleships(pilots)
        rematches.play_again(pilots)
        assert not any("Traceback" in pilot.handheld.console for pilot in pilots)
