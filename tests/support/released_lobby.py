"""The way through the released game's lobby. Its screens cannot change, so neither does this."""


def prepare_to_host(pilot, rules, names):
    """From the main menu, choose the rules and who plays at this handheld."""
    pilot.choose("Link handhelds", "Host a match")
    pilot.set_up(rules, names)


def prepare_to_join(pilot, names):
    """From the main menu, choose who plays at this handheld."""
    pilot.choose("Link handhelds", "Players here")
    for number, name in enumerate(names):
        pilot.choose("Add a seat" if number else "Seat 1")
        pilot.pick_name(name)
    pilot.press("B")


def open_lobby(host):
    """Offer the match that has been prepared."""
    host.choose("Open the lobby")


def join(guest, host_name):
    """Wait for a host's match to be listed, and get into it."""
    guest.await_text(f"Join {host_name}")
    guest.choose(f"Join {host_name}")
    guest.await_text("You're in!", 30000)


def start_linked(host):
    """Close the lobby and begin."""
    host.await_text("[Start")
    host.press("A")
