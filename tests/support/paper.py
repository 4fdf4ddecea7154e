"""A match against somebody with a hidden fleet on paper, on the simulator or the emulated chip."""

from pocketfleet.rules.chance import Chance
from pocketfleet.rules.events import HIT
from pocketfleet.rules.placing import random_fleet
from pocketfleet_tools.pilot.paper import PaperPlayer
from pocketfleet_tools.pilot.scenarios import begin_local, power_cycle_and_continue
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.notation import parse_rules
from pocketfleet_tools.records.replay import replay


def until(player, condition):
    bench = player.pilot.bench
    deadline = bench.now_ms + 1_800_000
    while not condition():
        console = player.pilot.handheld.console
        assert bench.now_ms < deadline and "Traceback" not in console, console[-1500:]
        player.step() or bench.wait(40)


def open_the_pause_menu(player):
    pilot = player.pilot
    until(player, lambda: pilot.aiming() or pilot.sees("asks"))
    pilot.bench.wait(300)
    pilot.press("B")


def play_with_a_slip_and_a_cut(pilot, rules, seats):
    """Dad is on paper. Returns him once the match is over, and the lines of its record."""
    dad = PaperPlayer(pilot, "Dad", random_fleet(parse_rules(rules), Chance(b"hidden")))
    pilot.start()
    begin_local(pilot, rules, seats)
    until(dad, lambda: dad.asked() is not None and not dad.fleet.squares() >> dad.asked() & 1)
    dad.say(HIT)
    pilot.await_text("[Skip")
    open_the_pause_menu(dad)
    pilot.choose("Fix a slip", "Take back the last")
    pilot.await_text("hit Dad")
    pilot.agree()
    until(dad, lambda: dad.waters.answered.bit_count() > 8)
    power_cycle_and_continue(pilot)
    until(dad, lambda: pilot.sees("The match is over"))
    lines = replay(record_from_nvm(pilot.handheld.nvm))
    assert lines[-1] == pilot.handheld.console.splitlines()[-1]
    assert (
        sum(" Dad" in line.partition(":")[2] for line in lines) >= dad.waters.hits.bit_count() > 0
    )
    return dad, lines
