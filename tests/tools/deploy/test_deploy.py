"""`pocketfleet deploy`, on folders that stand in for drives."""

import errno
import os
import shutil
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from board_sim import game_files
from pocketfleet_tools.deploy import bootloader, bytecode, drive, files, manifest, update
from support import released
from support.drives import BANNER, PICO, contents

SPARE = {"pocketfleet.spare": b"\xff" * 16_384}
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX paths and scripts")


def as_bytecode(game):
    return files.compiled(game, bytecode.pinned_compiler())


def test_the_files_are_the_game_its_data_and_the_drivers(tmp_path, monkeypatch):
    for name in ("main.py", "font.bin", "help.txt", ".DS_Store", "main.py~", "__pycache__/m.pyc"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    monkeypatch.setattr(game_files, "package_folder", lambda: tmp_path)
    assert files.collect().keys() == {
        "code.py",
        *(f"lib/pocketfleet/{name}" for name in ("main.py", "font.bin", "help.txt")),
        *(f"lib/adafruit_displayio_{name}.py" for name in ("ssd1306", "sh1106")),
    }


def test_a_missing_driver_is_named(tmp_path, monkeypatch, refusal):
    monkeypatch.setattr(files, "LIBRARIES", ["adafruit_absent"])
    assert "adafruit_absent is not installed" in refusal(tmp_path)


def test_other_files_are_left_alone(board, game, deploy):
    (board / "settings.toml").write_text("X = 1")
    before = contents(board)
    assert "Raspberry Pi Pico, CircuitPython 9.2.0" in deploy(board)
    assert contents(board) == before | SPARE | manifest.with_manifest(as_bytecode(game))


def test_only_changes_are_written_and_code_py_last(board, game, deploy):
    deploy(board)
    assert "up to date" in deploy(board)
    game |= {"code.py": b"new", "lib/pocketfleet/z.py": b"z"}
    order = [manifest.NAME, "lib/pocketfleet/z.mpy", "code.py"]
    assert list(update.plan(board, as_bytecode(game)).writes) == order
    assert "Kept" not in deploy(board)


def test_the_spare_copy_of_a_save_is_left_as_the_game_wrote_it(board, deploy):
    deploy(board)
    used = b"\xff" * 4096 + b"save" * 1024 + b"\xff" * 8192
    (board / "pocketfleet.spare").write_bytes(used)
    assert "up to date" in deploy(board)
    assert "3 written" in deploy(board, "--source")  # two modules and their list
    assert (board / "pocketfleet.spare").read_bytes() == used


@pytest.mark.parametrize("size", [0, 16_383, 16_385])
def test_a_spare_file_of_the_wrong_size_is_made_again(board, deploy, size):
    deploy(board)
    (board / "pocketfleet.spare").write_bytes(bytes(size))
    assert "1 written" in deploy(board)
    assert SPARE.items() <= contents(board).items()


def test_a_scratch_folder_gets_the_spare_file(tmp_path):
    assert SPARE.items() <= contents(files.write_game(tmp_path, source=True)).items()


def test_every_file_is_flushed(board, game, deploy, monkeypatch):
    flushed = set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: flushed.add(os.fstat(descriptor).st_ino))
    deploy(board)
    assert flushed >= {(board / name).stat().st_ino for name in as_bytecode(game)}


def test_somebody_elses_files_are_kept(board, deploy):
    (board / "code.py").write_text("theirs")
    assert "code.py.bak" in deploy(board)
    (board / "code.py").write_text("edited")
    (board / "lib/neopixel.py").write_text("patched")
    deploy(board)
    copies = {name: text for name, text in contents(board).items() if ".bak" in name}
    assert copies == {
        "code.py.bak": b"theirs",
        "code.py.bak2": b"edited",
        "lib/neopixel.py.bak": b"patched",
    }


def test_stale_files_go_but_only_our_own(board, game, deploy):
    deploy(board)
    (board / "lib/pocketfleet/notes.txt").write_text("mine")
    del game["lib/pocketfleet/old/menu.py"]
    assert "1 removed" in deploy(board)
    assert not (board / "lib/pocketfleet/old").exists()
    assert (board / "lib/pocketfleet/notes.txt").exists()


def test_a_damaged_manifest_deletes_nothing_outside_lib(board, deploy):
    deploy(board)
    lines = [f"{'0' * 16} {name}" for name in ("boot_out.txt", "lib/../boot_out.txt")]
    (board / manifest.NAME).write_bytes("\n".join(lines).encode() + b"\n\xff\xff")
    assert "0 removed" in deploy(board)


def test_a_code_txt_that_would_run_instead_is_pointed_out(board, deploy):
    (board / "code.txt").touch()
    assert "code.txt" in deploy(board)


