"""How much heap matches need on the emulated chip, and whether any is lost."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle

from pocketfleet_tools.bench.chip import probes
from pocketfleet_tools.bench.chip.picos import ChipPilot, chips
from pocketfleet_tools.chip.firmware import PICO
from pocketfleet_tools.pilot import play_out
from pocketfleet_tools.pilot.scenarios import begin_linked, begin_local

HAT = "waveshare_pico_lcd_1_3"
_MOST_KB = 160
_LEAK_MATCHES = 20
_CALLS_BETWEEN_LOOKS = 40


@dataclass(frozen=True)
class Mode:
    """A match to play: its rules, and the seats at each handheld."""

    name: str
    rules: str
    seats: tuple[tuple[str, ...], ...]
    search_from_kb: int
    board: str = PICO


CLASSIC = Mode("classic against the cadet", "", ((),), 92)
ADMIRAL = Mode("classic against the admiral", "classic", (("Player", "Admiral"),), 94)
GRAND = Mode("grand salvo against the admiral", "grand salvo", (("Player", "Admiral"),), 102)
WEAPONS = Mode(
    "classic weapons against the admiral", "classic weapons", (("Player", "Admiral"),), 106
)
FAMILY = Mode(
    "six-seat family", "family", (("Mom", "Dad", "Ann", "Cadet", "Captain", "Admiral"),), 110
)
LINKED_DUEL = Mode("linked classic", "classic", (("Mom",), ("Dad",)), 118)
LINKED = Mode(
    "linked six-seat family", "family", (("Mom", "Ann", "Joe"), ("Dad", "Ben", "Eve")), 128
)
LINKED_ADMIRAL = Mode(
    "linked six-seat family, the host playing an admiral too",
    "family",
    (("Mom", "Ann", "Admiral"), ("Dad", "Ben", "Eve")),
    130,
)
MODES = (ADMIRAL, GRAND, WEAPONS, FAMILY, LINKED_DUEL, LINKED, LINKED_ADMIRAL)


def play(mode: Mode, pilots: list[ChipPilot]) -> None:
    """From the main menu to the result, with a look at the pause menu now and then."""
    if len(pilots) > 1:
        begin_linked(pilots, mode.rules, mode.seats)
    else:
        begin_local(pilots[0], mode.rules, mode.seats[0])
    next_look = dict.fromkeys(pilots, 0)

    def look_when_due() -> None:
        for pilot in pilots:
            calls = pilot.handheld.console.count("\n")
            if calls >= next_look[pilot] and pilot.aiming() and not pilot.busy():
                next_look[pilot] = calls + _CALLS_BETWEEN_LOOKS
                pilot.press("B")  # and the next step leaves it again

    play_out(pilots, between=look_when_due)


def fits(mode: Mode, heap_kb: int | None, source: bool = False, bytecode: bool = True) -> bool:
    """Whether the match plays from power-on to its result in this much heap."""
    versions = (10,) * len(mode.seats)
    with chips(
        versions, link="cable", heap_kb=heap_kb, source=source, bytecode=bytecode, board=mode.board
    ) as pilots:
        try:
            for pilot in pilots:
                pilot.start()
            play(mode, pilots)
        except (RuntimeError, LookupError, TimeoutError):
            pilots[0].bench.wait(1000)  # for the rest of a traceback
            if not any("MemoryError" in pilot.handheld.console for pilot in pilots):
                raise
            return False
    return True


def smallest_heap(mode: Mode) -> Iterator[str]:
    """Upwards, since a heap that is too small fails early and a whole match takes a while."""
    heap_kb = next(kb for kb in range(mode.search_from_kb, _MOST_KB, 2) if fits(mode, kb))
    bound = " or less" if heap_kb == mode.search_from_kb else ""
    yield f"smallest heap, {mode.name}: {heap_kb} KB{bound}"


def from_source(as_written: bool) -> Iterator[str]:
    """Whether each kind of match plays on a whole Pico, with no bytecode."""
    for mode in MODES:
        outcome = "plays" if fits(mode, None, as_written, bytecode=False) else "MemoryError"
        yield f"from source {'as written' if as_written else 'condensed'}, {mode.name}: {outcome}"


def heap_lost() -> Iterator[str]:
    """The heap in use in the main menu, before and after many matches."""
    rounds = [
        ("quick", "Cadet"),
        ("quick", "Admiral"),
        ("quick salvo", "Dad"),
        ("family", "Admiral"),
    ]
    with chips(probe=probes.HEAP_IN_MENU) as pilots:
        (pilot,) = pilots
        pilot.start()
        used = []
        for number in range(2 * len(rounds) + _LEAK_MATCHES):
            rules, opponent = rounds[number % len(rounds)]
            play(Mode("", rules, (("Player", opponent),), 0), pilots)
            pilot.bench.wait(1000)
            pilot.press("B")
            pilot.await_text("Pocket Fleet")
            pilot.bench.wait(200)
            used.append(pilot.probed("heap")[-1][0])
    before, after = used[len(rounds) : -_LEAK_MATCHES], used[-_LEAK_MATCHES:]
    lost = [now - then for now, then in zip(after, cycle(before))]  # against the same mode
    yield f"heap lost over {_LEAK_MATCHES} matches: {lost[-1]:.0f} bytes"
    yield f"and after any one of them, at most: {max(lost):.0f} bytes"


def on_the_hat(mode: Mode) -> Mode:
    """The same match in the colour layout."""
    return Mode(f"{mode.name}, LCD hat", mode.rules, mode.seats, mode.search_from_kb + 18, HAT)
