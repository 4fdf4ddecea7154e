"""Saved matches to start from, and the usual ways through the game's menus."""

import re
from itertools import cycle

from pocketfleet.play.opening import place, restore, unplaced
from pocketfleet.rules.chance import Chance
from pocketfleet.rules.fleet import Fleet
from pocketfleet.rules.grid import square_name, squares_in
from pocketfleet.rules.placing import random_fleet
from pocketfleet.rules.setup import PERSON, Seat, Setup
from pocketfleet.store.match_setup import read_setup
from pocketfleet.store.reading import open_save
from pocketfleet.store.saved_match import SavedMatch
from pocketfleet_tools.opponents import LEVELS
from pocketfleet_tools.pilot.scenarios import stay_unnamed
from pocketfleet_tools.records.from_nvm import record_from_nvm
from pocketfleet_tools.records.notation import parse_fleet, parse_rules, parse_square
from pocketfleet_tools.records.replay import replay
from pocketfleet_tools.sessions import session_of
from support.saved_play import keep_lineup, save_match

WIDE = ("Wwwwwww", "Mmmmmmm", "Wmwmwmw", "Mwmwmwm", "Wwwmmmm", "Mmmwwww")
WIDEST = tuple(name + "ww" for name in WIDE)  # too long for a version 1 link
QUICK = "battleship A1:D1, cruiser A3:C3, submarine A5:C5, destroyer A7:B7"
QUICK_HITS = "A7 B7 A1 B1 C1 D1 A3 B3 C3 A5 B5 C5"
QUICK_MISSES = "H1 H2 H3 H4 H5 H6 H7 H8 G1 G2 G3"
SMALL_SHIPS = "submarine A6:C6, submarine A8:C8, pt A10:B10, pt J9:J10"


def family_fleet(battleship):
    return f"battleship {battleship}, {SMALL_SHIPS}"


def by_turns(*players):
    """Each player's calls, dealt into the order in which they are made."""
    calls = [each.split() for each in players]
    return " ".join(own[n] for n in range(len(calls[0])) for own in calls if n < len(own))


def _seats(names):
    return [
        Seat(n.split()[0], LEVELS.index(n) if n in LEVELS else PERSON, paper=n.endswith("on paper"))
        for n in names
    ]


def saved_match(rules, names, fleets=None, calls=""):
    """An nvm image with every fleet placed and these calls made, the first seat's first."""
    setup = Setup(parse_rules(rules), _seats(names))
    for seed in range(256):
        nvm = bytearray(b"\xff" * 4096)
        save = open_save(nvm)
        save_match(save, setup, bytes((seed,)))
        session = session_of(save)
        list(restore(session, lambda line: None))
        for seat in unplaced(session):
            fleet = random_fleet(setup.rules, Chance(bytes((seat,))))
            place(session, seat, parse_fleet(fleets[seat], setup.rules) if fleets else fleet)
        session.throw_dice()
        if session.match.caller == 0:
            for name in calls.split():
                session.call(bytes((parse_square(name, setup.rules),)))
            return bytes(nvm)
    raise AssertionError("the first seat never won the throw")


def nearly_won(names=("Mom", "Cadet")):
    """A quick match that the first seat wins by calling C5."""
    hits = QUICK_HITS.removesuffix(" C5")
    return saved_match("quick", names, [QUICK, QUICK], by_turns(hits, QUICK_MISSES))


def nearly_void(names=("Mom", "Dad", "Ann")):
    """A family match in which D1 sinks the battleships of all but the first seat."""
    fleets = [family_fleet("A3:D3")] + [family_fleet("A1:D1")] * (len(names) - 1)
    calls = by_turns("A1 B1 C1", *["H1 H2 H3"] * (len(names) - 1))
    return saved_match("family", names, fleets, calls)


