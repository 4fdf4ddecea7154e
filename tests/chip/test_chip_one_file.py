"""One UF2 of stock CircuitPython and the game, through the boot ROM's rules and onto the chip."""

from pathlib import Path

import pytest

from pocketfleet_tools.chip import firmware, flash
from pocketfleet_tools.chip.bench import ChipBench
from pocketfleet_tools.chip.firmware import PICO
from pocketfleet_tools.cli import main
from pocketfleet_tools.deploy import firmware as downloaded
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.pilot import Pilot
from pocketfleet_tools.pilot.scenarios import begin_local, reach_aim
from support import boot_rom, released

pytestmark = pytest.mark.chip
SAVE = Path(__file__).parents[1] / "release/saves/classic.nvm"


def switch_on(before, version, scratch, monkeypatch, board=PICO):
    """A Pico with this flash, once the file has been dragged onto it."""
    stock, uf2 = firmware.find(version), scratch / "game.uf2"
    hat = [] if board == PICO else ["--board", board]
    assert main(["deploy", "--uf2", str(uf2), "--firmware", str(stock), *hat]) == 0
    after = boot_rom.drag(uf2.read_bytes(), before)
    # The bench's own drive is put aside, and with it the start signal that it would wait for.
    monkeypatch.setattr(flash, "flash_image", lambda *_, **__: after)
    monkeypatch.setattr(ChipBench, "_boot", lambda _: None)
    (scratch / "unused").mkdir()
    (scratch / "unused/code.py").touch()
    return ChipBench(scratch / "unused", firmware=stock, board=board)


def test_a_blank_pico_starts_the_game(tmp_path, monkeypatch):
    with switch_on(boot_rom.blank(), 9, tmp_path, monkeypatch) as bench:
        pilot = Pilot(bench.handhelds[0])
        pilot.start()
        assert pilot.sees("New game") and not pilot.sees("Continue")


def test_a_hat_starts_a_match(tmp_path, monkeypatch):
    with switch_on(boot_rom.blank(), 10, tmp_path, monkeypatch, "waveshare_pico_lcd_1_3") as bench:
        pilot = Pilot(bench.handhelds[0])
        pilot.start()
        begin_local(pilot, "quick", ("Player", "Cadet"))
        reach_aim([pilot], pilot)
        assert pilot.sees("Your turn")


def test_a_used_pico_keeps_its_match(tmp_path, monkeypatch):
    drive = flash.drive_image(released.folder() / "lib", tmp_path / "old.img")
    used = flash.flash_image(firmware.find(9), drive, SAVE.read_bytes())
    with switch_on(used, 10, tmp_path, monkeypatch) as bench:
        pilot = Pilot(bench.handhelds[0])
        pilot.start()
        assert pilot.sees("Continue")


@pytest.mark.parametrize("version", firmware.VERSIONS)
def test_stock_firmware_says_where_its_drive_is(version, monkeypatch):
    pico = downloaded.read(firmware.find(version), None)
    assert (pico.board.id, pico.board.major) == ("raspberry_pi_pico", version)
    moved = pico.layout._replace(drive_at=0x181000)
    monkeypatch.setitem(downloaded.boards.LAYOUTS, pico.board.id, moved)
    with pytest.raises(UserError, match="keeps its drive"):
        downloaded.read(firmware.find(version), None)
