"""What `deploy` does and says about the drives that people really plug in."""

import io
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.drives import BANNER, contents

NO_PROFILE, UNSAFE = "needs its pins in settings.toml", "not safe from power cuts"


def test_a_bootloader_gets_nothing_loose(plug_in, game, refusal):
    line = refusal(plug_in("bootloader"))
    assert "bootloader" in line and "circuitpython.org" in line and "--firmware" in line


def test_a_bootloader_is_told_from_no_board(plug_in, game, refusal, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert f"{plug_in('bootloader', 'RPI-RP2')} is a board's bootloader" in refusal()


def test_a_stray_copy_of_the_bootloaders_file_is_no_bootloader(board, deploy):
    (board / "INFO_UF2.TXT").write_text("Board-ID: RPI-RP2")
    assert "Deployed" in deploy(board)


def test_an_old_driver_at_the_top_is_named_and_put_aside(plug_in, deploy):
    board, driver = plug_in("old-driver"), "adafruit_displayio_ssd1306.mpy"
    old = (board / driver).read_bytes()
    assert f"Kept the old {driver} as {driver}.bak" in deploy(board)
    assert not (board / driver).exists() and (board / f"{driver}.bak").read_bytes() == old
    assert "up to date" in deploy(board)


@pytest.mark.parametrize("name", ["neopixel", "pocketfleet", "lib/pocketfleet/old/menu"])
def test_a_folder_that_would_be_imported_instead_is_named(board, deploy, name):
    assert "imports the folder" not in deploy(board)
    (board / name).mkdir()
    assert f"imports the folder {name} in place" in deploy(board)


def test_a_samd51_is_told_what_its_saves_and_settings_lack(plug_in, game, deploy):
    said = deploy(plug_in("samd51"))
    assert f"{UNSAFE} on this chip (samd51j19)" in said
    assert "POCKETFLEET_B" in said and "POCKETFLEET_A" not in said


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\r"), ("utf-8-sig", "\n"), ("utf-16", "\r\n")]
)
def test_a_board_with_no_profile_is_asked_for_pins_until_it_has_them(
    plug_in, game, deploy, encoding, end
):
    board = plug_in("esp32s2")
    assert NO_PROFILE in deploy(board)
    lines = [f'PocketFleet_{key} = "IO1"{end}' for key in ("UP", "DOWN", "LEFT", "RIGHT", "A", "B")]
    (board / "settings.toml").write_bytes(("#" + "".join(lines)).encode(encoding))
    assert "and POCKETFLEET_UP." in deploy(board)
    (board / "settings.toml").write_bytes("".join(lines).encode(encoding))
    assert NO_PROFILE not in deploy(board)


def test_the_empty_settings_of_a_new_board_bring_no_warning(board):
    (board / "settings.toml").touch()
    # In a process of its own, since another command may have quietened the decoder in this one.
    program = "import sys; from pocketfleet_tools.cli import main; sys.exit(main(sys.argv[1:]))"
    command = [sys.executable, "-P", "-c", program, "deploy", board, "--source"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_notepads_name_for_the_settings_is_pointed_out(plug_in, game, deploy):
    said = deploy(plug_in("settings-txt"))
    assert "settings.toml.txt is not read: rename it to settings.toml" in said
    assert NO_PROFILE not in said and UNSAFE not in said


def test_control_characters_in_a_drives_name_or_banner_are_spelt_out(board, deploy, refusal):
    (board / "boot_out.txt").write_text(BANNER.format("9.2.0", "\x1b[2JPico with rp2040"))
    assert r"(\x1b[2JPico, CircuitPython 9.2.0)" in deploy(board)
    assert r"\x1b[2J\x07" in refusal(board / "no/\x1b[2J\x07")


def test_only_a_board_that_has_changed_is_to_be_ejected(board, deploy, tmp_path):
    assert deploy(board).splitlines()[-1].startswith("Eject the drive")
    assert "Eject" not in deploy(board) + deploy(tmp_path / "folder")


def test_progress_shows_on_a_terminal_alone(board, deploy, monkeypatch):
    for on_terminal in (False, True):
        stream = io.StringIO()
        stream.isatty = lambda answer=on_terminal: answer
        monkeypatch.setattr(sys, "stderr", stream)
        deploy(board / str(on_terminal))
        assert ("Writing:" in stream.getvalue()) == on_terminal


def sidecars(folder):
    return list(folder.rglob("._*"))


@pytest.fixture
def macos(board, monkeypatch):
    """Gives each new file and folder a sidecar, and lists how many there were after each."""
    counts = []

    def with_sidecar(make):
        def made(path, *arguments, **options):
            new = not path.exists()
            result = make(path, *arguments, **options)
            if new and board in path.parents and not path.name.startswith("._"):
                path.with_name(f"._{path.name}").write_bytes(bytes(4096))
                counts.append(len(sidecars(board)))
            return result

        return made

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "open", with_sidecar(Path.open))
    monkeypatch.setattr(Path, "mkdir", with_sidecar(Path.mkdir))
    return counts


def test_sidecars_never_pile_up_and_none_is_left(board, game, deploy, macos):
    game |= {f"lib/pocketfleet/ui/{number}.bin": b"x" for number in range(20)}
    deploy(board)
    assert len(macos) > 20 and max(macos) <= 4 and not sidecars(board)


@pytest.mark.skipif(os.name == "nt", reason="needs statvfs")
def test_the_space_check_counts_sidecars(board, game, deploy, refusal, macos, monkeypatch):
    deploy(board)
    game["code.py"] = b"other"
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_frsize=512))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=8192))
    assert "8 KB free, and the game needs 12 KB" in refusal(board)  # lib/pocketfleet/deployed.txt
    (board / "lib/._neopixel.mpy").write_bytes(bytes(4096))
    assert "2 written" in deploy(board)


def test_old_litter_goes_with_its_folder_and_other_sidecars_stay(board, game, deploy):
    deploy(board)
    ours = ["._code.py", "._lib", "lib/pocketfleet/._old", "lib/pocketfleet/old/._gone.py"]
    for name in (*ours, "lib/pocketfleet/old/.DS_Store", "._notes.txt"):
        (board / name).touch()
    del game["lib/pocketfleet/old/menu.py"]
    deploy(board)
    assert [name for name in contents(board) if "._" in name] == ["._notes.txt"]
    assert not (board / "lib/pocketfleet/old").exists()
