"""The battle's stages, which take turns in the heap: the turns, the pause menu, and attending."""

from __future__ import annotations

from pocketfleet.play.computers import seat_computers, unseat_computers
from pocketfleet.play.view import View
from pocketfleet.rules.match import NOBODY
from pocketfleet.ui.kit.waits import staged
from pocketfleet.ui.match.battle import Battle
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from pocketfleet.layout.board import Board
    from pocketfleet.play.session import Session
    from pocketfleet.ui.kit.app import App
    from pocketfleet.ui.kit.screen import Flow, Way

_ROOM_FOR_BOTH = 44 * 1024  # the turns' code and the largest computer players, with room to work


def run_battle(app: App, session: Session) -> Flow[Way]:
    """Until the end has been told, or somebody leaves."""
    view, variant = View(session), session.setup.rules.hook("board")
    battle = Battle(app, view, (variant.BOARD if variant else _duel())(view, app.canvas))
    # Without the room, computer players are loaded for each of their turns, which is slower.
    if not session.is_shared and app.hardware.free_bytes() > _ROOM_FOR_BOTH:
        seat_computers(session)
    way: Way = "battle"
    while way == "battle" and session.match.caller == NOBODY and not session.match.over:
        way = yield from staged(_attend(battle))
    if way == "battle" and not (view.position or session.match.over):
        yield from staged(_dice(app, session), "")
    before: Way = "attend"
    while way in ("battle", "pause", "attend"):
        # Some seats need attending at every turn, and then the word would only flicker.
        word = "" if "attend" in (before, way) else say("Loading")
        stage = _turns if way == "battle" else _pause if way == "pause" else _attend
        before, way = way, (yield from staged(stage(battle), word))
    unseat_computers(session)
    session.studies.clear()
    return way


def _duel() -> type[Board]:
    from pocketfleet.layout.duel import Duel

    return Duel


def _dice(app: App, session: Session) -> Flow[None]:
    from pocketfleet.ui.match.dice import show_dice

    yield from show_dice(app, session)


def _turns(battle: Battle) -> Flow[Way]:
    from pocketfleet.ui.match.turns import Turns

    variant = battle.view.match.rules.hook("turns")
    turns: Turns = (variant.TURNS if variant else Turns)(battle)
    return (yield from turns.run())


def _pause(battle: Battle) -> Flow[Way]:
    from pocketfleet.ui.match.pause import run_pause

    return (yield from run_pause(battle))


def _attend(battle: Battle) -> Flow[Way]:
    session = battle.view.session
    seat = session.wanted(battle.app.now)
    part = session.plan.sitters[seat]
    if seat == NOBODY or not part:
        return "battle"
    if part.has("attend"):
        attend: Callable[[Battle, int], Flow[Way]] = part.load("attend").attend
        return (yield from attend(battle, seat))
    from pocketfleet.ui.match.thinking import think

    return (yield from think(battle))
