"""How quick and how frugal the game is on the emulated chip."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from functools import partial
from statistics import mean, median, quantiles

from board_sim.driver import Link
from pocketfleet.rules.codec import encode_rules
from pocketfleet_tools.bench.chip import probes
from pocketfleet_tools.bench.chip.heap import ADMIRAL, FAMILY, GRAND, HAT
from pocketfleet_tools.bench.chip.long_match import longest_classic_match
from pocketfleet_tools.bench.chip.picos import ChipPilot, chips
from pocketfleet_tools.chip.firmware import PICO
from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.pilot.scenarios import begin_linked, begin_local, reach_aim
from pocketfleet_tools.records.notation import parse_rules

_IDLE_MS = 30_000
_ARROWS = ("UP", "DOWN", "LEFT", "RIGHT")
# Rules, seats and matches; the last five are those with the most ways for ships to lie.
_THINKING = (
    ("classic", 2, 3),
    ("russian", 2, 1),
    ("german", 2, 1),
    ("classic weapons", 2, 2),
    ("grand salvo diagonal unnamed", 2, 1),
    ("grand salvo diagonal no-touch", 2, 1),
    ("family diagonal", 6, 1),
    ("custom 12x12 6-5-4-4-3-3-2-2-1-1 salvo diagonal unnamed", 2, 1),
    ("custom 12x12 6-5-4-4-3-3-2-2-1-1 diagonal no-touch weapons", 2, 1),
)
_CROWDED = (
    "german",
    "german diagonal",
    "grand no-touch",
    "custom 12x12 6-6-6-6-5-5-4-3-3-2 no-touch",
    "custom 6x6 6-3-3 no-touch",
)


def start_up(board: str = PICO) -> Iterator[str]:
    """From `code.py` beginning to the title and to its prompt, and then from power-on."""
    with chips(board=board) as (pilot,):
        title = ("FLEET", "logo") if board == HAT else ("0", "title")
        for name, text, strip in (
            ("the title drawn", *title),
            ("its prompt", "[Start", "font"),
        ):
            pilot.bench.until(lambda: pilot.sees(text, strip), 5000, 2)  # noqa: B023
            elapsed_ms = pilot.chip.changed_at_ms - (pilot.chip.started_at_ms or 0)
            yield f"start to {name}: {elapsed_ms:.0f} ms"
        switched_on_at = pilot.bench.now_ms  # again, since a new drive's first start is slower
        pilot.handheld.set_power(False)
        pilot.handheld.set_power(True)
        pilot.bench.until(lambda: pilot.sees(*title), 5000, 2)
        yield f"power-on to the title drawn: {pilot.chip.changed_at_ms - switched_on_at:.0f} ms"


def presses(board: str = PICO) -> Iterator[str]:
    """Cursor presses at random moments, some after a pause, and every press of a whole match."""
    moments = random.Random(1)
    with chips(probe=probes.WHOLE_REFRESH, board=board) as pilots:
        (pilot,) = pilots
        pilot.start()
        begin_local(pilot, ADMIRAL.rules, ADMIRAL.seats[0])
        reach_aim(pilots, pilot)
        cursor_ms = []
        for _ in range(100):
            pilot.bench.wait(moments.uniform(50, 300) + moments.choice((0, 0, 0, 2000)))
            start = pilot.bench.now_ms
            pilot.press(moments.choice(_ARROWS))
            cursor_ms.append((pilot.chip.last_change_ms or 0) - start)
        play_out(pilots)
        yield f"whole-screen refresh: {pilot.probed('refresh')[0][0]:.0f} ms"
        middle, worst = median(cursor_ms), max(cursor_ms)
        yield f"cursor press to last pixel: median {middle:.1f}, worst {worst:.1f} ms"
        yield f"any press to first pixel: worst {max(pilot.first_pixel_ms):.0f} ms"


def hat() -> Iterator[str]:
    """The start and the presses again, on a Waveshare Pico-LCD-1.3."""
    return (f"LCD hat, {line}" for line in (*start_up(HAT), *presses(HAT)))


def stage_changes() -> Iterator[str]:
    """The longest that a press has to wait, on a tour of every stage of one handheld."""
    with chips(probe=probes.BUTTON_GAPS, nvm=longest_classic_match(repeats=False)[0]) as pilots:
        (pilot,) = pilots
        pilot.await_text("[Start")

        def timed(name: str, *acts: Callable[[], object]) -> str:
            start = pilot.bench.now_ms
            for act in acts:
                act()
            pilot.bench.wait(300)
            return f"change of stage, {name}: {max(pilot.probed('gap', start))[0]:.0f} ms"

        press_a = partial(pilot.press, "A")
        yield timed("the title to the menu", press_a)
        for page in ("New game", "Campaign", "Players", "Records", "Settings"):
            yield timed(page, partial(pilot.choose, page))
            pilot.press("B")
        pilot.highlight("Continue")
        yield timed("Continue", press_a, pilot.await_turn)
        yield timed("the pause menu", lambda: pilot.press("B"))
        pilot.choose("Resign")
        yield timed("back to the battle", pilot.agree)
        yield timed("the result", lambda: play_out(pilots))
        pilot.bench.wait(800)
        yield timed("a rematch", press_a, partial(pilot.await_text, "Shuffle"))
        yield timed("the dice and the battle", lambda: reach_aim(pilots, pilot))
        pilot.press("B")
        pilot.choose("Main menu", "Link handhelds")
        yield timed("the lobby", pilot.agree)


def shuffling() -> Iterator[str]:
    """Dealing the most crowded fleets."""
    with chips(inner_probe=probes.SHUFFLING.format(cases=_CROWDED)) as (pilot,):
        for rules, line in zip(_CROWDED, pilot.probed("shuffle"), strict=True):
            yield "shuffle, {}: mean {:.0f}, slowest {:.0f} ms".format(rules, *line)


def button_gaps() -> Iterator[str]:
    """The longest without a look at the buttons, from the first turn to the last call."""
    for mode in (ADMIRAL, GRAND, FAMILY):
        with chips(probe=probes.BUTTON_GAPS) as pilots:
            (pilot,) = pilots
            pilot.start()
            begin_local(pilot, mode.rules, mode.seats[0])
            reach_aim(pilots, pilot)
            start = pilot.bench.now_ms
            play_out(pilots)
            lines = pilot.chip.console_lines
            end = next(at for at, line in lines if line.startswith(("winner", "void")))
            gaps = pilot.probed("gap", start)[: -len(pilot.probed("gap", end))]
            yield f"longest without a look at the buttons, {mode.name}: {max(gaps)[0]:.0f} ms"


def idling() -> Iterator[str]:
    """The battle screen, left alone."""
    for probe, measure, line in (
        ("", _awake_percent, "core awake: {:.1f}% on a still screen, {:.1f}% once dimmed"),
        (
            probes.IDLE_ALLOCATION,
            _bytes_allocated,
            "allocated by 250 idle passes: {:.0f} bytes on a still screen, {:.0f} once dimmed",
        ),
    ):
        with chips(probe=probe) as pilots:
            (pilot,) = pilots
            pilot.start()
            begin_local(pilot)
            reach_aim(pilots, pilot)
            pilot.bench.wait(6000)
            still = measure(pilot)
            pilot.bench.wait(20_000)  # it dims after 45 seconds
            yield line.format(still, measure(pilot))


def _awake_percent(pilot: ChipPilot) -> float:
    before = pilot.chip.awake_ms
    pilot.bench.wait(_IDLE_MS)
    return 100 * (pilot.chip.awake_ms - before) / _IDLE_MS


def _bytes_allocated(pilot: ChipPilot) -> float:
    """The most in any run of passes that lies wholly in the time watched."""
    start = pilot.bench.now_ms
    pilot.bench.wait(_IDLE_MS)
    return max(abs(line[0]) for line in pilot.probed("allocated", start)[1:])


def thinking() -> Iterator[str]:
    """Admirals against each other, with no screen."""
    for rules, seats, matches in _THINKING:
        encoded = encode_rules(parse_rules(rules), 2)
        probe = probes.THINKING.format(rules=encoded, seats=seats, matches=matches)
        with chips(inner_probe=probe) as (pilot,):
            yield "admiral's move, {}: mean {:.0f}, slowest {:.0f}, longest slice {:.0f} ms".format(
                rules, *pilot.probed("thinking")[0]
            )


def saving() -> Iterator[str]:
    """What the journal adds to a move, and how long the longest match takes to come back."""
    with chips(inner_probe=probes.SAVING) as pilots:
        (pilot,) = pilots
        pilot.start()
        begin_local(pilot)
        play_out(pilots)
        times = [line[0] for line in pilot.probed("saving")]
        yield f"saving a move: mean {mean(times):.1f}, worst {max(times):.1f} ms"
    for repeats in (False, True):
        nvm, calls = longest_classic_match(repeats)
        with chips(nvm=nvm) as (pilot,):
            pilot.start()
            start = pilot.bench.now_ms
            to_menu_ms = pilot.chip.changed_at_ms - (pilot.chip.started_at_ms or 0)
            pilot.handheld.press("A")
            pilot.bench.until(lambda: pilot.aiming(), 20000)
            yield (
                f"Continue, classic after {calls} calls: {pilot.bench.now_ms - start:.0f} ms, "
                f"after {to_menu_ms:.0f} ms from the start to the menu"
            )


def link_latency(link: Link) -> Iterator[str]:
    """From a guest's A to the answer on its console, between CircuitPython 10 and 9."""
    moments, times = random.Random(1), []
    with chips((10, 9), link=link) as pilots:
        guest = pilots[1]
        for pilot in pilots:
            pilot.start()
        begin_linked(pilots, "grand", (("Mom",), ("Dad",)))
        for turn in range(60):
            reach_aim(pilots, guest)
            if turn % guest.size == 0:
                guest.press("DOWN")
            guest.press("RIGHT")
            guest.bench.wait(moments.uniform(200, 1200))
            start, seen = guest.bench.now_ms, len(guest.chip.console_lines)
            guest.press("A")
            guest.bench.until(lambda: guest.chip.console_lines[seen:], 10000)  # noqa: B023
            times.append(guest.chip.console_lines[seen][0] - start)
            guest.bench.until(lambda: not guest.aiming(), 10000)
    yield f"guest's A to the answer, {link}: 95th percentile {quantiles(times, n=20)[-1]:.0f} ms"
