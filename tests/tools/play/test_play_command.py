"""`pocketfleet play`: options, saved games, scripts and the ways to the outside."""

import os
from contextlib import closing
from types import SimpleNamespace

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from pocketfleet_tools.cli import main
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.play import bridge
from pocketfleet_tools.play import command as play
from pocketfleet_tools.play.controls import Controls
from pocketfleet_tools.play.saves import Saves
from pocketfleet_tools.play.script import Press, parse_script
from pocketfleet_tools.play.tabletop import Plan, Tabletop


@pytest.fixture(autouse=True)
def away_from_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(play, "default_folder", lambda: tmp_path / "home")


@pytest.fixture
def run(toy, capsys):
    def command(*arguments):
        status = main(["play", "--terminal", "--code", str(toy), *arguments])
        return SimpleNamespace(status=status, **capsys.readouterr()._asdict())

    return command


def pass_time(*tables, ms=300):
    for _ in range(ms // 10):
        for table in tables:
            table.advance(10)


def test_a_script_has_repeats_pauses_comments_and_other_handhelds():
    steps = parse_script("a, DOWN*2 # why\n1.5s 2:B 20ms", 2)
    assert steps == [Press(0, "A"), *[Press(0, "DOWN")] * 2, 1500, Press(1, "B"), 20]


def test_a_seeded_script_leads_to_a_screenshot(run, tmp_path):
    result = run("--seed", "7", "--handhelds", "2", "--press", "2:DOWN", "--screenshot", "s.png")
    assert result.status == 0
    assert result.out.splitlines() == ["1: start 0 7", "2: start 0 1007", "2: DOWN"]
    with Image.open("s.png") as picture:
        assert (picture.getpixel((4, 0)), picture.getpixel((524, 0))) == (0, 255)


@pytest.mark.parametrize(
    ("arguments", "kept"),
    [([], True), (["--fresh"], False), (["--seed", "0"], False), (["--press", ""], False)],
)
def test_only_plain_play_uses_the_saved_games(toy, monkeypatch, tmp_path, arguments, kept):
    monkeypatch.setattr("board_sim.bench.code_py", lambda: toy)
    assert main(["play", "--terminal", *arguments]) == 0
    assert (tmp_path / "home" / "handheld-1.nvm").exists() == kept


def test_nvm_is_kept_from_one_run_to_the_next(run):
    run("--saves", "kept", "--press", "A A")
    assert run("--saves", "kept").out.startswith("start 2 ")


@pytest.mark.skipif(os.name == "nt", reason="needs links")
def test_a_linked_save_is_kept_where_the_link_leads(run, tmp_path):
    (tmp_path / "handheld-1.nvm").symlink_to("synced.nvm")
    for _ in range(2):
        run("--saves", ".", "--press", "A")
    assert (tmp_path / "synced.nvm").read_bytes().startswith(b"AA")


@pytest.mark.skipif(os.name == "nt", reason="needs an endless file")
def test_an_endless_save_is_refused(run, tmp_path):
    (tmp_path / "handheld-1.nvm").symlink_to("/dev/zero")
    assert "not a saved game" in run("--saves", ".").err


def test_a_read_only_save_is_not_replaced(run, tmp_path):
    (save := tmp_path / "handheld-1.nvm").write_bytes(blank := b"\xff" * 4096)
    save.chmod(0o444)
    if os.access(save, os.W_OK):
        pytest.skip("this user may write to any file")
    assert "cannot keep saved games" in run("--saves", ".", "--press", "A").err
    assert save.read_bytes() == blank


def test_two_simulators_do_not_share_a_save(tmp_path):
    with closing(Saves(tmp_path, 2)), closing(Saves(tmp_path, 1)) as second:
        assert [path.name for path in second.paths] == ["handheld-3.nvm"]
    with closing(Saves(tmp_path, 1)) as later:
        assert [path.name for path in later.paths] == ["handheld-1.nvm"]


def test_leaving_during_an_erase_loses_nothing(toy, tmp_path):
    with closing(Saves(tmp_path, 1)) as saves:
        table = Tabletop(Plan(code=toy, script=[Press(0, "A")]), saves)
        pass_time(table)
        table.tap(0, "B")
        pass_time(table, ms=50)
        assert table.handhelds[0].nvm[0] == 0xFF
        assert saves.paths[0].read_bytes().startswith(b"A")
        table.close()
        assert saves.paths[0].read_bytes().startswith(b"A")


@pytest.mark.skipif(os.name == "nt", reason="needs an endless file")
@pytest.mark.parametrize("option", ["--settings", "--script", "--code"])
def test_an_endless_file_is_refused(run, option):
    result = run(option, "/dev/zero")
    assert (result.status, result.err) == (
        2,
        "pocketfleet: cannot read /dev/zero: it is over 1 MiB\n",
    )


def test_a_short_script_of_too_many_presses_is_refused():
    with pytest.raises(UserError, match="more than 100,000 presses"):
        parse_script("A*999 " * 101, 1)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_a_script_is_read_as_any_editor_saved_it(run, tmp_path, encoding, end):
    (tmp_path / "script").write_bytes(f"# Zo\xeb's{end}UP{end}".encode(encoding))
    assert run("--script", "script").out.splitlines()[1] == "UP"


def test_control_characters_on_the_console_are_spelt_out(run, toy):
    toy.write_text(r"print('\x1b[2J\x07\x9b')")
    assert run().out.splitlines()[0] == r"\x1b[2J\x07\x9b"


@pytest.mark.parametrize("option", ["--seed=1", "--language=fr"])
def test_an_option_overrides_its_setting_and_moves_no_line(tmp_path, capsys, option):
    lines = 'POCKETFLEET_SEED = 2\n\nPOCKETFLEET_LANGUAGE = "de"\nPOCKETFLEET_X = 1\n'
    (tmp_path / "settings.toml").write_text(lines)
    assert main(["play", option, "--settings", "settings.toml", "--screenshot", "s.png"]) == 0
    assert capsys.readouterr().out == "settings.toml line 4: POCKETFLEET_X is not a setting.\n"


def test_a_comment_does_not_stand_for_a_hats_setting(run, toy, tmp_path):
    toy.write_text("import os; print(os.getenv('POCKETFLEET_BOARD'))")
    (tmp_path / "settings.toml").write_text('# POCKETFLEET_BOARD = "ugame22"\n')
    said = run("--board", "waveshare_pico_lcd_1_3", "--settings", "settings.toml").out
    assert said.splitlines()[0] == "waveshare_pico_lcd_1_3"


def test_a_screenshot_replaces_only_one_that_nobody_has_drawn_on(run, tmp_path):
    assert [run("--screenshot", "s.png").status for _ in range(2)] == [0, 0]
    with Image.open("s.png") as picture:
        notes = PngInfo()
        notes.add_text("Pocket Fleet", picture.info["Pocket Fleet"])  # as an editor may keep it
        drawn_on = picture.convert("RGB")
    drawn_on.putpixel((0, 0), (255, 0, 0))
    drawn_on.save("s.png", pnginfo=notes)
    before = (tmp_path / "s.png").read_bytes()
    assert run("--screenshot", "s.png").status == 2
    assert (tmp_path / "s.png").read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--handhelds 7", "from 1 to 6"),
        ("--press START", "not a button"),
        ("--press 2:A", "no handheld 2"),
        ("--script missing", "cannot read"),
        ("--code binary", "not UTF-8"),
        ("--screenshot binary", "not a picture that pocketfleet made"),
        ("--code missing", "cannot read"),
        ("--record missing/match.txt", "no folder"),
        ("--record .", "not a plain file"),
        ("--screenshot missing/s.png", "cannot write"),
        ("--saves binary", "cannot keep saved games"),
        ("--saves .", "not a saved game"),
        ("--board adafruit_macropad_rp2040 --link ir", "no infrared"),
        ("--serial loop:// --link ir", "leave out"),
        ("--serial missing", "cannot open the serial port"),
        ("--serial unknown://", "cannot open the serial port"),
        ("--serial hwgrep://*Pico*", "cannot open the serial port"),
        ("--listen 99999", "not PORT"),
        ("--join somewhere", "not PORT"),
    ],
)
def test_bad_input_is_one_line(run, tmp_path, arguments, words):
    for name in ("binary", "handheld-1.nvm"):
        (tmp_path / name).write_bytes(b"\xff\xfe")
    result = run(*arguments.split())
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert words in result.err


