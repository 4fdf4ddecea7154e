"""A review, and a maker's own player, on the emulated Pico."""

import random
import re
from pathlib import Path

import pytest

from pocketfleet.rules.grid import square_name
from pocketfleet_tools.bench.ai.series import CENTRE, search
from pocketfleet_tools.bench.chip.picos import ChipPilot, chips
from pocketfleet_tools.chip import firmware
from pocketfleet_tools.chip.bench import ChipBench
from pocketfleet_tools.deploy.files import collect, write_game
from pocketfleet_tools.own_player import with_player
from pocketfleet_tools.records.notation import parse_fleet, parse_rules
from support.game import by_turns, resume, saved_match, step_until

pytestmark = pytest.mark.chip
FLEET = "carrier A1:E1, battleship J3:J6, cruiser C5:C7, submarine F8:H8, destroyer A10:B10"


def test_a_classic_match_is_reviewed_within_ten_seconds():
    fleet = parse_fleet(FLEET, parse_rules("classic"))
    *calls, last = map(square_name, search(CENTRE, fleet, random.Random(3)))
    misses = " ".join(["J10"] * len(calls))
    nvm = saved_match("classic", ("Mom", "Admiral"), [FLEET] * 2, by_turns(" ".join(calls), misses))
    with chips([9], nvm=nvm, heap_kb=142) as (pilot,):
        resume(pilot).call(last)
        pilot.await_result()
        pilot.bench.wait(800)
        start = pilot.bench.now_ms
        pilot.press("DOWN")
        pilot.await_text("Accuracy", 30_000)
        print(len(calls) + 1, "calls in", pilot.bench.now_ms - start, "ms")
        assert len(calls) > 55 and pilot.bench.now_ms - start < 10_000
        pilot.press("A")
        pilot.await_text("Better")
        while pilot.sees("Better"):
            pilot.press("A")
        pilot.await_text("Hiding: Mom")


def test_the_manuals_player_calls_and_its_fault_is_placed(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/own-player.md").read_text("utf-8")
    source = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    source += '    if "".join(sea).count(".") < 99:\n        fire(0, 0)\n'
    (player := tmp_path / "hunter.py").write_text(source)
    drive = write_game(tmp_path / "drive", extra=with_player(collect(), player))
    with ChipBench(drive, firmware=firmware.find(10)) as bench:
        pilot = ChipPilot(bench.handhelds[0])
        pilot.start()
        pilot.choose("New game", "Seat 2", "Hunter", "Start")
        step_until([pilot], lambda: "# hunter.py" in pilot.handheld.console)
        pilot.await_text("The player failed")
        console = pilot.handheld.console
    assert len(re.findall(r"^Hunter \w+: ", console, re.MULTILINE)) == 2
    assert f"hunter.py, line {len(source.splitlines())}: ValueError" in console
