"""`deploy` loses no file that it did not write itself."""

import errno
import shutil
import subprocess
import sys
import zipfile

import pytest

from board_sim import game_files
from pocketfleet_tools.cli import main
from pocketfleet_tools.deploy import files, update
from support import released
from support.drives import BANNER, contents

MENU = "lib/pocketfleet/old/menu.py"
HAT = "waveshare_pico_lcd_1_3"
HAT_LINE = f'POCKETFLEET_BOARD = "{HAT}"\n'


def backups(folder):
    return {name: content for name, content in contents(folder).items() if ".bak" in name}


@pytest.mark.parametrize("flags", [[], ["--source"]])
def test_another_copy_of_the_source_is_refused(tmp_path, refusal, monkeypatch, flags):
    shutil.copytree(game_files.package_folder(), tmp_path / files.PACKAGE)
    monkeypatch.chdir(tmp_path)
    assert "has files that no deploy wrote, such as lib/pocketfleet/" in refusal(".", *flags)


def test_a_clone_is_refused_even_with_a_manifest_in_it(tmp_path, game, deploy, refusal):
    deploy(tmp_path, "--source")
    (tmp_path / "tools/pocketfleet_tools").mkdir(parents=True)
    assert "own source" in refusal(tmp_path)


@pytest.mark.parametrize("inside", ["lib", "lib/pocketfleet"])
def test_a_clones_modules_get_no_deploy_among_them(tmp_path, game, deploy, refusal, inside):
    for folder in ("tools/pocketfleet_tools", files.PACKAGE):
        (tmp_path / folder).mkdir(parents=True)
    assert "own source" in refusal(tmp_path / inside)
    deploy(tmp_path / "build")


def test_a_players_only_copy_does_not_become_ours_to_remove(board, game, refusal):
    game["lib/pocketfleet/parts.py"] = b"PARTS = (\n)"
    files.write_all(board, {"lib/opponents/mine.py": b"def turn(sea, ships, fire): pass"})
    player = board / "lib/opponents/mine.py"
    assert "name a copy" in refusal(board, "--source", "--opponent", player)


def test_a_folder_in_the_way_is_named(board, refusal):
    (board / "code.py").mkdir()
    assert str(board / "code.py") in refusal(board)


@pytest.mark.parametrize("then", ["changed", "compiled", "dropped"])
def test_a_module_edited_on_the_board_is_kept(board, game, deploy, then):
    deploy(board, "--source")
    (board / MENU).write_text("my_menu")
    if then == "dropped":
        del game[MENU]
    said = deploy(board, *["--source"] * (then != "compiled"))
    assert f"Kept the old {MENU} as {MENU}.bak" in said
    assert backups(board) == {f"{MENU}.bak": b"my_menu"}


def test_source_that_was_copied_to_a_board_by_hand_is_kept(board, deploy):
    files.write_all(board, {MENU: b"my_menu", "lib/pocketfleet/deployed.txt": b"on Monday"})
    deploy(board)
    assert set(backups(board).values()) == {b"my_menu", b"on Monday"}
    assert not (board / MENU).exists()


def test_nothing_is_written_through_a_link(board, deploy, tmp_path):
    (tmp_path / "mine.py").write_text("mine")
    try:
        (board / "code.py").symlink_to(tmp_path / "mine.py")
    except OSError:
        pytest.skip("this user cannot make links")
    deploy(board)
    assert (tmp_path / "mine.py").read_text() == "mine"


@pytest.mark.parametrize("whole_files", range(1, 4))
def test_a_deploy_that_was_cut_short_is_finished_cleanly(
    board, game, deploy, monkeypatch, whole_files
):
    deploy(board, "--source")
    game |= {name: content + b" + 1" for name, content in game.items() if name.endswith(".py")}
    write, written = update._write, []

    def pulled_out(folder, name, content):
        written.append(name)
        write(folder, name, content if len(written) <= whole_files else content[:2])
        if len(written) > whole_files:
            raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(update, "_write", pulled_out)
        assert main(["deploy", str(board), "--source"]) == 2
    deploy(board, "--source")
    assert game.items() <= contents(board).items() and not backups(board)


@pytest.mark.parametrize("commit", [released.COMMIT, "37d409f"], ids=["0.1", "0.2"])
def test_what_a_release_deployed_updates_cleanly(tmp_path, deploy, commit):
    release = released.folder(commit)
    program = (
        "import sys; sys.path[:0] = sys.argv[1:]\n"
        "from pocketfleet_tools.cli import main; sys.exit(main(['deploy', 'upgraded']))"
    )
    paths = [release, release / "lib", release / "tools"]
    subprocess.run([sys.executable, "-P", "-c", program, *paths], cwd=tmp_path, check=True)
    assert not (tmp_path / "upgraded/pocketfleet.spare").exists()  # so it was the release's tool
    for name in ("upgraded", "fresh"):
        deploy(tmp_path / name)
    assert contents(tmp_path / "upgraded") == contents(tmp_path / "fresh")


def test_our_zip_unpacked_counts_as_a_deploy(tmp_path, game, deploy):
    deploy("--zip", tmp_path / "game.zip", "--source")
    shutil.unpack_archive(tmp_path / "game.zip", tmp_path / "unpacked")
    assert "2 removed" in deploy(tmp_path / "unpacked")
    assert not backups(tmp_path)


def test_only_our_own_unchanged_zip_is_replaced(tmp_path, game, deploy, refusal):
    deploy("--zip", tmp_path / "game.zip", "--source")
    assert "Wrote" in deploy("--zip", tmp_path / "game.zip")
    for name in ("game.zip", "photos.zip"):
        with zipfile.ZipFile(tmp_path / name, "a") as bundle:
            bundle.writestr("settings.toml", "mine")
        assert "choose another name" in refusal("--zip", tmp_path / name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_hats_setting_replaces_another_boards_and_keeps_the_rest(board, deploy, encoding):
    old = 'NAME = "Zo\xeb"\r\npocketfleet_board = "ugame22"\r\n[table]\r\nX = 1'.encode(encoding)
    (board / "settings.toml").write_bytes(old)
    assert "Kept the old settings.toml" in deploy(board, "--board", HAT)
    new = HAT_LINE + 'NAME = "Zo\xeb"\r\n[table]\r\nX = 1'
    assert contents(board)["settings.toml"] == new.encode()
    assert "up to date" in deploy(board, "--board", HAT)
    assert "up to date" in deploy(board)
    assert backups(board) == {"settings.toml.bak": old}


def test_a_new_boards_empty_settings_need_no_copy(board, deploy):
    (board / "settings.toml").touch()
    deploy(board, "--board", HAT)
    assert (board / "settings.toml").read_text() == HAT_LINE and not backups(board)


def test_a_hat_is_refused_on_what_is_no_pico(board, refusal):
    banner = BANNER.format("10.2.1", "Sprig with rp2040").replace("raspberry_pi_pico", "sprig")
    (board / "boot_out.txt").write_text(banner)
    assert "plugs onto a Pico" in refusal(board, "--board", HAT)
