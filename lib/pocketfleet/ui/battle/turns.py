"""The battle's flow: tell what is new in the log, then let whoever is here act."""

from __future__ import annotations

from pocketfleet.rules import events
from pocketfleet.rules.commentary import Call
from pocketfleet.rules.grid import square_name
from pocketfleet.ui import stages
from pocketfleet.ui.battle.aim import Aim
from pocketfleet.ui.battle.announce import CUES, Announcement, BattleshipDown
from pocketfleet.ui.cover import Turn
from pocketfleet.ui.cues import YOUR_TURN
from pocketfleet.ui.dialogs import Pages, Question
from pocketfleet.ui.screen import A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketfleet.ui.app import App
    from pocketfleet.ui.battle.view import View
    from pocketfleet.ui.screen import Flow


def run(app: App, view: View) -> Flow[str]:
    """Go on until the end has been told, or another stage is needed."""
    session = view.session
    while True:
        if view.behind():
            yield from _tell(app, view)
        elif view.match.over:
            return stages.RESULT
        elif session.held_up(app.now):
            return stages.WAITING
        elif view.match.caller in session.people and session.may_call() and not view.greeted:
            yield from _greet(app, view)
        else:
            button = yield Aim(app, view)
            if button == A and not view.mark_or_fire():
                yield from _confirm_repeat(view)
            elif button == B and not view.undo():
                return stages.PAUSE


def _greet(app: App, view: View) -> Flow[None]:
    handed_over = view.seat != view.match.caller or view.unclaimed
    view.seat, view.greeted, view.unclaimed = view.match.caller, True, False
    app.cues.play(YOUR_TURN)
    if handed_over and len(view.session.people) > 1:
        view.only = None
        yield Turn(view.names[view.seat])


def _confirm_repeat(view: View) -> Flow[None]:
    """So that a slip of the thumb costs nothing."""
    title = square_name(view.cursors[view.seat]) + " again?"
    text = "It has been answered. Calling it again wastes the shot."
    if (yield Question(title, text, "Call it")):
        view.mark_or_fire(even_if_answered=True)


def _tell(app: App, view: View) -> Flow[None]:
    event, match = view.next_event(), view.match
    if event[0] >= events.SEAL:
        return
    call = Call(match, event) if event[0] == events.ANSWERS else None
    playing, liars = match.playing, match.liars
    view.apply(event)
    app.wake()
    if match.liars != liars or event[0] & events.KIND == events.RESIGN:
        yield from _tell_who_left(view, playing)
    elif call:
        app.cues.play(CUES[call.verdict])
        if match.rules.decoys and call.sunk:
            for seat in call.sunk:
                yield BattleshipDown(view, call, seat)
        else:
            yield Announcement(view, call)


def _tell_who_left(view: View, were_in: list[int]) -> Flow[None]:
    gone = [seat for seat in were_in if seat not in view.match.playing]
    liars = [seat for seat in gone if seat in view.match.liars]
    names = " and ".join(view.names[seat] for seat in liars or gone)
    if liars:
        yield Pages("Forfeit", f"{names} gave an answer that no fleet could give.")
    else:
        yield Pages("Resigned", f"{names} is out of the match.")
