"""The power is cut at every flash operation of a match's start, on battery, with stock firmware."""

import pytest

from board_sim.flash import Flash
from pocketfleet.store.keys import MATCH
from pocketfleet.store.reading import open_save
from pocketfleet_tools.chip import firmware, flash
from pocketfleet_tools.chip.bench import ChipBench
from pocketfleet_tools.deploy.files import write_game
from pocketfleet_tools.pilot import Pilot
from support.saved_play import household, leave_free

pytestmark = pytest.mark.chip
SECTOR, NVM_AT = 4096, 0xFF000


def lasting(image):
    return {key: value for key, value in open_save(image).values.items() if key < MATCH}


def read_flash(bench, start, length):
    return bytes.fromhex(bench._emulator.call("flash", 0, start, length))


def operations(bench):
    """When each erase and each program began, and where."""
    return bench._emulator.call("read", 0, "flashWrites")


def flash_at_each_operation(folder, version, nvm):
    """The whole flash before a match is started, and as a cut in each operation would leave it."""
    with ChipBench(folder, firmware=firmware.find(version), nvm=[nvm], usb=False) as bench:
        pilot = Pilot(bench.handhelds[0])
        pilot.start()
        before, seen = read_flash(bench, 0, flash.FLASH_SIZE), len(operations(bench))
        image, cuts, deadline = bytearray(before), [], bench.now_ms + 1500
        pilot.handheld.set_button("A", True)
        while bench.now_ms < deadline:
            bench.wait(0.25)  # shorter than any operation
            started = operations(bench)[seen:]
            if started:
                seen += len(started)
                assert len(started) == 1
                for sector in {at - at % SECTOR for _, _, at in operations(bench)[-2:]}:
                    image[sector : sector + SECTOR] = read_flash(bench, sector, SECTOR)
                cuts.append((started[0][1:], bytes(image)))
        pilot.await_text("[Show")
    return before, cuts


@pytest.mark.parametrize("version", [10, 9])
def test_a_cut_at_any_flash_operation_of_a_start_loses_nothing(tmp_path, version):
    leave_free(open_save(nvm := Flash(household())), 100)
    folder = write_game(tmp_path / "drive")
    (folder / "pocketfleet.spare").write_bytes(b"spare..." * 2048)  # so that it can be found
    before, cuts = flash_at_each_operation(folder, version, bytes(nvm))

    file_at = before.index(b"spare...spare...", NVM_AT)
    erased = [at for (kind, at), _ in cuts if kind == "erase"]
    assert erased[-1] == NVM_AT and 1 <= len(erased[:-1]) <= 3
    assert all(file_at <= at <= file_at + 16384 - SECTOR for at in erased[:-1])

    with ChipBench(folder, firmware=firmware.find(version), usb=False) as bench:
        pilot = Pilot(bench.handhelds[0])
        for image, operation in {image: operation for operation, image in cuts}.items():
            pilot.handheld.set_power(False)
            (tmp_path / "cut.bin").write_bytes(image)
            bench._emulator.call("reflash", 0, str(tmp_path / "cut.bin"))
            pilot.handheld.set_power(True)
            bench.until(lambda: pilot.sees("[Start") or pilot.sees("put back"), 8000, 100)
            assert lasting(pilot.handheld.nvm) == lasting(bytes(nvm)), operation