def test_a_crash_fails_the_command(run, toy):
    toy.write_text("1 / 0")
    result = run()
    assert result.status == 1
    assert "ZeroDivisionError" in result.out


@pytest.mark.parametrize(("script", "start"), [([], "start 1 "), ([Press(0, "A")], "start 0 ")])
def test_saving_the_source_restarts(toy, script, start):
    with closing(Tabletop(Plan(code=toy, script=script))) as table:
        controls = Controls(table)
        table.tap(0, "A")
        pass_time(controls)
        toy.write_text("print('new')\n" + toy.read_text())
        pass_time(controls, ms=500)
        assert table.handhelds[0].console.startswith("new\n" + start)
        assert controls.status() == "restarted"


def test_keys_save_screenshots_and_animations(toy):
    with closing(Tabletop(Plan(code=toy))) as table, closing(Controls(table)) as controls:
        for key in "ssg":
            controls.obey(key)
        pass_time(controls)
        table.tap(0, "UP")
        pass_time(controls)
    assert {"pocketfleet-1.png", "pocketfleet-2.png"} < set(os.listdir())
    with Image.open("pocketfleet-1.gif") as animation:
        assert animation.n_frames == 2


def test_a_failed_save_is_told_and_play_goes_on(toy, tmp_path):
    with closing(Saves(tmp_path, 1)) as saves, closing(Tabletop(Plan(code=toy), saves)) as table:
        controls = Controls(table)
        saves.paths[0].mkdir()
        pass_time(controls)
        assert "cannot write" in controls.status()
        assert table.handhelds[0].running
        saves.paths[0].rmdir()
    assert saves.paths[0].is_file()


