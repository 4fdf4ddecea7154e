"""An argument that is printed back cannot give orders to the terminal."""

import os

import pytest

from pocketfleet_tools import cli
from pocketfleet_tools.web import site


@pytest.mark.parametrize("command", [[], ["web", "site"], ["bench", "web"]], ids=" ".join)
def test_an_unrecognized_argument_is_spelt_out(command, capsys):
    with pytest.raises(SystemExit, match="2"):
        cli.main([*command, "--\x1b[2J"])
    assert "unrecognized arguments: --\\x1b[2J\n" in capsys.readouterr().err


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")
def test_the_sites_folder_is_spelt_out(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(site, "build", lambda *_: {site.INDEX: b"page"})
    assert cli.main(["web", str(tmp_path / "\x1b[2J")]) == 0
    assert f"to {tmp_path}/\\x1b[2J.\n" in capsys.readouterr().out
