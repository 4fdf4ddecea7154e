"""The spare copy on the drive, which makes up for a power cut during an erase."""

import dataclasses

import pytest

from board_sim.boards import BOARDS
from board_sim.flash import Flash
from pocketfleet.store.keys import MATCH
from pocketfleet.store.reading import open_save
from support.game import nearly_won, recorded, resume
from support.saved_play import household, leave_free


def full():
    leave_free(open_save(flash := Flash(household())), 100)
    return bytes(flash)


def lasting(image):
    return {key: value for key, value in open_save(image).values.items() if key < MATCH}


def cut_while_starting(pilot, after_bytes):
    pilot.start()
    pilot.handheld.flash.cut_after(after_bytes)
    pilot.choose("Play ")
    pilot.bench.until(lambda: not pilot.handheld.powered, 2000)
    pilot.handheld.set_power(True)


@pytest.mark.parametrize("after_bytes", [0, 4096, 4096 + 2, 4096 + 500, 4096 + 1200])
def test_a_cut_in_an_erase_loses_nothing_and_is_told_once(switch_on, after_bytes):
    cut_while_starting(pilot := switch_on(full()), after_bytes)
    pilot.await_text("spare copy has been")
    assert lasting(pilot.handheld.nvm) == lasting(full())
    pilot.handheld.power_cycle()
    pilot.start()


def test_a_second_cut_while_the_spare_is_put_back_loses_nothing_either(switch_on):
    cut_while_starting(pilot := switch_on(full()), 4096 + 500)
    spare = pilot.handheld.drive.spare
    pilot.handheld.flash.cut_after(100)
    pilot.bench.until(
        lambda: not pilot.handheld.powered or pilot.handheld.drive.spare != spare, 3000, 5
    )
    pilot.handheld.set_power(True)
    pilot.await_text("spare copy has been")
    assert (lasting(pilot.handheld.nvm), pilot.handheld.drive.spare) == (lasting(full()), spare)


@pytest.mark.parametrize("drive", ["on a PC", "without the file", "with a short file"])
def test_without_a_spare_the_drive_is_left_alone_and_the_game_plays_on(switch_on, drive):
    pilot = switch_on(full())
    pilot.handheld.drive.on_pc = drive == "on a PC"
    spare = {"on a PC": pilot.handheld.drive.spare, "with a short file": bytes(5000)}.get(drive)
    pilot.handheld.drive.spare = spare
    pilot.start()
    pilot.choose("Play ")
    pilot.await_text("[Show")
    assert (pilot.handheld.flash.erases, pilot.handheld.drive.spare) == (1, spare)


@pytest.mark.parametrize("use", [False, True])
def test_where_every_write_erases_the_spare_has_the_last_move(switch_on, use, monkeypatch):
    esp = dataclasses.replace(BOARDS["raspberry_pi_pico"], mcu="ESP32S3")
    monkeypatch.setitem(BOARDS, "raspberry_pi_pico", esp)
    pilot = resume(switch_on(nearly_won(), size=8))
    pilot.await_turn()
    pilot.handheld.flash.cut_after(len(nearly_won().rstrip(b"\xff")) - 4)
    pilot.call("C5")
    pilot.bench.until(lambda: not pilot.handheld.powered, 2000)
    pilot.handheld.set_power(True)
    pilot.await_text("Spare copy")
    pilot.press(*["RIGHT"] * use, "A")
    assert (recorded(pilot)[-1] == "winner Mom") == use