def test_keys_unplug_disturb_and_switch_off_one_handheld(toy):
    with closing(Tabletop(Plan(2, "cable", code=toy))) as table:
        controls = Controls(table)
        for key in ("2", "l"):
            controls.obey(key)
        table.tap(0, "UP")
        pass_time(table)
        assert (controls.remark(1), table.new_lines()[-1]) == ("unplugged", "2: start 0 None")
        controls.obey("l")
        table.tap(0, "UP")
        pass_time(table)
        assert "2: heard UP" in table.new_lines()
        for key in ("tab", "p", "n"):
            controls.obey(key)
        assert [handheld.powered for handheld in table.handhelds] == [False, True]
        assert table.medium.noise_per_second > 0


def test_a_key_that_repeats_too_fast_does_not_run_on(toy):
    with closing(Tabletop(Plan(code=toy))) as table:
        for _ in range(100):
            table.tap(0, "DOWN")
        table.tap(0, "A")
        pass_time(table, ms=500)
        assert table.new_lines()[-2:] == ["DOWN", "A"]


def test_the_cable_leads_to_a_serial_port(toy):
    with closing(bridge.SerialBridge("loop://")) as port:
        table = Tabletop(Plan(link="cable", code=toy), bridge=port)
        table.tap(0, "LEFT")
        pass_time(table)
        heard = [line.split()[1] for line in table.new_lines() if line.startswith("heard")]
        assert "".join(heard) == "LEFT"  # a port's thread may hand it over in pieces
        table.close()


def test_two_simulators_join_over_loopback_and_again_after_a_break(toy, monkeypatch):
    monkeypatch.setattr(bridge, "RETRY_SECONDS", 0)
    plan = Plan(link="cable", code=toy)
    with closing(bridge.TcpServer("0")) as server, closing(Tabletop(plan, bridge=server)) as host:
        assert server.host == "127.0.0.1"
        for button in ("UP", "DOWN"):
            client = bridge.TcpClient(str(server.port))
            with closing(client), closing(Tabletop(plan, bridge=client)) as guest:
                pass_time(host, guest)
                guest.tap(0, button)
                host.tap(0, "LEFT")
                pass_time(host, guest, ms=1000)
                assert f"heard {button}" in host.new_lines()
                assert "heard LEFT" in guest.new_lines()
            pass_time(host)
            assert server.status.startswith("listening")
        with pytest.raises(UserError, match="cannot listen"):
            bridge.TcpServer(str(server.port))