def link_lineup(rules, *names):
    """An nvm image that remembers who plays at this handheld, and what it hosts."""
    nvm = bytearray(b"\xff" * 4096)
    keep_lineup(open_save(nvm), parse_rules(rules), _seats(names), is_open=True)
    return bytes(nvm)


def resume(pilot):
    """From power-on, into the saved match."""
    pilot.start()
    assert pilot.selected("Continue")
    pilot.press("A")
    return pilot


def switch_off_and_resume(pilot):
    pilot.handheld.power_cycle()
    return resume(pilot)


def step_until(pilots, condition):
    """Do the plain things, on every handheld, until something holds."""
    bench = pilots[0].bench
    deadline = bench.now_ms + 600_000
    while not condition():
        assert bench.now_ms < deadline, [pilot.handheld.console[-500:] for pilot in pilots]
        if not any([pilot.step() for pilot in pilots]):
            bench.wait(40)


def peek_and_play_out(pilots):
    """End a match soon, by looking up where all but the first seat hide what they must not lose."""
    saves = [open_save(bytearray(pilot.handheld.nvm)) for pilot in pilots]
    setup = read_setup(saves[0])
    rules, vitals = setup.rules, []
    for number, seat in list(enumerate(setup.seats))[1:]:
        spots = SavedMatch(saves[seat.handheld]).fleet(number)[-2 * len(rules.ships) :]
        for mask in Fleet(rules, spots).masks[: rules.vital]:
            vitals += [(square_name(square), number) for square in squares_in(mask)]
    squares = [square for square, _ in vitals]
    if rules.variant != "family":  # to fill up the last volley
        squares += map(square_name, squares_in(rules.grid))
    rounds = {pilot: cycle(dict.fromkeys(squares)) for pilot in pilots}

    def target(pilot):
        """In a family match, what one has hit the others need not."""
        for square, seat in vitals if rules.variant == "family" else ():
            is_hit = re.search(f" {square}: .* {setup.names[seat]}\\b", pilot.handheld.console)
            if not is_hit and pilots[setup.seats[seat].handheld] is not pilot:
                return square
        return next(rounds[pilot])

    deadline = pilots[0].bench.now_ms + 900_000
    while not all(pilot.finished() for pilot in pilots):
        for pilot in pilots:
            assert pilot.bench.now_ms < deadline, pilot.handheld.console[-1000:]
            assert "Traceback" not in pilot.handheld.console, pilot.handheld.console[-1500:]
            if pilot.aiming() and not pilot.sees("]Undo"):
                pilot.press(*pilot.way_to(target(pilot)), "A")
            elif pilot.sees("Call it"):
                pilot.agree()
            elif not pilot.step():
                pilot.bench.wait(40)


def play_lines(pilots, lines):
    """Play on until the first handheld's console has so many."""
    step_until(pilots, lambda: pilots[0].handheld.console.count("\n") >= lines)


def resign(pilot):
    pilot.await_text("]Menu")
    while not pilot.selected("Resume"):  # a press may only have skipped some news
        pilot.press("B")
    pilot.choose("Resign")
    pilot.agree()


def open_lobby(pilots):
    """From power-on, the first hosts and the others join."""
    for pilot in pilots:
        pilot.start()
        pilot.choose("Link handhelds")
    pilots[0].choose("Host a match", "Open the lobby")
    stay_unnamed(pilots[0])
    for guest in pilots[1:]:
        guest.await_text("[Join")
        guest.press("A")
        stay_unnamed(guest)
        guest.await_text("You're in!")


def link_up(pilots):
    """From power-on, until the first call is due."""
    open_lobby(pilots)
    pilots[0].await_text("[Start")
    pilots[0].press("A")
    step_until(pilots, lambda: any(pilot.aiming() for pilot in pilots))


def printed(pilot):
    return pilot.handheld.console.splitlines()


def recorded(pilot):
    """What `replay` makes of the handheld's saved match."""
    return replay(record_from_nvm(pilot.handheld.nvm))
