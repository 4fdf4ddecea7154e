"""`deploy --firmware`, and its one UF2 with the game, judged by the boot ROM's rules."""

import errno
import os
import random
import shutil
import struct
import subprocess
import sys

import pytest

from pocketfleet_tools.cli import main
from pocketfleet_tools.deploy import boards, drive, firmware
from support import boot_rom
from support.boot_rom import RP2040, RP2350
from support.drives import BANNER, contents
from support.drives import PICO as MACHINE

# From each board's files in CircuitPython's ports/raspberrypi: chip, drive's offset, MB of flash.
BOARDS = {
    "raspberry_pi_pico": (RP2040, 0x100000, 2),
    "raspberry_pi_pico_w": (RP2040, 0x181000, 2),
    "raspberry_pi_pico2": (RP2350, 0x100000, 4),
    "raspberry_pi_pico2_w": (RP2350, 0x181000, 4),
    "adafruit_feather_rp2040": (RP2040, 0x100000, 8),
    "adafruit_macropad_rp2040": (RP2040, 0x100000, 8),
    "pimoroni_picosystem": (RP2040, 0x100000, 16),
    "tinycircuits_thumby_color": (RP2350, 0x100000, 16),
    "hack_club_sprig": (RP2040, 0x100000, 2),
    "pajenicko_picopad": (RP2040, 0x181000, 2),
    "ugame22": (RP2040, 0x100000, 2),
}
PICO, PICO_W, PICO_2 = list(BOARDS)[:3]
needs_mtools = pytest.mark.skipif(not shutil.which("mcopy"), reason="install mtools")


def image(board_id=PICO, version="10.2.1", drive_at=None):
    """A stand-in for CircuitPython, two pages over a whole sector as 10.2.1 is."""
    drive_at = drive_at or BOARDS.get(board_id, BOARDS[PICO])[1]
    facts = (
        f"\0Adafruit CircuitPython {version} on 2026-01-01; A Board with rp2\0BOARD={board_id}\0"
    )
    block_device = struct.pack("<H2sII", 7, b"CP", 0x10000100, drive_at)
    return (facts.encode() + block_device).rjust(18 * 256, b"\x5a")


@pytest.fixture
def download(tmp_path):
    def download(board_id=PICO, **facts):
        family = BOARDS.get(board_id, BOARDS[PICO])[0]
        path = tmp_path / "circuitpython.uf2"
        path.write_bytes(boot_rom.plain_uf2({0: image(board_id, **facts)}, family))
        return path

    return download


@pytest.fixture
def out(tmp_path):
    return tmp_path / "game.uf2"


def read_drive(volume, scratch):
    """The files in a FAT volume, as mtools reads them."""
    (scratch / "drive.img").write_bytes(volume)
    (scratch / "read").mkdir()
    command = ["mcopy", "-s", "-i", scratch / "drive.img", "::*", scratch / "read"]
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL)
    return contents(scratch / "read")


def test_every_board_is_tested():
    assert BOARDS.keys() == boards.LAYOUTS.keys()


