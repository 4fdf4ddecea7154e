"""How `saves/` was made: the released game, played by buttons, and switched off in mid-match.

Each `.nvm` is a handheld's flash, and the `.txt` beside it is what its console had printed of that
match. To add one, run `.venv/bin/python -P -m release.write_saves` with `PYTHONPATH=tests`.
"""

import subprocess
import sys
from pathlib import Path

from board_sim.bench import SimBench
from support import released, released_lobby

SAVES = Path(__file__).with_name("saves")
LIST_RECORDS = """
import sys
from pocketfleet.store.starting import open_archive
from pocketfleet.store.scores import read_scores
for s in read_scores(open_archive(bytearray(sys.stdin.buffer.read()))).values():
    print(s.name, s.rule_set, s.level, s.played, s.won, s.best, s.average)
"""


def switch_on(count, **options):
    game = released.folder()
    bench = SimBench(count, lib=game / "lib", code=game / "code.py", **options)
    pilots = [released.tool("pilot").Pilot(handheld) for handheld in bench.handhelds]
    for pilot in pilots:
        pilot.start()
    return pilots


def play(pilots, calls):
    """Play until that many more calls are printed and it is the first pilot's turn."""
    handheld = pilots[0].handheld
    goal = len(handheld.console.splitlines()) + calls
    while len(handheld.console.splitlines()) < goal:
        if not any([pilot.step() for pilot in pilots]):
            handheld.bench.wait(40)
    released.tool("scenarios").reach_aim(pilots, pilots[0])
    handheld.bench.wait(2000)


def store(name, pilot, printed_before=0):
    (SAVES / f"{name}.nvm").write_bytes(pilot.handheld.nvm)
    (SAVES / f"{name}.txt").write_text(pilot.handheld.console[printed_before:])


def classic():
    """Mom turns the sound off and resigns five matches, always with the same fleet."""
    (pilot,) = switch_on(1, settings={"POCKETFLEET_SEED": 7})
    pilot.choose("Settings", "Sound")
    pilot.press("B")
    for number in range(6):
        pilot.handheld.power_cycle()  # the same seed then suggests the same fleet
        pilot.start()
        printed_before = len(pilot.handheld.console)
        released.tool("scenarios").begin_local(pilot, "classic", ("Mom", "Admiral"))
        play([pilot], 6)
        if number < 5:
            pilot.press("B")
            pilot.choose("Resign")
            pilot.agree()
            released.tool("pilot").play_out([pilot])
    store("classic", pilot, printed_before)


def grand_salvo():
    (pilot,) = switch_on(1)
    released.tool("scenarios").begin_local(pilot, "grand salvo", ("Dad", "Captain"))
    play([pilot], 60)
    store("grand-salvo", pilot)


def full():
    """Every setting changed, six names spelled, 16 records, and habits on all three grids."""
    (pilot,) = switch_on(1)
    pilot.choose("Settings", "Sound", "LED", "Screen")
    pilot.press("B")
    matches = [("quick", "Ann", "Ben"), ("quick", "Cy", "Di"), ("quick", "Eleanor", "Fay")]
    matches += [("salvo", "Mom", "Dad"), ("classic", "Player", "Ann"), ("quick", "Ann", "Ben")]
    matches += [("quick", "Dad", "Cadet"), ("grand", "Cy", "Admiral"), ("salvo", "Di", "Captain")]
    matches += [("classic", "Mom", "Admiral"), ("salvo", "Fay", "Cadet"), ("quick", "Ben", "Cadet")]
    for rules, *seats in [*matches, ("classic", "Mom", "Captain")]:
        pilot.handheld.power_cycle()
        pilot.start()
        printed_before = len(pilot.handheld.console)
        released.tool("scenarios").begin_local(pilot, rules, seats)
        if (rules, *seats) in matches:
            released.tool("pilot").play_out([pilot])
    play([pilot], 20)
    store("full", pilot, printed_before)
    command, lib = [sys.executable, "-S", "-c", LIST_RECORDS], released.folder() / "lib"
    records = subprocess.check_output(command, input=pilot.handheld.nvm, cwd=lib)
    (SAVES / "full-records.txt").write_bytes(records)


def linked():
    pilots = host, guest = switch_on(2)
    host.bench.connect("cable")
    released_lobby.prepare_to_host(host, "quick", ["Mom"])
    released_lobby.prepare_to_join(guest, ["Dad"])
    guest.size = host.size
    released_lobby.open_lobby(host)
    released_lobby.join(guest, "Mom")
    released_lobby.start_linked(host)
    play(pilots, 70)
    store("linked-host", host)
    store("linked-guest", guest)


if __name__ == "__main__":
    classic()
    grand_salvo()
    full()
    linked()
