"""The colour layout: a twin of the OLED's, loaded only on a colour screen, and legible to all."""

import ast
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from board_sim.game_files import package_folder
from board_sim.pictures import enlarged
from pocketfleet.gfx import palette
from pocketfleet_tools.manual.command import SCALE
from pocketfleet_tools.manual.screens import colour_sheet
from pocketfleet_tools.pilot import play_out
from support.game import nearly_won, resign, resume, saved_match

PACKAGE = package_folder()


def offered(folder):
    """Each module's functions, methods and constants, with the names of their arguments."""
    found = {}
    for path in (PACKAGE / folder).glob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.Assign):
                for place, name in enumerate(getattr(node.targets[0], "elts", node.targets)):
                    found[path.stem, name.id] = place
            elif isinstance(node, ast.FunctionDef | ast.ClassDef):
                first = [n for n in node.body if getattr(n, "name", "") == "__init__"] or [node]
                arguments = getattr(getattr(first[0], "args", None), "args", [])
                found[path.stem, node.name] = [argument.arg for argument in arguments]
    return found


def test_the_twin_has_all_that_the_screens_take_from_the_layout():
    plain, twin, taken = offered("layout"), offered("colour_layout"), set()
    for path in PACKAGE.rglob("*.py"):
        for node in (
            ast.walk(ast.parse(path.read_bytes())) if "layout" not in path.parent.name else ()
        ):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("pocketfleet.layout."):
                taken |= {(node.module.split(".")[2], alias.name) for alias in node.names}
    assert len(taken) > 50
    for name in taken:
        ours, theirs = plain[name], twin[name]
        if isinstance(ours, list):  # less any that only the OLED's own modules pass
            ours = [argument for argument in ours if argument != "left" or "left" in theirs]
        assert ours == theirs, name


@pytest.mark.parametrize(
    ("board", "folder"), [("raspberry_pi_pico", "layout"), ("hack_club_sprig", "colour_layout")]
)
def test_a_board_loads_only_its_own_layout(switch_on, on_load, board, folder):
    files = []
    on_load.append(lambda module: files.append(module.__file__.split("/")[-2:]))
    pilot = resume(switch_on(nearly_won(), size=8, board=board))
    pilot.call("C5")
    pilot.await_result()
    assert {room for room, name in files if "layout" in room and name != "__init__.py"} == {folder}


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHT = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
}


@pytest.mark.parametrize("sight", SIGHT)
def test_water_ships_hits_and_wrecks_differ_under_colour_blindness(sight):
    def seen(ink):
        linear = (np.frombuffer(palette.PALETTE[ink].to_bytes(3), np.uint8) / 255) ** 2.2
        return np.clip(np.array(SIGHT[sight]) @ linear, 0, 1) ** (1 / 2.2)

    for pair in combinations(
        (palette.SEA, palette.STEEL, palette.RED, palette.EMBER, palette.GOLD), 2
    ):
        assert np.linalg.norm(seen(pair[0]) - seen(pair[1])) > 0.3, pair


def test_the_manual_shows_todays_colour_screens(proof):
    with Image.open(PACKAGE.parents[1] / "docs/pictures/colour.png") as stored:
        same = stored.convert("RGB").tobytes() == enlarged(colour_sheet(), SCALE).tobytes()
    assert same, "look at what `pocketfleet pictures` makes"


def test_the_proofreader_catches_faults_in_colour(switch_on, on_load, proof):
    def spoil(module):
        if module.__name__ == "pocketfleet.layout.menus":
            module.INK, module.MARGIN = palette.WHITE, 60

    on_load.append(spoil)
    pilot = switch_on(board="pimoroni_picosystem")
    pilot.await_text("[Start")
    pilot.press("A")
    pilot.bench.wait(1000)
    kinds, proof.faults = {fault.split()[-1] for fault in proof.faults}, set()
    assert kinds >= {"out", "clipped"}


@pytest.mark.parametrize("size", range(6, 13))
@pytest.mark.parametrize("board", ["pimoroni_picosystem", "tinycircuits_thumby_color", "ugame22"])
def test_the_shortest_ships_are_drawn_on_every_grid_wherever_it_stands(switch_on, board, size):
    image = saved_match(f"custom {size}x{size} 3-2-1 diagonal", ("Mom", "Cadet"))
    pilot = resume(switch_on(image, board=board, size=size))
    pilot.await_turn()
    resign(pilot)
    play_out([pilot])
    assert pilot.sees("Cadet won") and "Traceback" not in pilot.handheld.console
