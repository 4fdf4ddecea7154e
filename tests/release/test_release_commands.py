"""The released commands, match records and settings keep working."""

import re

import pytest

from pocketfleet_tools.cli import main
from support import released

SOURCES = {
    "play": "play.py",
    "deploy": "deploy/command.py",
    "bot": "bot.py",
    "pictures": "pictures.py",
    "bench ai": "bench/ai.py",
    "bench link": "bench/link.py",
}


def released_text(path):
    return (released.folder() / path).read_text("utf-8")


def help_words(command, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "1000")  # or a name may be broken at its hyphen
    with pytest.raises(SystemExit, match="0"):
        main([*command.split(), "--help"])
    return set(re.findall(r"[\w-]+", capsys.readouterr().out))


@pytest.mark.parametrize("command", SOURCES)
def test_every_flag_is_still_there(command, capsys, monkeypatch):
    source = released_text(f"tools/pocketfleet_tools/{SOURCES[command]}")
    flags = set(re.findall(r'add(?:_argument)?\(\s*"(--[a-z-]+)"', source))
    assert flags and flags <= help_words(command, capsys, monkeypatch)


def test_every_figure_of_the_chip_bench_is_still_there(capsys, monkeypatch):
    source = released_text("tools/pocketfleet_tools/bench/chip.py")
    figures = set(re.findall(r'^    "([a-z-]+)":', source, re.MULTILINE))
    assert len(figures) == 15 and figures <= help_words("bench chip", capsys, monkeypatch)


def test_its_records_give_the_same_output_or_are_still_refused(capsys):
    records = sorted((released.folder() / "tests/records").rglob("*.txt"))
    assert len(records) == 17
    for record in records:
        status, output = main(["replay", str(record)]), capsys.readouterr().out
        if record.parent.name == "refused":
            assert status == 2, record.name
        else:
            assert (status, output) == (0, record.with_suffix(".out").read_text("utf-8"))


def test_every_setting_is_still_in_the_manual():
    """The manual's own tests hold its keys to those that the game reads."""
    now = (released.ROOT / "docs/settings.md").read_text("utf-8")
    row = re.compile(r"^\| `(POCKETFLEET_\w+)` \|", re.MULTILINE)
    keys = set(row.findall(released_text("docs/settings.md")))
    assert len(keys) == 26 and keys <= set(row.findall(now))
