"""The menu behind B in a battle."""

from __future__ import annotations

from pocketfleet.ui.battle_menus import BesideGrid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.screen import Errand, Flow
    from pocketfleet.ui.view import View

_ERRANDS = {"My fleet": "my_fleet", "Hint": "hint", "Sheet": "narrowing", "Calls": "history"}
_COMES_BACK = ("My fleet", "Calls", "Rules", "Sound", "Main menu")


def run(app: App, view: View) -> Flow[Errand]:
    """Take one choice. The menu comes back after it, unless it sets another stage."""
    session, link = view.session, view.link
    playing = [seat for seat in session.people if seat in view.match.playing]
    labels = ["Resume"] + ["My fleet"] * (not view.own_fleet) + ["Hint"] * session.solo
    labels += ["Sheet"] * view.match.rules.family + ["Calls", "Rules", "Sound"]
    labels += ["Resign"] * bool(playing) + ["Drop player"] * bool(link and link.droppable())
    sound = "on" if app.cues.sound else "off"
    rows = [(label, sound * (label == "Sound")) for label in labels + ["Main menu"]]
    choice = view.paused_at = yield BesideGrid(
        view, view.seat, view.own_fleet, rows, view.paused_at
    )
    if choice not in _COMES_BACK:
        view.stage = "battle"
    if choice in _ERRANDS:
        return app.visit(_ERRANDS[choice], view)
    if choice == "Rules":
        return app.visit("help", view.match.rules.words)
    if choice == "Resign":
        return app.visit("resign", view, playing, choice)
    if choice == "Drop player" and link:
        return app.visit("resign", view, link.droppable(), choice)
    if choice == "Sound":
        return app.visit("muting")
    if choice == "Main menu" and (not link or (yield from link.may_leave())):
        view.stage = ""
    return None
