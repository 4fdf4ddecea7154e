"""Hearing an answer from a seat on paper, and questioning one that no fleet could give."""

from __future__ import annotations

from pocketfleet.rules.doubt import Search, suspects
from pocketfleet.rules.events import SONAR
from pocketfleet.rules.grid import square_name
from pocketfleet.rules.match import Match
from pocketfleet.ui import stages
from pocketfleet.ui.dialogs import Pages, Working
from pocketfleet.ui.menu import Menu, Row
from pocketfleet.ui.paper.choosing import ask
from pocketfleet.ui.paper.slips import change_answer, change_any
from pocketfleet.ui.screen import squeeze

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.battle.view import View
    from pocketfleet.ui.screen import Flow

_MOST_SUSPECTS = 8


def run(app: App, view: View) -> Flow[str]:
    """Ask the seat that owes an answer, and return where to go next."""
    session, seat = view.session, view.session.asked()
    match, view.launched = session.match, True
    app.alert("asking")
    caller = squeeze(app.canvas, view.names[match.caller], "", 44)
    answer = yield from ask(match, seat, f"{caller} asks {view.names[seat]}:", "Menu")
    if answer is None:
        return stages.PAUSE
    trial = Match(match.rules, len(match.waters))
    match.copy_to(trial)
    waters = trial.waters[seat]
    taken = (waters.take_sounding if match.weapon == SONAR else waters.take)(
        match.volley[0], answer
    )
    # Once a contradiction has been let stand, every later answer would be questioned too.
    if not taken or (
        (yield from _impossible(trial, seat)) and not (yield from _impossible(match, seat))
    ):
        after = yield from _question(app, view, seat, suspects(waters, match.volley[0]), taken)
        if after != stages.BATTLE:
            return after
    session.heard[seat] = answer
    session.submit(b"")
    return stages.BATTLE


def _impossible(match: Match, seat: int) -> Flow[bool]:
    search = Search(match.waters[seat])
    yield Working(search.run())
    return search.impossible


def _question(app: App, view: View, seat: int, squares: bytearray, may_keep: bool) -> Flow[str]:
    """Return BATTLE if the answer is to stand."""
    squares = squares[:_MOST_SUSPECTS]
    names = " ".join(map(square_name, view.match.volley[:1] + squares))
    app.cues.play("refused")
    yield Pages(
        "Check the sheet", f"No fleet could give that answer. {view.names[seat]}, look at {names}."
    )
    rows = [Row("Answer again", stages.PAPER)]
    rows += [
        Row("Change " + square_name(each), change_answer, view.session, seat, each)
        for each in squares
    ]
    rows.append(Row("Change another", change_any, view, seat))
    rows += [Row("It is right, go on", stages.BATTLE)] if may_keep else []
    return (yield from Menu("Where was the slip?", rows).run()) or stages.PAPER
