"""`backup` and `restore` on the console of stock CircuitPython, while the game is running."""

from pathlib import Path

import pytest

from pocketfleet_tools.chip import firmware
from pocketfleet_tools.pilot import Pilot
from support.console_socket import plugged_in
from support.game import nearly_won

pytestmark = pytest.mark.chip
HOUSEHOLD = Path(__file__).parents[1] / "store/version-2.nvm"


@pytest.mark.parametrize("version", firmware.VERSIONS)
def test_a_save_is_copied_and_replaced_and_the_game_runs_again(version, tmp_path):
    wanted = tmp_path / "new.nvm"
    wanted.write_bytes(nearly_won())
    with plugged_in(tmp_path, version, HOUSEHOLD.read_bytes()) as (handheld, command):
        pilot = Pilot(handheld)
        pilot.start()
        before, erases = handheld.nvm, handheld.flash_erases
        assert command("backup", tmp_path / "copy.nvm") == 0
        assert (tmp_path / "copy.nvm").read_bytes() == handheld.nvm == before

        # At once, so that this one finds the game still starting.
        assert command("restore", wanted, "--yes") == 0
        assert handheld.nvm == wanted.read_bytes()
        assert handheld.flash_erases == erases + 1
        assert (tmp_path / "new-replaced-1.nvm").read_bytes() == before
        pilot.start()
        assert pilot.selected("Continue")
        assert handheld.console.count("KeyboardInterrupt") >= 2
