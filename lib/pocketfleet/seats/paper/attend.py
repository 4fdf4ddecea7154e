"""Hearing an answer from a seat on paper, and questioning one that no fleet could give."""

from __future__ import annotations

from pocketfleet.layout.paper import short_name
from pocketfleet.rules.doubt import Search, suspects
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.match import Match
from pocketfleet.seats.paper.choosing import ask
from pocketfleet.seats.paper.seat import hear
from pocketfleet.seats.paper.slips import change_answer, change_any
from pocketfleet.ui.kit.dialogs import Pages
from pocketfleet.ui.kit.menu import Menu, Row
from pocketfleet.ui.kit.waits import Working
from pocketfleet.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.kit.screen import Flow, Way
    from pocketfleet.ui.match.battle import Battle

_MOST_SUSPECTS = 8


def attend(battle: Battle, seat: int) -> Flow[Way]:
    """Ask the seat that owes an answer, and return where to go next."""
    app, view, session = battle.app, battle.view, battle.view.session
    match, view.landed = session.match, view.landed or []  # the question stands for the flight
    app.alert("asking")
    caller = short_name(app.canvas, view.names[match.caller])
    title = say("{caller} asks {name}:", caller=caller, name=view.names[seat])
    answer = yield from ask(match, seat, title, say("Menu"))
    if answer is None:
        return "pause"
    trial = match.copy_to(match.afresh())
    waters, taken = trial.waters[seat], trial.note_answer(seat, match.volley[0], answer)
    # Once a contradiction has been let stand, every later answer would be questioned too.
    if not taken or (
        (yield from _impossible(trial, seat)) and not (yield from _impossible(match, seat))
    ):
        after = yield from _question(battle, seat, suspects(waters, match.volley[0]), taken)
        if after != "battle":
            return after
    hear(session, seat, answer)
    return "battle"


def _impossible(match: Match, seat: int) -> Flow[bool]:
    search = Search(match.waters[seat])
    yield Working(search.run())
    return search.impossible


def _question(battle: Battle, seat: int, squares: bytearray, may_keep: bool) -> Flow[Way]:
    """Return "battle" if the answer is to stand."""
    view, squares = battle.view, squares[:_MOST_SUSPECTS]
    places = " ".join(map(square_name, view.match.volley[:1] + squares))
    battle.app.cues.play("refused")
    name = view.names[seat]
    text = say(
        "No fleet could give that answer. {name}, look at {squares}.", name=name, squares=places
    )
    yield Pages(say("Check the sheet"), text)
    rows = [Row(say("Answer again"), "attend")]
    for square in squares:
        label = say("Change {square}", square=square_name(square))
        rows.append(Row(label, change_answer, view.session, seat, square))
    rows.append(Row(say("Change another"), change_any, battle, seat))
    rows += [Row(say("It is right, go on"), "battle")] if may_keep else []
    return (yield from Menu(say("Where was the slip?"), rows).run()) or "attend"
