"""The build guide and the settings page agree with the board profiles."""

import ast
import re
import shutil
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from board_sim.bench import SimBench
from board_sim.boards import BOARDS
from pocketfleet.device import profiles
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.manual import pins
from pocketfleet_tools.manual.build_guide import BEGIN, END, PICTURES, write_guide

DOCS = Path(__file__).parents[3] / "docs"
DEVICE = Path(profiles.__file__).parent
GUIDE = (DOCS / "building.md").read_text(encoding="utf-8")
SETTINGS = (DOCS / "settings.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"^\| `(POCKETFLEET_\w+)` \|.*\| `(.+)` \|$", SETTINGS, re.MULTILINE))


def written(folder):
    shutil.copy(DOCS / "building.md", folder)
    write_guide(folder)
    return folder


def read(path):
    return path.read_text(encoding="utf-8")


def keys_that_the_game_reads():
    # `overrides` imports the chip's modules, so its tables are read from its source.
    names = {"board", "language", *profiles.PARTS, *profiles.DEFAULTS}
    for node in ast.parse(read(DEVICE / "overrides.py")).body:
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Dict):
            names |= {key.value for key in node.value.keys}
    return {f"POCKETFLEET_{name.upper()}" for name in names}


def complaints(settings, folder):
    """What the game's own parser says to these settings, on a Pico."""
    code = folder / "check.py"
    code.write_text(
        "from pocketfleet.device.overrides import override\n"
        "from pocketfleet.device.profiles import profile\n"
        f"for problem in override(profile({pins.PICO!r}), {settings.encode()!r}):\n"
        "    print('problem:', problem)\n"
        "print('checked')\n"
    )
    with SimBench(code=code) as bench:
        bench.wait(3000)
        console = bench.handhelds[0].console
    assert "checked" in console
    return re.findall(r"problem: (.*)", console.replace("\r", ""))


@pytest.mark.parametrize("name", ["building.md", *(f"pictures/{name}" for name in PICTURES)])
def test_the_committed_guide_is_current(tmp_path, name):
    assert read(DOCS / name) == read(written(tmp_path) / name), "run `pocketfleet pictures`"


def test_a_moved_pin_changes_the_table_and_the_pictures(tmp_path, monkeypatch):
    moved = read(DEVICE / "boards.txt").replace("ir_carrier=GP6", "ir_carrier=GP22", 1)
    (tmp_path / "boards.txt").write_text(moved)
    monkeypatch.setattr(profiles, "__file__", str(tmp_path / "profiles.py"))
    written(tmp_path)
    assert "GP22, pin 29" in read(tmp_path / "building.md")
    assert "GP22, pin 29" in read(tmp_path / "pictures/infrared.svg")
    assert read(tmp_path / "pictures/wiring.svg") != read(DOCS / "pictures/wiring.svg")


def test_the_table_covers_every_board_with_an_oled():
    shown = [profiles.profile(board) for board in (pins.PICO, pins.FEATHER, pins.MACROPAD)]
    for board in (name for name in BOARDS if not BOARDS[name].wiring.lcd):
        assert profiles.profile(board) in shown
        assert profiles.profile(board).keys() & profiles.PARTS <= pins.GOES_TO.keys()


@pytest.mark.parametrize("text", [None, "", BEGIN, END, END + BEGIN])
def test_a_guide_without_its_markers_is_refused_untouched(tmp_path, text):
    if text is not None:
        (tmp_path / "building.md").write_text(text)
    with pytest.raises(UserError, match=r"building\.md"):
        write_guide(tmp_path)
    assert [read(path) for path in tmp_path.iterdir()] == ([] if text is None else [text])


def test_the_panel_is_drawn_in_millimetres():
    svg = ElementTree.parse(DOCS / "pictures/panel.svg").getroot()
    _, _, width, height = svg.get("viewBox").split()
    assert (svg.get("width"), svg.get("height")) == (f"{width}mm", f"{height}mm")


def test_the_guide_gives_the_profiles_battery_limits():
    for board in (pins.PICO, pins.FEATHER):
        assert f"{profiles.profile(board)['battery_low_mv']} mV" in GUIDE


def test_the_guide_quotes_messages_that_the_game_has():
    source = "".join(read(path) for path in DEVICE.glob("*.py"))
    section = GUIDE.partition("## Troubleshooting")[2]
    messages = re.findall(
        r"`([^`=\n]+ [^`=\n]+)`", re.sub(r"`\S+`|`[^`\n]* = [^`\n]*`", "", section)
    )
    assert len(messages) > 8
    assert [message for message in messages if message not in source] == []


def test_the_settings_page_has_every_key_and_no_other():
    assert set(EXAMPLES) == keys_that_the_game_reads()
    assert set(re.findall(r"POCKETFLEET_\w+", GUIDE + SETTINGS)) == set(EXAMPLES)


@pytest.mark.parametrize(
    "settings",
    [
        "\n".join(f"{key} = {value}" for key, value in EXAMPLES.items()),
        SETTINGS.partition("```toml")[2].partition("```")[0],
    ],
    ids=["tables", "opening"],
)
def test_the_examples_are_toml_that_the_game_accepts(tmp_path, settings):
    assert tomllib.loads(settings)
    assert complaints(settings, tmp_path) == []


def test_the_settings_page_quotes_mistakes_in_the_games_words(tmp_path):
    found = complaints('POCKETFLEET_PIEZO = 10\n\nPOCKETFLEET_A = "GP99"', tmp_path)
    found += complaints("POCKETFLEET_PIEZO = 7", tmp_path)
    assert len(found) == 3
    assert [message for message in found if f"`{message}`" not in SETTINGS] == []
