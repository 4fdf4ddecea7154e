"""Tellers for a grid and its marks, and for laying out a fleet on it."""

from __future__ import annotations

from pocketfleet.layout.grid_view import AIMED, FAIRLY_LIKELY, LIKELY, MISSED, STRUCK, WATER
from pocketfleet.rules.grid import square_name
from pocketfleet.words import say
from pocketfleet_tools.web.backend.by_ear import pages
from pocketfleet_tools.web.backend.by_ear.listening import tells
from pocketfleet_tools.web.backend.by_ear.sea import Sea
from pocketfleet_tools.web.backend.by_ear.wording import sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from pocketfleet.layout.grid_view import GridView
    from pocketfleet.rules.fleet import Fleet
    from pocketfleet.rules.waters import Waters
    from pocketfleet_tools.web.backend.by_ear.pages import Keys
    from pocketfleet_tools.web.backend.by_ear.script import Script


@tells("GridView.draw_water")
def water(grid: GridView, script: Script) -> None:
    script.sea = Sea(grid.size)


@tells("GridView.stamp")
def stamp(_: GridView, script: Script, mask: int, mark: int, *other_strip: object) -> None:
    words = {
        MISSED: say("miss"),
        STRUCK: say("hit"),
        AIMED: say("marked"),
        LIKELY: say("likely"),
        FAIRLY_LIKELY: say("fairly likely"),
        WATER: say("no ship can be here"),
    }
    if mark in words and not other_strip:
        script.sea.note(mask, words[mark])


@tells("GridView.put_cursor")
def cursor(_: GridView, script: Script, square: int) -> None:
    script.sea.cursor = square


@tells("GridView.draw_fleet")
def own_fleet(grid: GridView, script: Script, fleet: Fleet, waters: Waters | None = None) -> None:
    sea = script.sea = Sea(grid.size)
    sea.fleet, script.secret = fleet, ""
    if waters:
        for mask in fleet.masks:
            sea.note(mask & waters.hits, say("hit") if mask & ~waters.hits else say("sunk"))
        sea.note(waters.answered ^ waters.hits, say("miss"))


@tells("GridView.draw_hull")
def chosen_ship(_: GridView, script: Script, mask: int, solid: bool = False) -> None:
    """One that is drawn again, over its fleet, is the one that is chosen."""
    if script.sea.fleet:
        script.secret = script.sea.ship(mask)


@tells("draw_actions")
def actions(
    script: Script, title: str, names: Sequence[str], chosen: int, has_arrows: bool, _: Keys
) -> None:
    script.title = say("Hide your ships")
    script.text = "" if has_arrows else title
    pages.choice(script, names, chosen)
    pages.sideways(script, say("another ship"))
    if names[chosen] == say("Shuffle"):
        script.secret = sentences(script.sea.ships())


@tells("draw_advice")
def advice(script: Script, title: str, lines: Sequence[str], _: Keys) -> None:
    script.title, script.text = title, " ".join(lines)


@tells("draw_answer_given")
def answer_given(script: Script, square: int, said: str, _: Keys) -> None:
    script.title, script.chosen = say("Fix a slip"), f"{square_name(square)}: {said}"
    script.sea.cursor = None
