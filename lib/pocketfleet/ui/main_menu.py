"""The main menu."""

from __future__ import annotations

from pocketfleet.rules.seating import encode_setup, setup_for
from pocketfleet.store.archive import LAST_SETUP
from pocketfleet.store.lineup import last_lineup
from pocketfleet.store.starting import begin_match
from pocketfleet.ui.menu import Menu
from pocketfleet.ui.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Flow

_VISITS = {
    "How to play": "manual",
    "Records": "records",
    "Settings": "preferences",
    "Self-test": "self_test",
}


def run(app: App) -> Flow[None]:
    """Return once there is a saved match to play."""
    choice = ""
    while True:
        again = _same_again(app)
        labels = ["Continue"] * app.archive.has_match() + [again, "New game"]
        labels += ["Link handhelds", "How to play", "Records", "Settings", "Self-test"]
        menu = Menu("Pocket Fleet", [(label, "") for label in labels], choice)
        menu.b_does = ""
        choice = yield menu
        if choice == "Continue":
            return
        if choice in (again, "New game"):
            wanted = choice == again or (yield from app.visit("new_game", LAST_SETUP))
            if wanted and (yield from _may_replace_match(app)):
                setup = setup_for(*last_lineup(app.archive, LAST_SETUP))
                begin_match(app.archive, encode_setup(setup), app.chance.draw(4))
                return
        elif choice == "Link handhelds":
            if (yield from _may_replace_match(app)) and (yield from app.visit("link_lobby")):
                return
        elif choice:
            yield from app.visit(_VISITS[choice])


def _may_replace_match(app: App) -> Flow[bool]:
    if not app.archive.has_match():
        return True
    text = "A match is saved. A new one will take its place."
    return bool((yield Question("New match?", text, "Replace")))


def _same_again(app: App) -> str:
    rules, seats = last_lineup(app.archive, LAST_SETUP)
    label = f"Play {rules.name}"
    if len(seats) == 2 and seats[1].level:
        return f"{label} vs {seats[1].name}"
    return f"{label}, {len(seats)} players"
