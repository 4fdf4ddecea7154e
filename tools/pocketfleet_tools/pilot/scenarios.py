"""Getting handhelds into a match by their buttons, on the simulator or the emulated chip."""

from __future__ import annotations

from collections.abc import Sequence

from pocketfleet_tools.pilot.pilot import Pilot


def begin_local(pilot: Pilot, rules: str = "", seats: Sequence[str] = ()) -> None:
    """From the main menu into a match on one handheld; with no rules, the same as last time."""
    if rules:
        pilot.choose("New game")
        pilot.set_up(rules, seats)
        pilot.choose("Start")
    else:
        pilot.choose("Play ")


def begin_linked(pilots: Sequence[Pilot], rules: str, seats: Sequence[Sequence[str]]) -> None:
    """From the main menus into a match that the first hosts. Each has its own list of seats."""
    host, *guests = pilots
    prepare_to_host(host, rules, seats[0])
    for guest, names in zip(guests, seats[1:], strict=True):
        guest.size = host.size
        prepare_to_join(guest, names)
    open_lobby(host)
    for guest in guests:
        join(guest, seats[0][0])
    start_linked(host)


def prepare_to_host(pilot: Pilot, rules: str, names: Sequence[str]) -> None:
    """From the main menu, choose the rules and who plays at this handheld."""
    pilot.choose("Link handhelds", "Host a match")
    pilot.set_up(rules, names)


def prepare_to_join(pilot: Pilot, names: Sequence[str]) -> None:
    """From the main menu, choose who plays at this handheld."""
    pilot.choose("Link handhelds", "Players here")
    for number, name in enumerate(names):
        pilot.choose("Add a seat" if number else "Seat 1")
        pilot.pick_name(name)
    pilot.press("B")


def open_lobby(host: Pilot) -> None:
    """Offer the match that has been prepared."""
    host.choose("Open the lobby")
    stay_unnamed(host)


def stay_unnamed(pilot: Pilot) -> None:
    """Give no name, if a new handheld asks for one."""
    if pilot.sees("Name:"):
        pilot.press("B")


def join(guest: Pilot, host_name: str) -> None:
    """Wait for a host's match to be listed, and get into it."""
    guest.await_text(f"Join {host_name}")
    guest.choose(f"Join {host_name}")
    stay_unnamed(guest)
    guest.await_text("You're in!", 30000)


def start_linked(host: Pilot) -> None:
    """Close the lobby and begin."""
    host.await_text("[Start")
    host.press("A")


def reach_aim(pilots: Sequence[Pilot], who: Pilot) -> None:
    """Play on until it is this pilot's turn to call."""
    bench = who.bench
    deadline = bench.now_ms + 120_000
    while not (who.aiming() and not who.sees("Loading")):
        if bench.now_ms > deadline or "Traceback" in who.handheld.console:
            raise RuntimeError(f"the turn never came\n{who.handheld.console[-1500:]}")
        # Animations are left to end by themselves, so that no stray press is in the queue.
        if not any([pilot.step() for pilot in pilots if not pilot.sees("[Skip")]):
            bench.wait(40)
    who.settle()


def power_cycle_and_continue(pilot: Pilot) -> None:
    """Cut the power, and go back into the saved match."""
    pilot.handheld.power_cycle()
    pilot.start()
    pilot.choose("Continue")