@pytest.mark.parametrize(
    ("version", "machine", "cause"),
    [
        ("9.1.4", PICO, "needs 9.2 or later"),
        ("8.2.10-beta.1", PICO, "needs 9.2 or later"),
        ("10.2.1", "Adafruit Trinket M0 with samd21e18", "too little memory"),
    ],
)
def test_an_unfit_board_is_refused(board, refusal, version, machine, cause):
    (board / "boot_out.txt").write_text(BANNER.format(version, machine))
    assert cause in refusal(board)


def test_a_full_drive_is_refused_unless_nothing_grows(board, game, deploy, refusal, monkeypatch):
    deploy(board)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    game["code.py"] = b"other"
    deploy(board)
    game["lib/pocketfleet/new.py"] = b"new"
    assert "0 KB free" in refusal(board)


def test_a_folder_that_cannot_be_written(board, refusal, monkeypatch):
    def read_only(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(update, "_write", read_only)
    assert refusal(board) == (
        f"pocketfleet: cannot write to {board}: Read-only file system; "
        "switch the handheld off and on"
    )
    assert "cannot write to" in refusal(board / "no/such/place")
    assert "not a folder" in refusal(board / "boot_out.txt")


def test_the_source_is_not_a_target(board, refusal, monkeypatch):
    monkeypatch.setattr(game_files, "package_folder", lambda: board.resolve() / files.PACKAGE)
    assert "own source" in refusal(board)


def test_zip(board, game, deploy, refusal):
    assert "Delete any lib/pocketfleet" in deploy("--zip", board / "game.zip")
    with zipfile.ZipFile(board / "game.zip") as bundle:
        unpacked = {name: bundle.read(name) for name in bundle.namelist()}
    assert unpacked == SPARE | manifest.with_manifest(as_bytecode(game))
    assert "not a zip file" in refusal("--zip", board / "boot_out.txt")


def modules(folder):
    return {name for name in contents(folder) if name.endswith("py")} - {"code.py"}


SOURCE = {"lib/neopixel.py", "lib/pocketfleet/old/menu.py"}
BYTECODE = {"lib/neopixel.mpy", "lib/pocketfleet/old/menu.mpy"}


@pytest.mark.parametrize("version", ["9.2.0", "10.2.1", None])
def test_bytecode_needs_no_flag(board, deploy, version):
    (board / "boot_out.txt").write_text(BANNER.format(version, PICO) if version else "")
    assert "is bytecode" in deploy(board)
    assert modules(board) == BYTECODE
    menu = (board / "lib/pocketfleet/old/menu.mpy").read_bytes()
    assert menu.startswith(b"C\x06") and b"/lib/pocketfleet/old/menu.mpy" in menu
    assert (board / "code.py").read_bytes() == b"play()"


def test_a_later_circuitpython_gets_source(board, deploy):
    deploy(board)
    (board / "boot_out.txt").write_text(BANNER.format("11.0.0-alpha.1", PICO))
    assert "is source, condensed: its bytecode is untested on CircuitPython 11" in deploy(board)
    assert modules(board) == SOURCE


def test_a_pc_with_no_compiler_gives_source(board, deploy, monkeypatch):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    assert "is source, condensed: mpy-cross is not installed" in deploy(board)
    assert modules(board) == SOURCE


def test_source_is_as_written_only_when_it_is_asked_for(board, game, deploy, monkeypatch):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    path = "lib/pocketfleet/old/menu.py"
    game[path] = b"ROWS = 5  # lines\nprint(ROWS)\n"
    deploy(board)
    assert (board / path).read_bytes() == b"pass\nprint(5)\n"
    assert "heap only for two players" in deploy(board, "--source")
    assert (board / path).read_bytes() == game[path]


@pytest.mark.parametrize("listed", [True, False])
def test_changing_the_form_leaves_no_twin(board, deploy, listed):
    for flags, expected in (([], BYTECODE), (["--source"], SOURCE), ([], BYTECODE)):
        assert ("is source" in deploy(board, *flags)) == bool(flags)
        assert modules(board) == expected
        if not listed:
            (board / manifest.NAME).unlink()


def test_a_module_that_became_a_package_leaves_no_twin(board, game, deploy):
    game["lib/pocketfleet/old/__init__.py"] = b"x = 1"
    deploy(board)
    (board / "lib/pocketfleet/old.py").touch()
    assert "1 removed" in deploy(board)


def test_an_edited_driver_is_kept_when_bytecode_takes_its_place(board, deploy):
    deploy(board, "--source")
    (board / "lib/neopixel.py").write_text("patched")
    assert "Kept the old lib/neopixel.py as lib/neopixel.py.bak" in deploy(board)
    assert (board / "lib/neopixel.py.bak").read_text() == "patched"
    assert modules(board) == BYTECODE


@pytest.mark.parametrize("flags", [[], ["--source"]])
def test_nothing_of_the_released_game_is_left_behind(tmp_path, deploy, monkeypatch, flags):
    with monkeypatch.context() as patch:
        patch.setattr(game_files, "package_folder", lambda: released.folder() / files.PACKAGE)
        patch.setattr(game_files, "code_py", lambda: released.folder() / "code.py")
        deploy(tmp_path / "upgraded", "--source")
    assert (tmp_path / "upgraded/lib/pocketfleet/overlay.py").is_file()
    for name in ("upgraded", "fresh"):
        deploy(tmp_path / name, *flags)
    assert contents(tmp_path / "upgraded") == contents(tmp_path / "fresh")


def test_a_scratch_folder_gets_bytecode_too(tmp_path):
    assert {
        Path(name).suffix for name in modules(files.write_game(tmp_path / "a", source=True))
    } == {".py"}
    assert {Path(name).suffix for name in modules(files.write_game(tmp_path / "b"))} == {".mpy"}


def test_a_syntax_error_is_refused_with_its_place(board, game, refusal):
    game["lib/pocketfleet/old/menu.py"] = b"fine = 1\nnot fine at all\n"
    assert "lib/pocketfleet/old/menu.py: line 2: SyntaxError" in refusal(board)


def compiler(folder, script):
    """A stand-in for mpy-cross, called as `-s NAME -o OUTPUT SOURCE`."""
    path = folder / "mpy-cross"
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


@posix_only
def test_a_named_compiler_is_used_on_any_version(board, deploy, tmp_path):
    (board / "boot_out.txt").write_text(BANNER.format("11.0.0", PICO))
    deploy(board)
    deploy(board, "--mpy-cross", compiler(tmp_path, r"printf 'C\006%s' $2 > $4"))
    found = contents(board)
    assert found["lib/pocketfleet/old/menu.mpy"] == b"C\x06/lib/pocketfleet/old/menu.mpy"
    assert [name for name in found if name.endswith(".py")] == ["code.py"]
    assert "lib/pocketfleet/ui/font.bin" in found


@posix_only
@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (r"printf 'M\006' > $4", "MicroPython's"),
        (r"printf 'C\005' > $4", "not an mpy-cross that fits"),
        ("echo SyntaxError >&2; exit 1", "lib/neopixel.py: SyntaxError"),
    ],
)
def test_a_wrong_compiler_is_refused(board, refusal, tmp_path, script, cause):
    assert cause in refusal(board, "--mpy-cross", compiler(tmp_path, script))


