"""What surrounds the emulated chip, and needs neither firmware nor Node.js."""

import shutil
import subprocess

import pytest

from pocketfleet_tools.chip import firmware, flash, startup
from pocketfleet_tools.chip.bench import ChipBench
from pocketfleet_tools.chip.console import Console
from pocketfleet_tools.errors import UserError


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(firmware, "cache_folder", lambda: tmp_path)
    for variable, _ in firmware.VERSIONS.values():
        monkeypatch.delenv(variable, raising=False)
    return tmp_path


def uf2(family=0xE48BFF56):
    fields = (0, 0x10000100, 256, 0, 1, family)
    header = b"UF2\nWQ]\x9e" + b"".join(field.to_bytes(4, "little") for field in fields)
    return header.ljust(512, b"\1")


def test_missing_firmware_says_where_to_get_it(cache):
    reason = firmware.why_unavailable(9)
    assert "circuitpython.org" in reason
    assert str(cache / "circuitpython-9.uf2") in reason


def test_the_variable_comes_before_the_cache(cache, monkeypatch):
    (cache / "circuitpython.uf2").touch()
    (cache / "mine.uf2").touch()
    assert firmware.find() == cache / "circuitpython.uf2"
    monkeypatch.setenv("CIRCUITPYTHON_UF2", str(cache / "mine.uf2"))
    assert firmware.find() == cache / "mine.uf2"


@pytest.mark.parametrize(("missing", "advice"), [("node", "nodejs.org"), ("mformat", "mtools")])
def test_a_missing_program_says_how_to_get_it(cache, monkeypatch, missing, advice):
    (cache / "circuitpython.uf2").touch()
    monkeypatch.setattr(shutil, "which", lambda name: None if name == missing else name)
    assert advice in firmware.why_unavailable()


def test_a_failed_install_is_explained_and_leaves_nothing(cache, monkeypatch):
    (cache / "circuitpython.uf2").touch()
    monkeypatch.setattr(shutil, "which", lambda name: name)
    failure = subprocess.CompletedProcess([], 1, "", "no network\nmore")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failure)
    assert firmware.why_unavailable().endswith("for the emulated chip: no network")
    assert [path.name for path in cache.iterdir()] == ["circuitpython.uf2"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "not a UF2"), (b"<html>", "not a UF2"), (uf2(0xE48BFF59), "original Raspberry Pi Pico")],
    ids=["empty", "web page", "Pico 2"],
)
def test_the_wrong_download_is_refused(tmp_path, content, cause):
    (tmp_path / "x.uf2").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        flash.flash_image(tmp_path / "x.uf2", b"", None)


def test_bad_settings_are_refused(tmp_path):
    (tmp_path / "x.uf2").write_bytes(uf2())
    with pytest.raises(ValueError, match="nvm holds 4096"):
        flash.flash_image(tmp_path / "x.uf2", b"", bytes(4097))
    with pytest.raises(ValueError, match="for each"):
        ChipBench(tmp_path, 2, firmware=[tmp_path / "x.uf2"])
    with pytest.raises(UserError, match=r"no code\.py"):
        startup.stage(tmp_path, tmp_path / "copy", usb=True, heap_kb=None, preamble="")


def test_the_console_is_plain_however_the_packets_fall():
    console = Console()
    for at_ms, byte in enumerate("a\x1b]0;🐍code.py\x1b\\é\x1b[2K\r\nb".encode()):
        console.receive(at_ms, bytes([byte]))
    assert console.text == "aé\nb"
    console.hang_up(99)
    assert console.lines == [(25, "aé"), (99, "b")]
