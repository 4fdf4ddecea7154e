"""`pocketfleet pictures`: play the simulator, and make the manual's pictures from its screen."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path

from board_sim.bench import SimBench
from board_sim.pictures import save_gif, to_image
from pocketfleet.rules.grid import square_name, squares_in
from pocketfleet_tools.bench.ai import command as ai
from pocketfleet_tools.errors import UserError
from pocketfleet_tools.manual.build_guide import write_guide
from pocketfleet_tools.manual.sheets import write_sheets
from pocketfleet_tools.pilot import Pilot
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.notation import parse_fleet, parse_rules

SCALE = 2
_FRAME_MS = 50
_DEMO_SEED = 3
Screens = Iterator[tuple[str, bytes]]


def screens() -> Screens:
    """The screens in docs/playing.md, by file name."""
    for count, scene in ((1, _solo), (1, _salvo), (1, _family), (2, _linked)):
        with _bench(count, seed=5) as bench:
            for name, pixels in scene(*map(Pilot, bench.handhelds)):
                yield f"screen-{name}.png", pixels


def demo() -> list[tuple[bytes, float]]:
    """The start of a match at a person's pace, as frames and how long each shows."""
    frames: list[tuple[bytes, float]] = []
    with _bench(1, _DEMO_SEED) as bench:
        pilot = Pilot(bench.handhelds[0])

        def film(ms: int) -> None:
            for _ in range(ms // _FRAME_MS):
                bench.wait(_FRAME_MS)
                # A screen goes to the glass from the top down; the eye never sees it half sent.
                whole = bench.now_ms - pilot.handheld.changed_at_ms > 12 and not pilot.busy()
                shown = pilot.handheld.pixels() if whole or not frames else frames[-1][0]
                frames.append((shown, _FRAME_MS))

        def press(button: str, ms: int) -> None:
            pilot.handheld.press(button, 20, 0)
            if pilot.busy():
                pilot.settle()
            film(ms)

        pilot.await_text("[Start")
        film(1600)
        for button, ms in (("A", 900), ("A", 900), ("DOWN", 300), ("A", 700), ("UP", 400)):
            press(button, ms)
        press("A", 0)
        while not pilot.aiming():
            film(_FRAME_MS)
        ships = _their_ships(pilot, "classic")
        water = [name for name in ("G7", "C6", "G3", "B2") if not any(name in s for s in ships)]
        for square in water[:2] + ships[2]:
            while not pilot.aiming():
                film(_FRAME_MS)
            film(250)
            for arrow in pilot.way_to(square):
                press(arrow, 100)
            film(200)
            press("A", 500)
        film(1750)
    return frames


def _bench(count: int, seed: int) -> SimBench:
    settings = [{"POCKETFLEET_SEED": seed + 1000 * n} for n in range(count)]
    return SimBench(count, seed=seed, settings=settings)


def _their_ships(pilot: Pilot, rules: str) -> list[list[str]]:
    """The squares of the second seat's ships, looked up in the save."""
    line = (record_from_nvm(pilot.handheld.nvm) or "").splitlines()[2]
    fleet = parse_fleet(line.split(":", 1)[1], parse_rules(rules))
    return [[square_name(square) for square in squares_in(mask)] for mask in fleet.masks]


def _new_game(pilot: Pilot, rules: str, seats: list[str]) -> None:
    pilot.start()
    pilot.choose("New game")
    pilot.set_up(rules, seats)
    pilot.highlight("Start")


def _step_to(pilot: Pilot, text: str) -> None:
    while not pilot.sees(text):
        if not pilot.step():
            pilot.bench.wait(40)
        if pilot.bench.now_ms > 3_600_000:
            raise RuntimeError(f"the screen never said {text!r}")
    pilot.settle()


def _solo(pilot: Pilot) -> Screens:
    look = pilot.handheld.pixels
    pilot.start()
    yield "menu", look()
    pilot.press("A")
    yield "placement", look()
    pilot.press("A")
    pilot.await_turn()
    ships = _their_ships(pilot, "classic")
    afloat = [square for ship in ships for square in ship]
    water = [name for name in ("B2", "H3", "E5", "C8", "I7", "F9", "G1") if name not in afloat]
    pilot.call(*water, *ships[2])
    pilot.bench.wait(400)
    yield "sunk", look()
    pilot.call(*ships[0][:2])
    pilot.await_turn()
    pilot.press(*pilot.way_to(ships[0][3]))
    yield "battle", look()
    pilot.press("B")
    yield "pause", look()
    pilot.press("B")
    pilot.call(*[name for name in afloat if name not in ships[2] + ships[0][:2]])
    pilot.await_text("[Again")
    yield "result", look()


def _salvo(pilot: Pilot) -> Screens:
    _new_game(pilot, "grand salvo diagonal", ["Mom", "Captain"])
    yield "new-game", pilot.handheld.pixels()
    pilot.press("A", "A")
    pilot.call("C3", "E5", "G7", "I9", "C9", "I3", "K6")
    pilot.press("A")
    pilot.call("B6", "D7", "F2")
    pilot.press("RIGHT", "RIGHT")
    yield "salvo", pilot.handheld.pixels()


def _family(pilot: Pilot) -> Screens:
    look = pilot.handheld.pixels
    _new_game(pilot, "family", ["Mom", "Dad", "Captain", "Admiral"])
    pilot.press("A")
    yield "cover", look()
    _step_to(pilot, "[Fire")
    for square in ("B2", "H8", "D7", "G3", "C5", "I5", "E9", "F1", "A9", "J2", "E4", "B7"):
        pilot.call(square)
        if pilot.sees("again?"):
            pilot.press("B")
    pilot.await_turn()
    pilot.press(*pilot.way_to("H8"))
    yield "family", look()
    _step_to(pilot, "is out")
    yield "battleship", look()


def _linked(host: Pilot, guest: Pilot) -> Screens:
    host.bench.connect("ir")
    for pilot, name in ((host, "Mom"), (guest, "Dad")):
        pilot.start()
        pilot.choose("Link handhelds", "Players here", "Seat 1", name)
        pilot.press("B")
    host.choose("Host a match")
    host.set_up("quick")
    host.choose("Open the lobby")
    guest.await_text("Join Mom")
    guest.highlight("Join Mom")
    guest.bench.wait(3000)
    guest.settle()
    yield "lobby", guest.handheld.pixels()
    guest.press("A")
    host.await_text("[Start")
    host.press("A")
    for pilot in (host, guest):
        pilot.await_text("Shuffle")
        pilot.press("A")
    host.await_text("]Menu")
    host.bench.connect("none")
    host.await_text("Link lost", 30_000)
    yield "link-lost", host.handheld.pixels()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument(
        "docs", metavar="DOCS_FOLDER", nargs="?", type=Path, default="docs", help="default: docs"
    )
    parser.add_argument(
        "--all", action="store_true", help="the computer players' plot too, which takes minutes"
    )


def run(args: argparse.Namespace) -> int:
    """Write the build guide's drawings, the printable sheets, the screens and the animation."""
    folder = args.docs / "pictures"
    try:
        write_guide(args.docs)
        write_sheets(args.docs / "sheets")
        for name, pixels in screens():
            to_image(pixels, SCALE).convert("1").save(folder / name, optimize=True)
        save_gif(demo(), folder / "demo.gif")
    except OSError as error:
        if not error.filename:
            raise
        raise UserError(f"cannot write {error.filename}: {error.strerror}") from error
    if args.all:
        bench = argparse.ArgumentParser()
        ai.add_arguments(bench)
        ai.run(bench.parse_args(["--only", "shooting", "--plot", str(folder / "ai.png")]))
    print("wrote the pictures in", folder)
    return 0
