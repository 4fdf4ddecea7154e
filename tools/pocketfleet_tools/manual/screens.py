"""The manual's screens and the README's animation, played by buttons on the simulator."""

from __future__ import annotations

from collections.abc import Iterator

from PIL import Image

from board_sim.bench import SimBench
from board_sim.handheld import SimHandheld
from pocketfleet.rules.grid import square_name, squares_in
from pocketfleet_tools.pilot import Pilot
from pocketfleet_tools.pilot.scenarios import begin_local
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.notation import parse_fleet, parse_rules

_FRAME_MS = 60
_DEMO_SEED = 3
_COLOUR_BOARD = "tinycircuits_thumby_color"
_IN_COLOUR = "menu placement battle sunk salvo weapons family paper win result"
Screens = Iterator[tuple[str, Pilot]]


def screens() -> Iterator[tuple[str, bytes]]:
    """The pixels of each, by file name."""
    scenes = (_solo, _russian, _salvo, _weapons, _paper, _family, _linked)
    for scene in scenes:
        with _bench(2 if scene is _linked else 1, seed=5) as bench:
            for name, pilot in scene(*map(Pilot, bench.handhelds)):
                yield f"screen-{name}.png", _whole(pilot)


def colour_sheet() -> Image.Image:
    """Some of the same screens in the colour layout, five to a row."""
    found: dict[str, Image.Image] = {}
    for scene in (_solo, _salvo, _weapons, _paper, _family):
        with _bench(1, 5, _COLOUR_BOARD) as bench:
            found |= {name: _whole_picture(p) for name, p in scene(Pilot(bench.handhelds[0]))}
    pitch = found["menu"].width + 4
    sheet = Image.new("RGB", (5 * pitch - 4, 2 * pitch - 4), "white")
    for at, name in enumerate(_IN_COLOUR.split()):
        sheet.paste(found[name], (at % 5 * pitch, at // 5 * pitch))
    return sheet


def demo() -> list[tuple[Image.Image, float]]:
    """The start of a match in colour, at a person's pace, as frames and how long each shows."""
    frames: list[tuple[Image.Image, float]] = []
    with _bench(1, _DEMO_SEED, _COLOUR_BOARD) as bench:
        pilot = Pilot(bench.handhelds[0])

        def film(ms: int) -> None:
            end = bench.now_ms + ms
            while (start := bench.now_ms) < end:
                bench.wait(_FRAME_MS)
                picture = _whole_picture(pilot)
                frames.append((frames[-1][0] if pilot.busy() else picture, bench.now_ms - start))

        def press(button: str, ms: int) -> None:
            pilot.handheld.press(button, 20, 0)
            film(ms)

        def film_to_our_turn() -> None:
            while not pilot.aiming():
                film(_FRAME_MS)

        pilot.await_text("[Start")
        film(1400)
        for button, ms in (("A", 800), ("A", 700), ("DOWN", 250), ("A", 600), ("UP", 300)):
            press(button, ms)
        press("A", 0)
        film_to_our_turn()
        ships = _their_ships(pilot, "classic")
        water = next(name for name in ("G7", "C6", "G3") if not any(name in s for s in ships))
        for square in [water, *ships[4]]:
            film_to_our_turn()
            film(300)
            for arrow in pilot.way_to(square):
                press(arrow, 100)
            film(200)
            press("A", 500)
        film(3700)
    return frames


def _bench(count: int, seed: int, board: str = "raspberry_pi_pico") -> SimBench:
    settings = [{"POCKETFLEET_SEED": seed + 1000 * n} for n in range(count)]
    return SimBench(count, seed=seed, settings=settings, board=board)


def _whole(pilot: Pilot) -> bytes:
    """A screen is sent from the top down, and the eye never sees it half sent."""
    while pilot.bench.now_ms - pilot.handheld.changed_at_ms < 12:
        pilot.bench.wait(4)
    return pilot.handheld.pixels()


def _whole_picture(pilot: Pilot) -> Image.Image:
    _whole(pilot)
    assert isinstance(pilot.handheld, SimHandheld)
    return pilot.handheld.picture()


def _their_ships(pilot: Pilot, rules: str) -> list[list[str]]:
    """The squares of the second seat's ships, looked up in the save."""
    line = (record_from_nvm(pilot.handheld.nvm) or "").splitlines()[2]
    fleet = parse_fleet(line.split(":", 1)[1], parse_rules(rules))
    return [[square_name(square) for square in squares_in(mask)] for mask in fleet.masks]


def _step_to(pilot: Pilot, text: str) -> None:
    while not pilot.sees(text):
        if not pilot.step():
            pilot.bench.wait(40)
        if pilot.bench.now_ms > 3_600_000:
            raise RuntimeError(f"the screen never said {text!r}")
    pilot.settle()


def _call_afresh(pilot: Pilot, squares: str) -> None:
    """Call each that is still worth a call, skipping the animations."""
    for square in squares.split():
        _step_to(pilot, "[Fire")
        pilot.call(square)
        if pilot.sees("Call it"):
            pilot.press("B")
    _step_to(pilot, "[Fire")


def _solo(pilot: Pilot) -> Screens:
    pilot.start()
    yield "menu", pilot
    pilot.press("A")
    yield "placement", pilot
    pilot.press("A")
    pilot.await_turn()
    ships = _their_ships(pilot, "classic")
    afloat = [square for ship in ships for square in ship]
    water = [name for name in ("B2", "H3", "E5", "C8", "I7", "F9", "G1") if name not in afloat]
    _call_afresh(pilot, " ".join(water + ships[2][:-1]))
    pilot.call(ships[2][-1])
    pilot.await_text("Cruiser")
    pilot.bench.wait(300)
    yield "sunk", pilot
    _call_afresh(pilot, " ".join(ships[0][:2]))
    pilot.press(*pilot.way_to(ships[0][3]))
    yield "battle", pilot
    pilot.press("B")
    yield "pause", pilot
    pilot.press("B")
    *rest, last = [name for name in afloat if name not in ships[2] + ships[0][:2]]
    _call_afresh(pilot, " ".join(rest))
    pilot.call(last)
    pilot.bench.until(lambda: pilot.sees("WINS!", "large"), 10_000)
    pilot.bench.wait(700)
    yield "win", pilot
    pilot.await_result()
    yield "result", pilot


def _russian(pilot: Pilot) -> Screens:
    pilot.start()
    pilot.choose("New game")
    pilot.set_up("russian", ["Mom", "Captain"])
    pilot.highlight("Start")
    yield "new-game", pilot
    pilot.choose("Rules")
    yield "rules", pilot
    pilot.press("B")
    pilot.choose("Start", "By hand")
    pilot.press("DOWN", "RIGHT", "A", "B", "A")
    yield "by-hand", pilot
    pilot.press(*["A"] * 9)
    pilot.await_turn()
    ships = _their_ships(pilot, "russian")
    _call_afresh(pilot, " ".join(["C3", "H8", *ships[1], *ships[9], ships[0][1]]))
    pilot.press("DOWN")
    yield "shoot-again", pilot


def _salvo(pilot: Pilot) -> Screens:
    pilot.start()
    begin_local(pilot, "grand salvo diagonal", ["Mom", "Captain"])
    pilot.press("A")
    pilot.call("C3", "E5", "G7", "I9", "C9", "I3", "K6")
    pilot.press("A")
    pilot.call("B6", "D7", "F2")
    yield "salvo", pilot


def _weapons(pilot: Pilot) -> Screens:
    pilot.start()
    begin_local(pilot, "classic weapons", ["Mom", "Captain"])
    _call_afresh(pilot, "B2 H8")
    pilot.press("B")
    pilot.choose("Sonar")
    pilot.press(*["UP"] * 3, "A")
    pilot.await_turn()
    pilot.press(*pilot.way_to("D7"))
    yield "weapons", pilot
    pilot.press("B")
    pilot.choose("Strike")
    yield "strike", pilot


def _paper(pilot: Pilot) -> Screens:
    pilot.start()
    begin_local(pilot, "classic", ["Dad on paper", "Admiral"])
    _step_to(pilot, "asks Dad")
    yield "paper", pilot


def _family(pilot: Pilot) -> Screens:
    pilot.start()
    begin_local(pilot, "family", ["Mom", "Dad", "Captain", "Admiral"])
    yield "cover", pilot
    _call_afresh(pilot, "B2 H8 D7 G3 C5 I5 E9 F1 A9 J2 E4 B7")
    pilot.press(*pilot.way_to("H8"))
    yield "family", pilot
    _step_to(pilot, "is out")
    pilot.bench.wait(500)
    yield "battleship", pilot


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
    yield "lobby", guest
    guest.press("A")
    host.await_text("[Start")
    host.press("A")
    for pilot in (host, guest):
        pilot.await_text("Shuffle")
        pilot.press("A")
    _step_to(host, "]Menu")
    host.bench.connect("none")
    _step_to(host, "Link lost")
    yield "link-lost", host