@needs_mtools
@pytest.mark.parametrize(("board_id", "used"), [(PICO, False), *((name, True) for name in BOARDS)])
def test_the_whole_game_arrives_and_saves_stay(
    deploy, download, out, tmp_path, request, board_id, used
):
    if board_id != PICO_W:  # The real game goes on the smallest drive.
        request.getfixturevalue("game")
    family, drive_at, megabytes = BOARDS[board_id]
    said = deploy("--uf2", out, "--firmware", download(board_id), "--board", board_id)
    assert "replaces the whole CIRCUITPY drive, settings.toml included" in said
    size = megabytes << 20
    before = random.Random(1).randbytes(4099) * (size // 4096) if used else boot_rom.blank(size)
    flash = boot_rom.drag(out.read_bytes(), before[:size], family)

    assert flash.startswith(image(board_id))
    assert flash[drive_at - 4096 : drive_at] == before[drive_at - 4096 : drive_at]
    assert struct.unpack_from("<H", flash, drive_at + 19) == ((size - drive_at) // 512,)
    deploy(tmp_path / "plain")
    found = read_drive(flash[drive_at:], tmp_path)
    assert found.pop("settings.toml") == b""
    wanted = contents(tmp_path / "plain")
    if size - drive_at < 1 << 20:  # which has no room for other languages
        wanted = {name: data for name, data in wanted.items() if "/words/" not in name}
        lines = wanted[manifest := "lib/pocketfleet/deployed.txt"].splitlines(keepends=True)
        wanted[manifest] = b"".join(line for line in lines if b"/words/" not in line)
    assert {name: found[name] for name in found if name[0] != "."} == wanted


def test_the_model_spoils_a_file_that_is_not_padded():
    drive = random.Random(1).randbytes(8192)
    flash = boot_rom.drag(boot_rom.plain_uf2({0: image(), 0x100000: drive}), boot_rom.blank())
    assert flash.startswith(image()) and flash[0x100000:0x102000] != drive


@needs_mtools
@pytest.mark.parametrize("hat", ["waveshare_pico_lcd_1_3", "waveshare_pico_lcd_1_14"])
@pytest.mark.parametrize("pico", list(BOARDS)[:4])
def test_a_hat_is_any_pico_and_one_setting(game, deploy, download, out, tmp_path, hat, pico):
    family, drive_at, megabytes = BOARDS[pico]
    assert hat in deploy("--uf2", out, "--firmware", download(pico), "--board", hat.upper())
    flash = boot_rom.drag(out.read_bytes(), boot_rom.blank(megabytes << 20), family)
    settings = read_drive(flash[drive_at:], tmp_path)["settings.toml"]
    assert settings.decode() == f'POCKETFLEET_BOARD = "{hat}"\n'


def test_the_firmware_decides_the_form(game, deploy, download, out):
    assert "is bytecode" in deploy("--uf2", out, "--firmware", download(version="9.2.1"))
    assert "is source" in deploy("--uf2", out, "--firmware", download(version="11.0.0"))


@pytest.mark.parametrize(
    ("facts", "wanted", "cause"),
    [
        ({"board_id": PICO_2}, PICO, "is for an RP2350, and raspberry_pi_pico has an RP2040"),
        ({}, "tinycircuits_thumby_color", "org/board/tinycircuits_thumby_color/"),
        ({}, PICO_W, "is for raspberry_pi_pico, not for raspberry_pi_pico_w"),
        ({"board_id": "ugame22"}, "waveshare_pico_lcd_1_3", "get your Pico's UF2"),
        ({"board_id": "adafruit_qtpy_rp2040"}, None, "whose flash `deploy` does not know"),
        ({"version": "9.1.4"}, None, "needs 9.2 or later"),
        ({"drive_at": 0x101000}, None, "keeps its drive in a place"),
        ({}, "pico", "no board 'pico': use one of raspberry_pi_pico,"),
    ],
)
def test_wrong_firmware_is_refused(refusal, download, out, facts, wanted, cause):
    flags = ["--board", wanted] if wanted else []
    assert cause in refusal("--uf2", out, "--firmware", download(**facts), *flags)


GOOD = boot_rom.plain_uf2({0: image()})
BAD_FILES = {
    "is not a UF2 file": [b"", b"<!DOCTYPE html>"],
    "is cut short": [GOOD[:-100], GOOD[:-512]],
    "is damaged": [GOOD[:512] + bytes(512) + GOOD[1024:]],
    "is not for an RP2040 or RP2350": [boot_rom.plain_uf2({0: image()}, family=0x55114460)],
    "is not CircuitPython": [boot_rom.plain_uf2({0: b"MicroPython v1.26"})],
    "holds more than CircuitPython": [
        boot_rom.plain_uf2({0: image(), 0x100000: b"a drive"}),
        boot_rom.plain_uf2({0: image().ljust(0xFF100)}),  # it reaches the saved games
    ],
    "too large for firmware": [bytes(firmware.MOST_BYTES + 1)],
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_file_that_is_no_firmware_is_refused(refusal, out, tmp_path, cause):
    for content in BAD_FILES[cause]:
        (tmp_path / "file").write_bytes(content)
        assert cause in refusal("--uf2", out, "--firmware", tmp_path / "file")


def test_options_that_do_not_go_together(board, refusal, download, out):
    assert "--uf2 needs --firmware" in refusal("--uf2", out)
    assert "--board needs --firmware" in refusal(board, "--board", PICO)
    hat = "waveshare_pico_lcd_1_3"
    assert f'POCKETFLEET_BOARD = "{hat}"' in refusal("--zip", out, "--board", hat)
    assert "use --uf2" in refusal("--zip", out, "--firmware", download())
    assert "not a bootloader's drive" in refusal(board, "--firmware", download())
    assert "cannot read" in refusal("--uf2", out, "--firmware", board / "absent.uf2")
    assert "cannot write" in refusal("--uf2", board / "no/game.uf2", "--firmware", download())


def test_no_other_file_is_overwritten(board, refusal, download):
    for other in (download(), board / "boot_out.txt", board):
        assert "choose another name" in refusal("--uf2", other, "--firmware", download())


def test_our_own_file_is_replaced_but_not_a_copy_of_a_whole_board(
    game, deploy, refusal, download, out
):
    deploy("--uf2", out, "--firmware", download())
    assert "Wrote" in deploy("--uf2", out, "--firmware", download())
    out.write_bytes(boot_rom.plain_uf2({0: boot_rom.drag(out.read_bytes(), boot_rom.blank())}))
    assert "choose another name" in refusal("--uf2", out, "--firmware", download())


def test_a_game_that_does_not_fit_is_refused(game, deploy, refusal, download, out):
    game["lib/pocketfleet/big.bin"] = bytes(490 * 1024)
    assert "do not fit the 508 KB drive" in refusal("--uf2", out, "--firmware", download(PICO_W))
    assert "Wrote" in deploy("--uf2", out, "--firmware", download(PICO))


@pytest.mark.parametrize("name", ["", "x.uf2"])
def test_a_bootloader_gets_the_one_file_by_uf2(game, plug_in, deploy, download, name):
    folder = plug_in("bootloader", "RPI-RP2")
    said = deploy("--uf2", folder / name, "--firmware", download())
    assert "replaced the whole CIRCUITPY drive" in said and "restarts by itself" in said
    found = contents(folder)
    assert found.keys() == {"INFO_UF2.TXT", "pocketfleet.uf2"}
    assert game["code.py"] in boot_rom.drag(found["pocketfleet.uf2"], boot_rom.blank())


@pytest.fixture
def restarting(game, plug_in, tmp_path, monkeypatch):
    """A bootloader, and the used drive that is mounted a little after it has got a UF2."""
    monkeypatch.setattr(sys, "platform", "darwin")
    folder, volume = plug_in("bootloader", "RPI-RP2"), tmp_path / "CIRCUITPY 1"
    files = {
        "boot_out.txt": BANNER.format("10.2.1", MACHINE).encode(),
        "settings.toml": b'CIRCUITPY_WIFI_SSID = "home"\r\n',
        "diary.txt": b"mine",
    }

    def sleep(_):
        assert (folder / "pocketfleet.uf2").exists()
        if volume.exists():  # The folder shows before its files.
            for name, content in files.items():
                (volume / name).write_bytes(content)
        volume.mkdir(exist_ok=True)

    monkeypatch.setattr(drive.time, "sleep", sleep)
    return folder, volume, files


@pytest.mark.parametrize("named", [False, True])
def test_firmware_goes_alone_and_the_boards_files_stay(restarting, board, deploy, download, named):
    (folder, volume, files), other_board = restarting, contents(board)
    said = deploy(*[folder] * named, "--firmware", download())
    assert said.index("Waiting up to 60 seconds for CIRCUITPY") < said.index(f"to {volume} (")
    assert (folder / "pocketfleet.uf2").read_bytes() == download().read_bytes()
    assert (files | {"code.py": b"play()"}).items() <= contents(volume).items()
    assert contents(board) == other_board


def test_a_hat_gets_its_setting_after_the_firmware(restarting, deploy, download):
    _, volume, files = restarting
    deploy("--firmware", download(), "--board", "waveshare_pico_lcd_1_3")
    line = b'POCKETFLEET_BOARD = "waveshare_pico_lcd_1_3"\n'
    assert contents(volume)["settings.toml"] == line + files["settings.toml"]


def test_a_drive_that_never_appears_leaves_the_command_to_run(
    restarting, download, monkeypatch, capsys
):
    monkeypatch.setattr(drive, "RESTART_SECONDS", 0)
    hat = "waveshare_pico_lcd_1_3"
    assert main(["deploy", "--firmware", str(download()), "--board", hat]) == 2
    error = capsys.readouterr().err
    assert "installed, but no new CIRCUITPY" in error and f"deploy FOLDER --board {hat}" in error


def test_a_game_that_will_not_compile_is_refused_before_the_firmware_is_written(
    restarting, game, refusal, download
):
    game["lib/pocketfleet/old/menu.py"] = b"not fine at all"
    assert "SyntaxError" in refusal("--firmware", download())


def test_a_bootloader_must_have_the_firmwares_chip(game, plug_in, deploy, refusal, download):
    folder = plug_in("bootloader")
    assert "is for an RP2350, and" in refusal(folder, "--firmware", download(PICO_2))
    (folder / "INFO_UF2.TXT").write_text("Board-ID: SAMD51J19A-PyBadge-M4\r\n")
    assert "--firmware" not in refusal(folder, "--firmware", download())
    (folder / "INFO_UF2.TXT").write_text("Model: Raspberry Pi RP2350\nBoard-ID: RP2350\n")
    assert "is for an RP2040, and" in refusal(folder, "--firmware", download())
    assert "Deployed" in deploy("--uf2", folder, "--firmware", download(PICO_2))


def test_with_no_bootloader_it_says_how_to_start_one(board, refusal, download, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    keys = "hold BOOTSEL (X on a PicoSystem, Down on a Thumby Color)"
    assert f"no bootloader drive found: {keys}" in refusal("--firmware", download())


@pytest.mark.parametrize(("whole", "gone"), [(True, True), (True, False), (False, True)])
def test_only_a_restart_after_the_last_block_is_no_fault(
    game, plug_in, download, monkeypatch, capsys, whole, gone
):
    folder = plug_in("bootloader")

    def fsync(_):
        written = (folder / "pocketfleet.uf2").read_bytes()
        if whole == (len(written) == 512 * int.from_bytes(written[24:28], "little")):
            if gone:
                (folder / "INFO_UF2.TXT").unlink()
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", fsync)
    status = main(["deploy", "--uf2", str(folder), "--firmware", str(download())])
    assert (status, "deploy again" in capsys.readouterr().err) == (
        (0, False) if whole and gone else (2, True)
    )