def test_a_missing_compiler_is_refused(board, refusal):
    assert "cannot run" in refusal(board, "--mpy-cross", board / "absent")


@posix_only
def test_finding_the_drive_on_linux(monkeypatch, refusal):
    monkeypatch.setattr(sys, "platform", "linux")
    drive.LINUX_MOUNTS.write_text("/dev/sda1 / ext4 rw 0 0\n")
    assert "no CIRCUITPY drive" in refusal()
    drive.LINUX_MOUNTS.write_text("/dev/sdb1 /media/ann\\040b/CIRCUITPY vfat rw 0 0\n")
    assert drive.mounted("CIRCUITPY") == [Path("/media/ann b/CIRCUITPY")]


@posix_only
def test_finding_the_drive_on_a_chromebook(board, monkeypatch, deploy, refusal):
    monkeypatch.setattr(sys, "platform", "linux")
    assert "share it with Linux" not in refusal()
    drive.CHROMEOS_DRIVES.mkdir(parents=True)
    assert "share it with Linux" in refusal()
    shared = board.rename(drive.CHROMEOS_DRIVES / "CIRCUITPY")
    assert f"Deployed to {shared}" in deploy()


def test_finding_the_drive_on_macos(board, tmp_path, monkeypatch, deploy, refusal):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert f"Deployed to {board}" in deploy()
    (tmp_path / "CIRCUITPY 1").mkdir()
    assert "several CIRCUITPY drives" in refusal()


def test_finding_the_drive_on_windows(monkeypatch):
    def describe(root, label, *_):
        label.value = {"C:\\": "System", "E:\\": "CIRCUITPY", "F:\\": "RP2350"}.get(root, "")

    kernel = SimpleNamespace(SetErrorMode=lambda mode: 0, GetVolumeInformationW=describe)
    monkeypatch.setattr(drive.ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert drive.mounted("CIRCUITPY") == [Path("E:\\")]
    assert bootloader.mounted() == [Path("F:\\")]
