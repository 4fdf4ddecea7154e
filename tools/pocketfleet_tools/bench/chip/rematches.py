"""The hardest evening for the heap: linked family rematches, on saves that keep filling up."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle

from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import square_name, squares_in
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.reading import open_save
from pocketfleet.store.roster import Player, Roster
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet.store.scores import MOST_SCORES, Score, Scores
from pocketfleet_tools.bench.chip.heap import LINKED_ADMIRAL
from pocketfleet_tools.bench.chip.picos import ChipPilot, chips
from pocketfleet_tools.pilot.scenarios import begin_linked, reach_aim

SPARE_KB = 20
PICO_KB = 162
_NAMES = ("Mom", "Dad", "Ann", "Ben", "Eve", "Charlotte", "Alexander", "Josephine")


def full_save() -> bytes:
    """Eight players, and as many records as there is room for."""
    nvm = bytearray(b"\xff" * 4096)
    roster = Roster(open_save(nvm))
    roster.players = [Player(slot, name) for slot, name in enumerate(_NAMES)]
    scores = Scores(roster)
    for number in range(MOST_SCORES):
        kind, slot = divmod(number, len(_NAMES))
        scores.numbered[number] = Score(slot, _NAMES[slot], 4 - kind, 3)
        scores.numbered[number].add(True, 40)
    roster.keep()
    scores.keep()
    return bytes(nvm)


@contextmanager
def full_house(versions: tuple[int, int]) -> Iterator[list[ChipPilot]]:
    """Six seats at two handhelds, at the host's first turn."""
    with chips(versions, link="cable", heap_kb=PICO_KB - SPARE_KB, nvm=full_save()) as pilots:
        for pilot in pilots:
            pilot.start()
        begin_linked(pilots, LINKED_ADMIRAL.rules, LINKED_ADMIRAL.seats)
        reach_aim(pilots, pilots[0])
        yield pilots


def play_again(pilots: list[ChipPilot]) -> None:
    """From the result to the host's first turn."""
    for pilot in pilots[::-1]:
        pilot.await_text("[Again")
        pilot.bench.wait(800)
        pilot.press("A")
    reach_aim(pilots, pilots[0])


def play_rematches(versions: tuple[int, int], rematches: int) -> Iterator[str]:
    """How many are played before either handheld runs out of heap."""
    with full_house(versions) as pilots:
        sink_the_battleships(pilots)
        played = 0
        try:
            while played < rematches:
                play_again(pilots)
                sink_the_battleships(pilots)
                played += 1
        except (RuntimeError, TimeoutError):
            pilots[0].bench.wait(1000)  # for the rest of a traceback
            if not any("MemoryError" in pilot.handheld.console for pilot in pilots):
                raise
    yield (
        f"linked family rematches in {PICO_KB - SPARE_KB} KB, CircuitPython {versions[0]} hosting "
        f"{versions[1]}: {played} of {rematches} before any MemoryError"
    )


def sink_the_battleships(pilots: list[ChipPilot]) -> None:
    """The pilots look the fleets up in the saves, which keeps a match to a few minutes."""
    saves = [open_save(bytearray(pilot.handheld.nvm)) for pilot in pilots]
    setup, squares = read_setup(saves[0]), bytearray()
    for number, seat in enumerate(setup.seats):
        spots = SavedMatch(saves[seat.handheld]).fleet(number)[-2 * len(setup.rules.ships) :]
        squares += squares_in(Fleet(setup.rules, spots).masks[0])
    targets, bench = cycle(map(square_name, squares)), pilots[0].bench
    deadline = bench.now_ms + 900_000
    while not all(pilot.finished() for pilot in pilots):
        for pilot in pilots:
            if "Traceback" in pilot.handheld.console or bench.now_ms > deadline:
                raise RuntimeError(f"the match did not end\n{pilot.handheld.console[-1500:]}")
            if pilot.aiming() and not pilot.busy():
                pilot.press(*pilot.way_to(next(targets)), "A")
            elif pilot.sees("Void match"):
                pilot.press("A")
            elif not pilot.step():
                bench.wait(40)
